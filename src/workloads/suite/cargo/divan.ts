import { FormatError } from '../../../formats/format.ts';
import { type Subject, subjectOf } from '../../../formats/identity.ts';
import { Masks } from '../../../formats/masks.ts';
import { Results } from '../../../formats/results.ts';
import { Text } from '../../../formats/text.ts';
import { divan as format } from '../../../formats/tools/divan.ts';
import { literalPattern } from '../../../model/name-glob.ts';
import type { Place, Timing, Work } from '../harness.ts';
import { benchmarksIn, NO_RESULT, oneShotRunner, timeTarget } from './one-shot.ts';
import { usageOf } from './stopwatch.ts';
import { failure, type Listing, resultOf, runTarget, type Target, type Tool } from './target.ts';

/** A case with several counts of threads has a row for each, which its filters do not know. */
const THREADS = /::t=(\d+)$/;
/** The median of so many hides a first call that fills a cache. */
const FEWEST_SAMPLES = 5;
const USUAL_SAMPLES = 100;
/** Samples about as short as divan's own, whose inputs all exist at once. */
const SAMPLES_IN_A_PAIR = 40_000;
const ONE_CALL = ['--sample-count=1', '--sample-size=1', '--min-time=0'];

/** Gathers the names as divan prints them. */
class Rows extends Results {
  readonly names = new Set<string>();
  crashed: string | undefined;

  override add(subject: string | Subject): void {
    this.names.add(subjectOf(subject).name);
  }

  override fail(subject: string | Subject): void {
    this.crashed = subjectOf(subject).name;
    this.names.add(this.crashed);
  }
}

function patternFor(row: string): string {
  return `^${literalPattern(row.replace(THREADS, ''))}$`;
}

/** `--list` leaves out arguments and threads, so this calls each case once. It starts again without one that crashes. */
async function list(target: Target, place: Place): Promise<Listing> {
  const rows = new Rows(new Masks(place.secrets));
  const skipped: string[] = [];
  for (;;) {
    const skips = skipped.flatMap((row) => [
      '--skip',
      target.args.includes('--exact') ? row.replace(THREADS, '') : patternFor(row),
    ]);
    const { text, error } = await runTarget(target, place, [...target.args, ...ONE_CALL, ...skips]);
    rows.crashed = undefined;
    try {
      // divan prints a name before it runs the case, and the parser blames the row that a panic follows.
      format.read(new Text(error ? `${text}  panicked at \n` : text), rows);
    } catch (fault) {
      if (!(fault instanceof FormatError)) throw fault;
      return { cases: [], error: error ?? `Its output ${fault.message}` };
    }
    if (rows.crashed === undefined || skipped.includes(rows.crashed))
      return { cases: [...rows.names].map((name) => ({ key: name, subject: { name } })), error };
    skipped.push(rows.crashed);
  }
}

/** Its flags win over a case's own settings. Alone it finds its own size of a sample, but two sides must agree. */
function argumentsFor(row: string, { purpose, seconds, operations }: Work): string[] {
  const threads = THREADS.exec(row)?.[1];
  const size = purpose === 'pair' && operations && Math.ceil(operations / SAMPLES_IN_A_PAIR);
  const samples = Math.max(FEWEST_SAMPLES, Math.min(operations ?? 0, USUAL_SAMPLES));
  return [
    ...['--bench', '--include-ignored', '--timer=os', '--skip-ext-time=false', '--max-time=86400'],
    ...[`--min-time=${seconds}`, `--sample-count=${samples}`],
    ...(size ? [`--sample-size=${size}`] : []),
    ...(threads ? [`--threads=${threads}`] : []),
    ...['--exact', row.replace(THREADS, '')],
  ];
}

async function run(target: Target, place: Place, row: string, work: Work): Promise<Timing> {
  const { text, error, spent } = await timeTarget(target, place, argumentsFor(row, work), work, 'cpu');
  const [benchmark] = benchmarksIn(text, 'divan', place);
  if (error || !benchmark) return failure(error ?? NO_RESULT, work);
  const { p50 = 0, mean = 0 } = benchmark.metrics.find(({ unit }) => unit === 's')?.summary ?? {};
  const calls = Number(/│ \d+ +│ (\d+) *$/m.exec(text)?.[1]);
  return {
    result: resultOf(benchmark, work),
    // A call that the compiler removed takes no time.
    operations: work.operations ?? Math.ceil(work.seconds / Math.max(p50, 1e-9)),
    usage: spent && usageOf(spent, calls * mean || undefined),
  };
}

export const divan: Tool = {
  sign: 'DIVAN_SAMPLE_COUNT',
  list,
  open: (target, place) => oneShotRunner((row, work) => run(target, place, row, work)),
};
