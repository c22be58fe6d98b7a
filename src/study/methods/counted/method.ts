import { INSTRUCTIONS } from '../../../model/metrics.ts';
import type { Counter } from '../../../probes/counters/counter.ts';
import { FEWEST_AGREEING } from '../../../verdict/exact.ts';
import type { Finding, Series } from '../../../verdict/series.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { Judging, Measurer, Method } from '../../method.ts';
import { type Opened, onSide, type Recordings } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { CaseCounts } from './cases.ts';
import { counterFor } from './choose-counter.ts';
import { countCommand } from './counted-runs.ts';
import { recordingOf } from './recording.ts';
import { COUNTED, MOST_COUNTS, wantsCounts } from './wanted.ts';

async function countCommands(
  { benchmark }: Trial,
  opened: Opened,
  block: number,
  counter: Counter,
): Promise<Recordings> {
  const recordings: Recordings = new Map();
  for (const [side, { target }] of opened) {
    const total = await onSide(side, () => countCommand({ side, benchmark, target, block }, counter, counter.total));
    recordings.set(side, [recordingOf(benchmark.name, total, counter.unit)]);
  }
  return recordings;
}

function begin(trial: Trial): Measurer {
  const { benchmark, study } = trial;
  let counter: Counter | undefined;
  let cases: CaseCounts | undefined;
  return {
    async block(opened) {
      counter ??= await counterFor(benchmark, study.context);
      if (kindOf(benchmark).hasHarness) cases ??= new CaseCounts(trial, counter.unit);
      const blocks: Recordings[] = [];
      if (trial.design.sides.length === 1)
        study.context.onEvent({ type: 'progress', describe: () => 'counting instructions' });
      // A side by itself has one round for all its repeats.
      do {
        const block = trial.blocks(COUNTED) + blocks.length;
        blocks.push(await (cases?.take(opened, block) ?? countCommands(trial, opened, block, counter)));
      } while (!trial.isComparing && blocks.length < FEWEST_AGREEING);
      return blocks;
    },
  };
}

function judgeCounts(series: Series, { main, own, judge }: Judging): Finding {
  const hasCounts = own.pairs.length > 0;
  // A count has none of the slow modes that the run's times show.
  const finding = judge(series, hasCounts ? { ...own, swing: undefined, mostPairs: MOST_COUNTS } : main);
  return hasCounts && finding.pairs !== undefined ? { ...finding, method: COUNTED } : finding;
}

/** Counts the instructions of a command, or of each case of a suite, in runs of their own. */
export const counted: Method = {
  name: COUNTED,
  measures: (benchmark, gate) => gate?.metric === INSTRUCTIONS && wantsCounts(benchmark),
  // Its limits, and the history, still need the count of a side whose rivals failed.
  addsToResults: (trial) => trial.hasLostRivals && trial.blocks() > 0 && wantsCounts(trial.benchmark),
  begin,
  judge: judgeCounts,
};
