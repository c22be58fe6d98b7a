import type { Amount } from '../config/config.ts';
import { secondsSince } from '../system/clock.ts';
import { cpuSecondsOf } from '../system/process/cpu-clock.ts';
import { kindOf } from '../workloads/kinds.ts';
import { warmUpInWaves } from './bursts.ts';
import { BLOCKS_TO_JUDGE_FIT } from './one-core/fit.ts';
import type { Trial } from './trial.ts';
import { type Opened, workloadsOf } from './watching.ts';

/**
 * A warm-up that is set by time gives the variants different numbers of requests. Their compilers and garbage
 * collectors would then work at different moments, which is most of the noise that is left on a shared core.
 */
export function warmsUpInStep({ needsOneCore, benchmark }: Trial): boolean {
  return needsOneCore && benchmark.warmup.iterations === undefined && kindOf(benchmark).canBeShortened(benchmark);
}

/** Sends the warm-up until this share of its time is over. */
type SendUntil = (share: number) => Promise<void>;

function sender(trial: Trial, opened: Opened, wave: Amount): SendUntil {
  let spent = 0;
  return async (share) => {
    const [seconds, startedAt] = [share * (trial.benchmark.warmup.seconds ?? 0) - spent, performance.now()];
    if (seconds > 0) await warmUpInWaves(trial, { seconds: seconds / opened.size }, wave, workloadsOf(opened));
    spent += secondsSince(startedAt);
  };
}

/** Each server's CPU time for one of the requests that `send` makes. Not a number where that is unknown. */
async function costsOf(opened: Opened, send: () => Promise<void>): Promise<number[]> {
  const read = (): Promise<[seconds: number, requests: number][]> =>
    Promise.all(
      [...opened.values()].map(async ({ target, workload }) => [
        (await cpuSecondsOf(target, target.serverProcesses?.() ?? [])) ?? Number.NaN,
        workload.finished,
      ]),
    );
  const before = await read();
  await send();
  return (await read()).map(([seconds, requests], index) => {
    const [secondsBefore = 0, requestsBefore = 0] = before[index] ?? [];
    return requests > requestsBefore ? (seconds - secondsBefore) / (requests - requestsBefore) : Number.NaN;
  });
}

/**
 * Launches differ from each other, so more of them in the budget show a smaller change. The first rounds find out
 * whether the servers are warm after a quarter of the default warm-up. If so, rounds that time no latency stop there.
 */
export async function warmUpInStep(trial: Trial, opened: Opened): Promise<void> {
  const { benchmark, plan, coldCosts } = trial;
  const [first] = opened.values();
  const sendUntil = sender(trial, opened, first?.workload.wave ?? benchmark.warmup);
  if (benchmark.warmupIsSet || plan.blocks !== undefined) return sendUntil(1);
  if (trial.blockCount >= BLOCKS_TO_JUDGE_FIT) return sendUntil(!trial.needsTurns && trial.isWarmEarly ? 1 / 4 : 1);
  await sendUntil(1 / 4);
  const early = await costsOf(opened, () => sendUntil(1 / 2));
  const late = await costsOf(opened, () => sendUntil(1));
  for (const [index, entrant] of [...opened.keys()].entries())
    coldCosts.get(entrant)?.push((early[index] ?? Number.NaN) / (late[index] ?? Number.NaN));
}
