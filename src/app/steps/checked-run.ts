import type { Config } from '../../config/config.ts';
import { type Doubt, invalidates } from '../../model/doubt.ts';
import type { Benchmark } from '../../model/run.ts';
import { failedResults } from '../../study/results.ts';
import type { CheckedOutSide } from '../../study/sides.ts';
import { resultsOn, type Trial } from '../../study/trial.ts';
import type { Checkout } from '../../subject/checkout.ts';
import { HEAD, headVariant } from '../../subject/variant.ts';
import { watchEdits } from '../../validity/edited-checkout.ts';
import { lfsPointers } from '../../validity/lfs-pointers.ts';
import type { WatchedSide } from '../../validity/watched-side.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { hashInputs } from './input-files.ts';
import type { Measuring } from './measuring.ts';

const INVALID = 'It has no result, because the run is invalid. The warning beside the verdict says why.';

export interface Measured {
  trials: Trial[];
  /** The head's results. */
  benchmarks: Benchmark[];
  /** Present when the base was measured too. */
  evidence?: Evidence;
  /** What the checks of the checkouts found. */
  doubts: Doubt[];
  /** When it was measured by itself. It is still set up. */
  head?: CheckedOutSide;
}

/** What was not measured rightly is no number, and so can become no baseline. */
export function invalidRun({ benchmarks }: Config, doubts: Doubt[], error = INVALID): Measured {
  return { trials: [], benchmarks: benchmarks.flatMap((benchmark) => failedResults(benchmark, error)), doubts };
}

/** Sets the head up, and runs `measure` between the checks of its checkout. `watched` saves it an untimed run. */
export async function withCheckedHead(
  { study: { context }, despiteDeadline }: Measuring,
  config: Config,
  head: Checkout,
  watched: WatchedSide | undefined,
  measure: () => Promise<Measured>,
): Promise<Measured> {
  const { benchmarks } = config;
  // The measurement reports a setup that failed.
  if (benchmarks.length === 0 || !(await head.trySetUp())) return measure();
  const [checkEdits, withInputs] = await Promise.all([
    watchEdits(context, head, benchmarks),
    hashInputs(benchmarks, head.setupTime.from),
  ]);
  const pointers = await lfsPointers(context, head, benchmarks, watched);
  if (pointers.length > 0) return invalidRun(config, pointers);
  const measured = await measure();
  const doubts = [...measured.doubts, ...(await despiteDeadline(checkEdits))];
  if (doubts.some(invalidates)) return invalidRun(config, doubts);
  return { ...measured, doubts, benchmarks: measured.benchmarks.map(withInputs) };
}

/** Measures the user's tree by itself. `isCompared` says whether a base may join it later. */
export async function measureAlone(measuring: Measuring, config: Config, isCompared: boolean): Promise<Measured> {
  const { study, sides } = measuring;
  const head = sides.add(headVariant(config));
  if (config.benchmarks.length > 0) await head.trySetUp({ isCompared });
  return withCheckedHead(measuring, config, head, undefined, async () => {
    const trials = config.benchmarks.map((benchmark) => study.trialOf(benchmark, { sides: [head] }, config.rounds));
    await study.pursue({ trials });
    return { trials, benchmarks: resultsOn(trials, HEAD), doubts: [], head };
  });
}
