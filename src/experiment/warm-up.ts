import { medianOf } from '../stats/summary.ts';
import { cpuSecondsOf } from '../system/process/cpu-clock.ts';
import { kindOf } from '../workloads/kinds.ts';
import { alternateWaves } from './bursts.ts';
import { BLOCKS_TO_JUDGE_FIT } from './one-core/fit.ts';
import type { Trial } from './trial.ts';
import { type Opened, workloadsOf } from './watching.ts';

/** A server counts as warm once a request costs at most this many times what it will cost after the whole warm-up. */
const MOST_COST_WHEN_WARM = 1.2;

/**
 * A warm-up that is set by time gives the variants different numbers of requests. Their compilers and garbage
 * collectors would then work at different moments, which is most of the noise that is left on a shared core.
 */
export function warmsUpInStep({ needsOneCore, benchmark }: Trial): boolean {
  return needsOneCore && benchmark.warmup.iterations === undefined && kindOf(benchmark).canBeShortened(benchmark);
}

async function sendShare(trial: Trial, opened: Opened, share: number): Promise<void> {
  const { warmup } = trial.benchmark;
  const [first] = opened.values();
  const whole = { seconds: (share * (warmup.seconds ?? 0)) / opened.size };
  await alternateWaves(trial, whole, first?.workload.wave ?? warmup, workloadsOf(opened));
}

/** Gives each server's CPU time for one request of that share of the warm-up. */
async function costOfShare(trial: Trial, opened: Opened, share: number): Promise<number[]> {
  const read = (): Promise<[seconds: number, requests: number][]> =>
    Promise.all(
      [...opened.values()].map(async ({ target, workload }) => [
        (await cpuSecondsOf(target, target.serverProcesses?.() ?? [])) ?? Number.NaN,
        workload.finished,
      ]),
    );
  const before = await read();
  await sendShare(trial, opened, share);
  return (await read()).map(([seconds, requests], index) => {
    const [secondsBefore = 0, requestsBefore = 0] = before[index] ?? [];
    return (seconds - secondsBefore) / (requests - requestsBefore);
  });
}

/**
 * Launches differ from each other, so more of them in the budget show a smaller change. The first rounds find out
 * whether every server is warm after a quarter of the default warm-up, and if so, the later ones stop there.
 */
export async function warmUpInStep(trial: Trial, opened: Opened): Promise<void> {
  const { benchmark, plan, coldCosts } = trial;
  if (benchmark.warmupIsSet || plan.blocks !== undefined) return sendShare(trial, opened, 1);
  if (trial.blockCount >= BLOCKS_TO_JUDGE_FIT) {
    const areWarmEarly = [...opened.keys()].every(
      (entrant) => medianOf(coldCosts.get(entrant) ?? []) <= MOST_COST_WHEN_WARM,
    );
    return sendShare(trial, opened, areWarmEarly ? 1 / 4 : 1);
  }
  await sendShare(trial, opened, 1 / 4);
  const early = await costOfShare(trial, opened, 1 / 4);
  const late = await costOfShare(trial, opened, 1 / 2);
  for (const [index, entrant] of [...opened.keys()].entries())
    coldCosts
      .get(entrant)
      ?.push((early[index] ?? Number.NaN) / (late[index] ?? Number.NaN) || Number.POSITIVE_INFINITY);
}
