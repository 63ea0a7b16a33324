// This folder describes every message between Python and JavaScript. All of them are JSON.
// tests/test_messages.py holds Python to it, and tsc holds the scripts that have types.

/** What goes with a request, and what comes back if all is well. */
export interface Call<Details = Nothing, Result = Nothing> {
  with: Details;
  reply: Result;
}

export type Nothing = Record<never, never>;

/** Any reply may be this instead. It is `unforeseen` if the fault is ours. */
export interface Failure {
  error: string;
  unforeseen?: true;
}

export type Details<Of> = Of extends Call<infer Given, unknown> ? Given : never;
export type Reply<Of> = Of extends Call<unknown, infer Result> ? Partial<Result & Failure> : never;

/** A way to make any of these calls. */
export type Ask<Calls> = <What extends keyof Calls & string>(
  what: What,
  details?: Details<Calls[What]>,
) => Promise<Reply<Calls[What]>>;

/** Made by Python, with anything that a student typed already escaped. */
export type Markup = string;
export type Base64 = string;
