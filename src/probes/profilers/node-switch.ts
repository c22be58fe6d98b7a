/** The key, for `Symbol.for`, under which the preload puts its switch on `globalThis`. */
export const SWITCH_KEY = 'pacenote.profiler';

/** Lets a harness keep the profile of its own thread to the part that it times. */
export interface ProfilerSwitch {
  /** Forgets the samples so far, and goes on. */
  restart(): void;
  stop(): void;
  /** This thread leaves no profile. */
  discard(): void;
}

/** Undefined unless this thread is being profiled. */
export function profilerSwitch(): ProfilerSwitch | undefined {
  return Reflect.get(globalThis, Symbol.for(SWITCH_KEY));
}
