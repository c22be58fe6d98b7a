// Reads one case out of what the program wrote.
import { FormatError, hasKeys, isRecord } from '../../../formats/format.ts';
import { findJsonDocuments } from '../../../formats/json-documents.ts';
import { Masks } from '../../../formats/masks.ts';
import { Results } from '../../../formats/results.ts';
import { googleBenchmark } from '../../../formats/tools/googlebench.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { groupBy } from '../../../model/group-by.ts';
import { readNote } from '../../../model/note.ts';
import { type Benchmark, centralStatistic, findMetric, type Metric } from '../../../model/run.ts';
import type { Secrets } from '../../../model/secrets.ts';
import { isTimeOrRate } from '../../../model/units.ts';
import type { ThreadUsage } from '../../../system/process/thread-usage.ts';
import type { Timing, Usage, Work } from '../harness.ts';

type Row = Record<string, unknown>;

/** The case asks for another clock than its thread's CPU time. */
const BY_THE_WALL = /\/(?:real|manual)_time(?:\/threads:\d+)?$/;
const THREADED = /\/threads:(?!1$)\d+$/;
/** Where the library stops its search. */
const MOST_CALLS = 1e9;

/** The rows of each benchmark that has this name, as the format tells them apart. */
export function namesakesIn(json: string, name: string): Row[][] {
  const rows = findJsonDocuments(json).documents.flatMap((document) =>
    hasKeys(document, 'benchmarks') && Array.isArray(document.benchmarks) ? document.benchmarks.filter(isRecord) : [],
  );
  const own = rows.filter((row) => (row.run_name ?? row.name) === name);
  return [...groupBy(own, (row) => String(row.family_index)).values()];
}

function resultOf(rows: Row[], secrets: Secrets): Timing['result'] {
  const results = new Results(new Masks(secrets));
  try {
    googleBenchmark.read({ context: {}, benchmarks: rows }, results);
  } catch (error) {
    throw error instanceof FormatError ? new MeasurementError(`The program's output ${error.message}`) : error;
  }
  const { state = 'ok', error, metrics = [], notes = [] }: Partial<Benchmark<string>> = results.benchmarks()[0] ?? {};
  return { state, error, metrics, notes: [...notes, ...results.notes()].map(readNote) };
}

function centralOf(metric: Metric | undefined): number {
  return metric?.summary[centralStatistic(metric.summary)] ?? 0;
}

function onlyCentral(metric: Metric): Metric {
  if (!isTimeOrRate(metric.unit)) return metric;
  const { samples: _, ...rest } = metric;
  return { ...rest, summary: { [centralStatistic(metric.summary)]: centralOf(metric) } };
}

/** The process's usage holds the case's own set-up too. But the timed part cannot have waited for more than it lost. */
function usageOf(name: string, rows: Row[], { real, cpu }: Clocks, process?: ThreadUsage): Usage | undefined {
  if (THREADED.test(name)) return { wall: 1, blocked: 0, elsewhere: 1 };
  if (BY_THE_WALL.test(name)) return { wall: 1, blocked: 1, elsewhere: 0 };
  if (!process) return undefined;
  const calls = rows.reduce((sum, row) => sum + (row.run_type === 'aggregate' ? 0 : Number(row.iterations)), 0);
  // Aggregates alone do not tell how many calls were timed.
  const running = calls > 0 ? Math.min(calls * cpu, process.running) : process.running;
  const blocked = Math.min(process.blocked, cpu > 0 ? running * Math.max(0, real / cpu - 1) : process.blocked);
  return { wall: running + blocked, blocked, elsewhere: process.elsewhere };
}

/** For one call, in seconds. */
interface Clocks {
  real: number;
  cpu: number;
}

export function timingOf(name: string, rows: Row[], work: Work, secrets: Secrets, process?: ThreadUsage): Timing {
  if (work.purpose === 'pair') {
    // The library's rates are by CPU time already.
    const byCpu = rows.map((row) => ({ ...row, real_time: row.cpu_time }));
    const result = resultOf(byCpu, secrets);
    return { result: { ...result, metrics: result.metrics.map(onlyCentral) }, operations: work.operations ?? 1 };
  }
  const result = resultOf(rows, secrets);
  const [real = 0, cpu = 0] = ['latency', 'cpu_time'].map((metric) =>
    centralOf(findMetric({ name, ...result }, metric)),
  );
  if (result.metrics.length === 0) return { result, operations: work.operations ?? 1 };
  const usage = usageOf(name, rows, { real, cpu }, process);
  // The wait for a core is no part of a call.
  const waiting = usage && usage.wall > 0 ? usage.blocked / usage.wall : 1;
  const perCall = Math.max(cpu, waiting < 1 ? Math.min(real, cpu / (1 - waiting)) : real);
  // A loop that the compiler removed takes no time at all.
  const fitting = Math.min(Math.max(1, Math.round(work.seconds / perCall)), MOST_CALLS);
  return { result, operations: work.operations ?? fitting, usage };
}

/** The marks enclose the program's last loop. That is another one after namesakes, threads, or a run to measure memory. */
export function countedOf(name: string, rows: Row[], hasNamesakes: boolean, secrets: Secrets): Timing {
  const last = rows.findLast((row) => row.run_type !== 'aggregate');
  const isEnclosed = last && !hasNamesakes && !THREADED.test(name) && !('allocs_per_iter' in last);
  return { result: resultOf(rows, secrets), operations: isEnclosed ? Number(last.iterations) : 0 };
}
