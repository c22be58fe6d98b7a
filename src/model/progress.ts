/** Where long work says what it is doing. */
export interface Progress {
  /** A new phase. A log gets one line for each. */
  step(text: string): void;
  /** How far the phase has come. Only a terminal shows it, and asks when it repaints. */
  watch(describe: () => string): void;
  /** A line that stays. */
  say(text: string): void;
  stop(): void;
}
