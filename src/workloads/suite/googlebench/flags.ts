// Google Benchmark's command line: the user's flags, and those that run one case.
import { shellQuote } from '../../../model/shell-quote.ts';
import type { Call, Work } from '../harness.ts';

/** These choose the output or the repeats, which is Pacenote's part. */
const OURS =
  /^--benchmark_(?:format|out|out_format|color|counters_tabular|list_tests|dry_run|min_time|repetitions|enable_random_interleaving|(?:report|display)_aggregates_only)(?:=|$)/;
const THEIRS = /^--benchmark_(?:filter|min_warmup_time|time_unit|context|perf_counters)=/;
const RUNS_NOTHING = /^--benchmark_(?:list_tests|dry_run)/;
const WARM_UP = '--benchmark_min_warmup_time';
const MIN_TIME = /^--benchmark_min_time=(\d*\.?\d+)s?$/;
/** A run of the tool's own search aims at this many times its `min_time`. */
const OVERSHOOT = 1.4;

/** What one version of the library takes. */
export interface Dialect {
  /** Since 1.8, `min_time` is a time with its unit, or a count. */
  fixesWork: boolean;
  /** Since 1.7. */
  warmsUp: boolean;
}

export function dialectIn(help: string): Dialect {
  return { fixesWork: /--benchmark_min_time=.*<integer>x/.test(help), warmsUp: help.includes(WARM_UP) };
}

export function callIn([program, ...flags]: string[]): Call | undefined {
  const isUnderstood = (flag: string): boolean => THEIRS.test(flag) || (OURS.test(flag) && !RUNS_NOTHING.test(flag));
  if (!program || flags.length === 0 || !flags.every(isUnderstood)) return undefined;
  return { program: shellQuote(program), args: flags.filter((flag) => THEIRS.test(flag)) };
}

export function objectionTo({ program, args }: Call): string | undefined {
  if (!program?.trim())
    return 'The googlebench harness needs "program", the executable that "setup" builds. Add it, as in "program: build/bench".';
  const taken = args.find((flag) => OURS.test(flag) && !MIN_TIME.test(flag));
  return taken && `Pacenote chooses the output and the repeats of each case itself. Remove ${taken} from "args".`;
}

/** How long the user wants a run to be. */
export function secondsAskedIn(args: string[]): number | undefined {
  return Number(args.map((flag) => MIN_TIME.exec(flag)?.[1]).findLast(Boolean)) || undefined;
}

/** The library reads a POSIX extended expression, in which only these may be escaped. */
export function filterFor(names: string[]): string {
  return `--benchmark_filter=^(${names.map((name) => name.replace(/[$()*+.?[\\^{|]/g, '\\$&')).join('|')})$`;
}

export function minTime(seconds: number, { fixesWork }: Dialect): string {
  return `--benchmark_min_time=${seconds.toFixed(9)}${fixesWork ? 's' : ''}`;
}

/**
 * The tool tries 1, 10, 100… calls, and then as many as it predicts. Where a power of ten takes about `min_time`, one
 * side would stop there and the other go on alone. So the aim is kept well between two powers.
 */
function secondsBetweenSteps(seconds: number, operations: number): number {
  if (operations < 2) return seconds;
  const step = 10 ** Math.floor(Math.log10(operations / 1.4));
  return (seconds * Math.min(Math.max(operations, 2.2 * step), 9 * step)) / operations;
}

/** The tool's own search for a count that takes this long. It keeps two sides on their core for the same time. */
export function searchFor({ seconds, operations = 0 }: Work, dialect: Dialect): string {
  return minTime(secondsBetweenSteps(seconds, operations) / OVERSHOOT, dialect);
}

/** The warm-up makes this many calls too. */
export function countOf(operations: number): string {
  return `--benchmark_min_time=${operations}x`;
}

/**
 * A first call may fill a table or a cache. The tool's half second hides that, and a short run would not. A case whose
 * code sets a count is called no more often than that.
 */
export function warmUpFor(name: string, { warmsUp }: Dialect, args: string[]): string[] {
  const isSettled = /\/iterations:\d/.test(name) || args.some((flag) => flag.startsWith(WARM_UP));
  return warmsUp && !isSettled ? [`${WARM_UP}=1e-9`] : [];
}
