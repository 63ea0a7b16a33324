// The line to Python. One request is out at a time, and the rest wait in order.

const SLOW = ["search", "print"]; // a long silence after these is no sign of trouble

export function openLine(send, onSilence) {
  const name = Math.random().toString(36).slice(2); // two views of a widget hear the same replies
  const waiting = [];
  let out = null;
  let sent = 0;
  let timer;

  function next() {
    if (out || !waiting.length) return;
    out = waiting.shift();
    out.id = `${name}-${++sent}`;
    timer = setTimeout(() => onSilence(true), SLOW.includes(out.ask) ? 30000 : 3000);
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
    /** Resolves to Python's reply. */
    ask(ask, details = {}, to = []) {
      return new Promise((resolve) => {
        waiting.push({ ask, details, to, resolve });
        next();
      });
    },
    close: () => clearTimeout(timer),
  };
}
