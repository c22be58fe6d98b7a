import { FEWEST_LAUNCH_PAIRS } from '../../../verdict/judge-launches.ts';
import type { Opened, Recordings } from '../../side.ts';
import { spoiltIn } from '../../spoilage.ts';
import type { Trial } from '../../trial.ts';

/** Fewer would hardly show their spread. More would change little, as they share their launch's luck. */
const TURNS = { fewest: 3, most: 10 };

/** Makes one block of many turns, where a launch is costly. */
export class ManyTurns {
  readonly #trial: Trial;
  /** The first launch finds how many fit into the budget. All others take as many, so that the sides do equal work. */
  #count: number | undefined;

  constructor(trial: Trial) {
    this.#trial = trial;
  }

  async take(opened: Opened, takeOne: () => Promise<Recordings>): Promise<Recordings> {
    const { plan, benchmark, sides, study, isComparing } = this.#trial;
    if (!plan.hasFewLaunches || !isComparing) return takeOne();
    const endsAt = study.now() + (benchmark.budget / FEWEST_LAUNCH_PAIRS) * (opened.size / sides.length);
    const all: Recordings = new Map();
    let retakes = TURNS.most;
    // A turn that heat or another process spoilt would otherwise cost the whole launch.
    const takeGood = async (): Promise<Recordings> => {
      const taken = await takeOne();
      return spoiltIn(taken) !== undefined && retakes-- > 0 ? takeGood() : taken;
    };
    for (let turn = 0; turn < (this.#count ?? TURNS.most); turn++) {
      for (const [side, recordings] of await takeGood()) {
        for (const recording of recordings) recording.turn = turn;
        all.set(side, [...(all.get(side) ?? []), ...recordings]);
      }
      if (turn + 1 >= (study.now() < endsAt ? TURNS.most : TURNS.fewest)) this.#count ??= turn + 1;
    }
    return all;
  }
}
