// The line to Python. One request is out at a time, so a fast drag can never build a backlog.

function openLine(send, onSilence) {
  const name = Math.random().toString(36).slice(2); // two views of a widget hear the same replies
  let waiting = [];
  let out = null;
  let sent = 0;
  let timer;

  function next() {
    if (out || !waiting.length) return;
    // Tints can wait: the picture under the student's hand comes first.
    const index = Math.max(waiting.findIndex((request) => request.ask !== "tint"), 0);
    [out] = waiting.splice(waiting[0].details.grab ? 0 : index, 1);
    out.id = `${name}-${++sent}`;
    timer = setTimeout(() => onSilence(true), 3000);
    send({ id: out.id, to: out.to, ask: out.ask, with: out.details });
  }

  function hear(reply) {
    if (reply.id !== out?.id) return;
    clearTimeout(timer);
    onSilence(false);
    const { resolve } = out;
    out = null;
    resolve(reply);
    next();
  }

  return {
    hear,
    /** Resolves to Python's reply, or to null if a later request made this one pointless. */
    ask(ask, details = {}, to = []) {
      const ends = ask === "edit" || ask === "cancel";
      const stale = (r) => (r.ask === "preview" && (ends || ask === "preview")) || (r.ask === "tint" && ends);
      waiting.filter(stale).forEach((request) => request.resolve(null));
      waiting = waiting.filter((request) => !stale(request));
      return new Promise((resolve) => {
        waiting.push({ ask, details, to, resolve });
        next();
      });
    },
    close: () => clearTimeout(timer),
  };
}
