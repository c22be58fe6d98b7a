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
    const takeGood = this.#retaking(takeOne);
    for (let turn = 0; turn < (this.#count ?? TURNS.most); turn++) {
      const taken = await takeGood();
      // The good turns stand if they are enough. Otherwise the spoilt one spoils the block.
      if (spoiltIn(taken) !== undefined) {
        if (turn < TURNS.fewest) return taken;
        this.#count ??= turn;
        break;
      }
      for (const [side, recordings] of taken) {
        for (const recording of recordings) recording.turn = turn;
        all.set(side, [...(all.get(side) ?? []), ...recordings]);
      }
      if (turn + 1 >= (study.now() < endsAt ? TURNS.most : TURNS.fewest)) this.#count ??= turn + 1;
    }
    return all;
  }

  /** Takes spoilt turns again, until they have cost as much time as another launch would. */
  #retaking(takeOne: () => Promise<Recordings>): () => Promise<Recordings> {
    const { study, spoilage, costlySeconds = 0 } = this.#trial;
    let [retakes, lost] = [0, 0];
    return async () => {
      for (;;) {
        const startedAt = study.now();
        const taken = await takeOne();
        const reason = spoiltIn(taken);
        if (reason === undefined) return taken;
        lost += study.now() - startedAt;
        if (retakes++ >= TURNS.fewest && lost >= costlySeconds) return taken;
        spoilage.addRetaken(reason);
      }
    };
  }
}
