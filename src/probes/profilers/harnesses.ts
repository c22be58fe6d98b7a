import { amountIn, type Frame, type Stack } from '../../model/stacks.ts';

/** A benchmark tool, by patterns for a frame's `NAME FILE`. */
interface Harness {
  /** Shows that the tool runs a benchmark. */
  running: RegExp;
  /** The function that holds the stopwatch. */
  timing: RegExp;
  /** Is in every stack of the tool's own threads. A thread that the benchmark starts has none, and counts. */
  thread: RegExp;
}

const HARNESSES: Harness[] = [
  {
    running: /^\w+ .*pytest_benchmark\/fixture\.py$/,
    timing: /^runner .*pytest_benchmark\/fixture\.py$/,
    thread: /^(<module>|_run_module_as_main) /,
  },
  {
    running: /^testing\.\(\*B\)\./,
    timing: /^testing\.\(\*B\)\.runN /,
    thread: /^(runtime\.main |testing\.(tRunner |\(\*T\)\.Run))/,
  },
];

function hasFrame({ frames }: Stack, pattern: RegExp): boolean {
  return frames.some(({ name, file }: Frame) => pattern.test(`${name} ${file}`));
}

function harnessOf(stacks: Stack[]): Harness | undefined {
  return HARNESSES.find(({ running }) => stacks.some((stack) => hasFrame(stack, running)));
}

/** Leaves out what the benchmark tool of this process does not time: calibration, set-up, statistics and other tests. */
export function timedAmong(stacks: Stack[]): Stack[] {
  const harness = harnessOf(stacks);
  return stacks.filter((stack) => !harness || hasFrame(stack, harness.timing) || !hasFrame(stack, harness.thread));
}

/** The share of the time in which the tool's stopwatch ran, from stacks that were sampled while waiting too. */
export function timedShare(stacks: Stack[]): number | undefined {
  const harness = harnessOf(stacks);
  if (!harness) return undefined;
  const own = stacks.filter((stack) => hasFrame(stack, harness.thread));
  return amountIn(own.filter((stack) => hasFrame(stack, harness.timing))) / amountIn(own) || undefined;
}
