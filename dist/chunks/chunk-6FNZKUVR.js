import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  formatSpan,
  parseDuration
} from "./chunk-COGMZJGP.js";

// src/system/remote-wait.ts
var DEFAULT_SECONDS = 60;
var LONGEST_SECONDS = 24 * 3600;
var QUIET_SECONDS = 10;
function remoteTimeout({ PACENOTE_REMOTE_TIMEOUT: given }) {
  const seconds = given ? parseDuration(given) : DEFAULT_SECONDS;
  if (seconds && seconds > 0 && seconds <= LONGEST_SECONDS) return seconds;
  throw new InputError(
    `PACENOTE_REMOTE_TIMEOUT is "${given}". Set it to a duration of at most 24h, such as 30s or 5m.`
  );
}
var NoAnswer = class extends Error {
  constructor(subject, seconds) {
    super(
      `there was no answer from ${subject} within ${formatSpan(seconds)}. Check the network and the proxy, or raise PACENOTE_REMOTE_TIMEOUT.`
    );
  }
};
async function waitingFor(subject, seconds, { signal, onEvent }, work) {
  const deadline = new AbortController();
  const text = `Still waiting for ${subject}, for at most ${formatSpan(seconds)}.`;
  const timers = [
    setTimeout(() => onEvent?.({ type: "message", text }), Math.min(QUIET_SECONDS, seconds / 2) * 1e3),
    setTimeout(() => deadline.abort(new NoAnswer(subject, seconds)), seconds * 1e3)
  ];
  try {
    return await work(AbortSignal.any([deadline.signal, ...signal ? [signal] : []]));
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}

export {
  remoteTimeout,
  NoAnswer,
  waitingFor
};
