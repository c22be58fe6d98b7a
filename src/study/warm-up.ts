import type { Amount } from '../config/config.ts';
import { SMALLEST_DRIFT } from '../stats/settling.ts';
import type { Pacer, Workload } from '../workloads/workload.ts';
import { alternateBursts } from './bursts.ts';
import type { Opened, Side } from './side.ts';
import type { Trial } from './trial.ts';
import { inOwnTurn, takeTurn } from './turns.ts';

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
  for (const [side, { workload }] of opened)
    latencies.set(side, await inOwnTurn(opened, side, () => send(workload, { seconds })));
  return latencies;
}

/** A spell showed the steady latency if the one after it is no quicker. It began at this share of their whole time. */
const SHARE_NEEDED = 1 / 4;

interface Need {
  seconds: number;
  /** False when the budget had no room to get there. */
  isSteady: boolean;
}

/** Doubles the warm-up until that makes no side clearly quicker than it has been. Gives what later launches get. */
async function findNeed(trial: Trial, opened: Opened, leastSeconds: number): Promise<Need> {
  const { benchmark, plan, design } = trial;
  const [budget, laterLaunches] = [benchmark.budget / design.sides.length, plan.fewestBlocks - 1];
  let spent = leastSeconds / 2;
  const best = await sendSpell(trial, opened, spent);
  do {
    let isFalling = false;
    for (const [side, latency] of await sendSpell(trial, opened, spent)) {
      const before = best.get(side) ?? latency;
      isFalling ||= latency < (1 - SMALLEST_DRIFT) * before;
      best.set(side, Math.min(before, latency));
    }
    spent *= 2;
    if (!isFalling) return { seconds: Math.max(leastSeconds, SHARE_NEEDED * spent), isSteady: true };
    // One quicker spell may be noise, so even the smallest budget gets another.
  } while (spent <= leastSeconds || 2 * spent * (1 + laterLaunches * SHARE_NEEDED) <= budget);
  return { seconds: Math.max(leastSeconds, (budget - spent) / Math.max(1, laterLaunches)), isSteady: false };
}

/** Warms up one trial's launches. The first launch of each side finds out how long that takes. */
export class WarmUp {
  readonly #trial: Trial;
  readonly #needs = new Map<Side, Need>();

  constructor(trial: Trial) {
    this.#trial = trial;
  }

  /** Says whether every side is warm, as far as that can be seen. Throws a `SideFailure`. */
  async run(opened: Opened): Promise<boolean> {
    const { benchmark, design, study } = this.#trial;
    const { iterations, seconds } = benchmark.warmup;
    const [first] = opened.values();
    const isInSpells = first?.workload.warmUpInBursts && iterations === undefined && seconds !== undefined;
    for (const [side, { workload }] of opened)
      await takeTurn(opened, side, () => workload.warmUp(isInSpells ? { iterations: 0 } : undefined));
    if (!isInSpells) return true;
    if (benchmark.warmupIsSet) await sendSpell(this.#trial, opened, seconds);
    else if ([...opened.keys()].every((side) => this.#needs.has(side)))
      await sendSpell(this.#trial, opened, Math.max(...[...this.#needs.values()].map((need) => need.seconds)));
    else {
      const startedAt = study.now();
      const need = await findNeed(this.#trial, opened, seconds / design.sides.length);
      this.#trial.oneOffSeconds += Math.max(0, study.now() - startedAt - need.seconds * opened.size);
      for (const side of opened.keys()) this.#needs.set(side, need);
    }
    return [...this.#needs.values()].every(({ isSteady }) => isSteady);
  }
}
