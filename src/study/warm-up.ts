import type { Amount } from '../config/config.ts';
import { SMALLEST_DRIFT } from '../stats/settling.ts';
import type { Pacer, Workload } from '../workloads/workload.ts';
import { alternateBursts } from './bursts.ts';
import { type Opened, onSide, type Side } from './side.ts';
import type { Trial } from './trial.ts';

/** Sends each side requests for this long, and gives the time that its quicker ones took. */
async function sendSpell(trial: Trial, opened: Opened, seconds: number): Promise<Map<Side, number>> {
  const send = async (workload: Workload, whole: Amount, pace?: Pacer): Promise<number> =>
    (await workload.warmUpInBursts?.(whole, pace)) ?? Number.NaN;
  const [first] = opened.values();
  const wave = first?.workload.wave;
  // Equal numbers of requests keep the sides' compilers and garbage collectors in step.
  if (wave && opened.size > 1)
    return alternateBursts(trial, opened, { whole: { seconds }, smallestBurst: wave, canGrow: true }, send);
  const latencies = new Map<Side, number>();
  for (const [side, { workload }] of opened) latencies.set(side, await onSide(side, () => send(workload, { seconds })));
  return latencies;
}

/** Doubles the warm-up until that makes no side clearly quicker than it has been, or the budget has no room for it. */
async function warmUntilSteady(trial: Trial, opened: Opened, seconds: number): Promise<boolean> {
  const { benchmark, plan, design } = trial;
  const mostSeconds = benchmark.budget / plan.fewestBlocks / design.sides.length;
  let spent = seconds / design.sides.length / 2;
  const best = await sendSpell(trial, opened, spent);
  do {
    let isFalling = false;
    for (const [side, latency] of await sendSpell(trial, opened, spent)) {
      const before = best.get(side) ?? latency;
      isFalling ||= latency < (1 - SMALLEST_DRIFT) * before;
      best.set(side, Math.min(before, latency));
    }
    if (!isFalling) return true;
    spent *= 2;
  } while (2 * spent <= mostSeconds);
  return false;
}

/** Says whether every side is warm, as far as that can be seen. Throws a `SideFailure`. */
export async function warmUp(trial: Trial, opened: Opened): Promise<boolean> {
  const {
    warmup: { iterations, seconds },
    warmupIsSet,
  } = trial.benchmark;
  const [first] = opened.values();
  const isInSpells = first?.workload.warmUpInBursts && iterations === undefined && seconds !== undefined;
  for (const [side, { workload }] of opened)
    await onSide(side, () => workload.warmUp(isInSpells ? { iterations: 0 } : undefined));
  if (!isInSpells) return true;
  if (!warmupIsSet) return warmUntilSteady(trial, opened, seconds);
  await sendSpell(trial, opened, seconds);
  return true;
}
