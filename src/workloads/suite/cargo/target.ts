// One program that `cargo bench` runs, and what each benchmark tool must do with such a program.
import type { Subject } from '../../../formats/identity.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { type Benchmark, failedBenchmark, withTypedNotes } from '../../../model/run.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import { isTimeOrRate } from '../../../model/units.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import type { Place, Runner, Timing, Work } from '../harness.ts';
import { callOf, printedBy } from '../run-program.ts';
import type { Launch } from './build.ts';

export interface Target extends Launch {
  /** The library of stopwatch.ts. */
  stopwatch?: string;
  isAsLibtest: boolean;
}

export interface Listed {
  /** What the tool's runner knows it by. */
  key: string;
  subject: Pick<Subject, 'name' | 'isFirstSourcePlain'>;
}

export interface Listing {
  cases: Listed[];
  /** The program failed, so it may have more. */
  error?: string;
}

export interface Tool {
  /** Text that only its programs hold. */
  sign: string;
  list(target: Target, place: Place): Promise<Listing>;
  /** The runner takes keys for names. */
  open(target: Target, place: Place, keys: string[]): Runner;
  /** For a tool whose runner cannot be told to make one call. */
  rehearse?(target: Target, place: Place, keys: string[]): Promise<unknown>;
}

export interface Output {
  text: string;
  error?: string;
}

/** `settings` are assignments in shell text. */
export function scriptFor({ cwd, program }: Target, args: string[], settings = ''): string {
  return `cd ${shellQuote(cwd)} && ${settings}${callOf('exec', [program, ...args])}`;
}

/** Runs the program to its end. A crash and a timeout are its `error`. */
export async function runTarget(target: Target, place: Place, args: string[], settings = ''): Promise<Output> {
  const scope = new ProcessScope({ ...place, env: { ...place.env, ...target.env } });
  try {
    const supervision = { subject: 'The benchmark', timeout: place.timeout, core: place.core };
    const { text, failure } = await printedBy(scope, scriptFor(target, args, settings), supervision);
    return { text, error: failure?.message };
  } catch (error) {
    if (place.signal.aborted || !(error instanceof MeasurementError)) throw error;
    return { text: '', error: error.message };
  } finally {
    await scope.close();
  }
}

export function failure(error: string, { operations = 1 }: Work): Timing {
  const { name: _, ...result } = failedBenchmark('', error);
  return { result, operations };
}

/** The spread of a pair's samples says nothing of the case. */
export function resultOf(benchmark: Benchmark<string>, { purpose }: Work): Timing['result'] {
  const { name: _, details: __, ...result } = withTypedNotes(benchmark);
  if (purpose !== 'pair') return result;
  const metrics = result.metrics.map((metric) => {
    const { p50, mean } = metric.summary;
    return isTimeOrRate(metric.unit) ? { ...metric, summary: p50 === undefined ? { mean } : { p50 } } : metric;
  });
  return { ...result, metrics };
}
