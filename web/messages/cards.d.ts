// The cards that show questions, in snl_core/exercises.

import type { Call, Markup } from "./ask.js";

/** The `tone` is only a colour. */
interface Note {
  heading: Markup;
  text: Markup;
  tone: "plain" | "right" | "wrong" | "unclear" | "untried";
}

/** `missing` is the reply to a press with nothing given. */
type Field = { missing: string } & (
  | { options: string[] }
  | { range: [low: number, high: number, step: number]; unit: string }
  | { label: string; lines?: number }
);

type Value = string | number | null;

/** What every card has. A `verdict` is about the value that was `judged`. */
interface Asked {
  heading: string;
  prompt: Markup;
  button: string | null;
  field: Field | null;
  value?: Value;
  judged?: Value;
  inColumns: boolean;
}

interface Answering {
  draft: Call<{ value: Value }>;
  submit: Call<{ value?: Value }>;
}

/** Its parts may be a `bench` to work on, and a student's own `question`. */
export interface Card {
  scene: Asked & {
    verdict?: Note | null;
    notes?: Note[];
    /** The words on these two buttons. */
    help?: string | null;
    another?: string;
    bars?: { counts: number[]; bell: number };
    /** For a prediction: Continue waits for it, or it can no longer be changed. */
    waiting?: boolean;
    locked?: boolean;
  };
  requests: Answering & { help: Call; another: Call };
}

export interface Taps {
  scene: Asked & {
    left: number;
    latest: [tap: string, guessed: boolean][];
    share: number;
    score: string;
    verdict: string;
    earlier: string;
    counts: [state: string, heads: number, tails: number][];
    state: string;
  };
  requests: Answering & { tap: Call<{ taps: string }>; again: Call };
}

interface Manner {
  own: boolean;
  unit: "letter" | "word";
  memory: number;
}

interface Piece {
  before: string;
  state: string;
  next: string;
  counts: [item: string, count: number, share: number][];
  about: string;
}

export interface Babble {
  scene: Asked &
    Manner & {
      text: string;
      seed: number;
      more: number;
      source: string;
      longest: number;
      most: number;
    } & (Piece | { problem: string });
  requests: Answering & {
    choose: Call<Manner>;
    learn: Call<{ text: string }>;
    another: Call;
    step: Call;
  };
}
