import {
  Samples
} from "./chunk-YUEYTJ45.js";

// src/recording/recording.ts
var Recording = class {
  name;
  readings = /* @__PURE__ */ new Map();
  /** When each recorded request or command began, as readings of `performance.now()`. */
  starts = new Samples();
  notes = [];
  /** A model's first few. Only their hashes become part of a result. */
  answers = [];
  details;
  /** Set when another tool reports this benchmark as failed, while its others passed. */
  error;
  /**
   * For a case of a suite. A `value` is what its tool reports, and is part of no pair. Times and rates from `one-core`
   * serve only their pair. Left out, it is both.
   */
  role;
  /** Which of a costly launch's many turns it is. */
  turn;
  /** Set when something else decided its numbers, so that its block must be measured again. Completes "because". */
  spoiltBecause;
  /** Whether the budget ended the warm-up while latency was still falling. */
  wasStillWarming;
  /** `concurrency` is the number of requests that were under way at once. */
  profile;
  calls;
  constructor(name) {
    this.name = name;
  }
  /** Gives the number under which its values are pushed, before those of any later request. */
  addRequest(startedAt) {
    this.starts.push(startedAt);
    return this.starts.length - 1;
  }
  /** One series for each definition, in their order. Those that stay empty are left out of the results. */
  open(definitions) {
    const entries = Object.entries(definitions).map(([name, definition]) => {
      const samples = new Samples();
      this.readings.set(name, { definition: { name, ...definition }, samples, starts: this.starts });
      return [name, samples];
    });
    return Object.fromEntries(entries);
  }
};

export {
  Recording
};
