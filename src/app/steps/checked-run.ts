import type { Config } from '../../config/config.ts';
import { runExperiment, type Tallies } from '../../experiment/experiment.ts';
import { Tally } from '../../experiment/tally.ts';
import { type Doubt, invalidates } from '../../model/doubt.ts';
import { type Checkout, withCheckout } from '../../subject/checkout.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { HEAD, headVariant } from '../../subject/variant.ts';
import { watchEdits } from '../../validity/edited-checkout.ts';
import { lfsPointers } from '../../validity/lfs-pointers.ts';
import type { WatchedSide } from '../../validity/watched-side.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { hashInputs, type WithInputs } from './input-files.ts';
import type { Profiling } from './profiling.ts';

const INVALID = 'It has no result, because the run is invalid. The warning beside the verdict says why.';

export interface Measured {
  tallies: Tallies;
  /** Present when the base was measured too. */
  evidence?: Evidence;
  /** What the checks of the checkouts found. */
  doubts: Doubt[];
  withInputs?: WithInputs;
}

/** What was not measured rightly is no number, and so can become no baseline. */
export function invalidRun({ secrets }: RunContext, { benchmarks }: Config, doubts: Doubt[]): Measured {
  const tally = new Tally(benchmarks, secrets);
  for (const benchmark of benchmarks) tally.fail(benchmark, INVALID);
  return { tallies: new Map([[HEAD, tally]]), doubts };
}

/** Sets the head up, and runs `measure` between the checks of its checkout. `watched` saves it an untimed run. */
export async function withCheckedHead(
  context: RunContext,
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
  if (pointers.length > 0) return invalidRun(context, config, pointers);
  const measured = await measure();
  const doubts = [...measured.doubts, ...(await checkEdits())];
  return doubts.some(invalidates) ? invalidRun(context, config, doubts) : { ...measured, doubts, withInputs };
}

/** Measures the user's tree by itself. */
export function measureAlone(context: RunContext, config: Config, profiling: Profiling): Promise<Measured> {
  const { benchmarks, rounds } = config;
  return withCheckout(context, headVariant(config), async (head) => {
    const measure = async (): Promise<Measured> => {
      const { tallies } = await runExperiment(context, { checkouts: [head], benchmarks, rounds });
      return { tallies, doubts: [] };
    };
    const measured = await withCheckedHead(context, config, head, undefined, measure);
    profiling.plan({ checkouts: [head], benchmarks, tallies: measured.tallies });
    return measured;
  });
}
