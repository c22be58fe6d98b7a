// Keeps V8's garbage collector from doing work in a timed part that the case did not cause.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined = globalThis.gc;

/** A full collection can also discard optimised code, so one that is due must come before the warm-up. */
export function collectGarbage(): void {
  if (!collect) {
    // Only a context that is made meanwhile gets the function, so the benchmarks do not see it.
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
    setFlagsFromString('--no-expose-gc');
  }
  collect();
}

/** On a busy machine, the wait for the collector's helper threads would look like a wait of the case. */
export async function withoutHelpers<Value>(work: () => Promise<Value>): Promise<Value> {
  setFlagsFromString('--no-parallel-scavenge');
  try {
    return await work();
  } finally {
    setFlagsFromString('--parallel-scavenge');
  }
}
