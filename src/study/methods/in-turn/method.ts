import type { Amount } from '../../../config/config.ts';
import { judgesGpuLoad } from '../../../probes/gpu/gpu-watch.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { Workload } from '../../../workloads/workload.ts';
import { alternateBursts, measureInBursts } from '../../bursts.ts';
import type { Method } from '../../method.ts';
import type { Opened, Recordings } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { inOwnTurn } from '../../turns.ts';
import { watching } from '../../watching.ts';
import { watchingGpus } from '../../watching-gpus.ts';
import { ManyTurns } from './many-turns.ts';

/**
 * One connection has no queue for single turns to destroy. They do give a server time for work that follows a response,
 * which a throughput must count.
 */
function canTakeSingleTurns({ benchmark: { policy }, plan }: Trial, workload: Workload): boolean {
  const judgesThroughput = [...(policy.gates ?? []), ...(policy.limits ?? [])].some(
    ({ metric }) => metric === 'throughput',
  );
  const canBeCut = workload.measureInBursts ?? (plan.hasFewLaunches && workload.measureInPieces);
  return workload.wave?.iterations === 1 && Boolean(canBeCut) && !judgesThroughput;
}

async function measureInTurn(trial: Trial, opened: Opened, whole: Amount): Promise<Recordings> {
  const [first] = opened;
  if (!first) return new Map();
  const [side, { workload }] = first;
  const { smallestBurst } = workload;
  // A share of time alone could end a slow endpoint's turn before its queue has formed.
  const needsWholeBursts = trial.isComparing && workload.measureInBursts && !trial.benchmark.amountIsSet;
  const canGrow = !kindOf(trial.benchmark).startsProcesses && smallestBurst.seconds === undefined;
  if (judgesGpuLoad(trial.benchmark.policy))
    return alternateBursts(trial, opened, { whole, smallestBurst: whole }, measureInBursts);
  if (opened.size > 1 && canTakeSingleTurns(trial, workload))
    return alternateBursts(
      trial,
      opened,
      { whole, smallestBurst: { iterations: 1 }, canGrow: 'beside-waits' },
      (own, all, pace) => own.measureInPieces?.(all, pace) ?? measureInBursts(own, all, pace),
    );
  if (opened.size > 1 || needsWholeBursts)
    return alternateBursts(trial, opened, { whole, smallestBurst, canGrow }, measureInBursts);
  // Load that comes in windows of time is measured a whole window at once.
  const amount = trial.isComparing && smallestBurst.seconds !== undefined ? smallestBurst : whole;
  return new Map([[side, await inOwnTurn(opened, side, () => workload.measure(amount))]]);
}

/** One side runs at a time, on any core. */
export const inTurn: Method = {
  name: 'in-turn',
  measures: () => true,
  begin(trial) {
    const many = new ManyTurns(trial);
    return {
      block(opened, amount) {
        const finished = (): number => [...opened.values()].reduce((sum, { workload }) => sum + workload.finished, 0);
        const [before, ofAll] = [finished(), amount.iterations ? ` of ${amount.iterations}` : ''];
        if (trial.design.sides.length === 1)
          trial.study.context.onEvent({ type: 'progress', describe: () => `${finished() - before}${ofAll}` });
        const takeTurn = (): Promise<Recordings> =>
          watchingGpus(trial, opened, () => measureInTurn(trial, opened, amount));
        return watching(trial, opened, () => many.take(opened, takeTurn));
      },
    };
  },
};
