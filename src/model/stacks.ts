export interface Frame {
  name: string;
  /** Empty for what the runtime or the kernel does itself. */
  file: string;
  /** Any line of the function. */
  line?: number;
  /** Its file is the repository's own, and not a library's. */
  isOwn?: boolean;
}

/** The seconds, bytes or instructions of the last of these frames, when it was called through the others. */
export interface Stack {
  frames: Frame[];
  amount: number;
}

/** What one profiled repeat saw of one side, for one operation. */
export type Repeat = Stack[];

/** The same number of repeats for each side, in the order of their pairs. */
export interface ProfiledSides {
  base?: Repeat[];
  head: Repeat[];
}

/** The stacks of one benchmark, each side's as the mean of its repeats. */
export interface BenchmarkStacks {
  benchmark: string;
  base?: Stack[];
  head: Stack[];
}

/** Stands for time that the profiler could not give to a function. It is never named as a cause. */
export const UNATTRIBUTED: Frame = { name: '(not attributed)', file: '' };

/** Stands for code whose name the profiler could not find. */
export const NO_SYMBOL = '(no symbol)';

/** Leaves out the line, so that a function is the same one wherever it has moved in its file. */
export function functionKey({ name, file }: Frame): string {
  return `${name}\0${file}`;
}

export function amountIn(stacks: Stack[]): number {
  return stacks.reduce((sum, { amount }) => sum + amount, 0);
}

export function scaled(stacks: Stack[], factor: number): Stack[] {
  return stacks.map(({ frames, amount }) => ({ frames, amount: amount * factor }));
}

/** Stacks of the same functions and lines become one. */
export function merged(stacks: Stack[]): Stack[] {
  const byKey = new Map<string, Stack>();
  for (const { frames, amount } of stacks) {
    const key = frames.map((frame) => `${frame.line} ${functionKey(frame)}`).join('\n');
    const known = byKey.get(key);
    if (known) known.amount += amount;
    else byKey.set(key, { frames, amount });
  }
  return [...byKey.values()];
}

export function meanStacks(repeats: Repeat[]): Stack[] {
  return scaled(merged(repeats.flat()), 1 / repeats.length);
}
