import type { Work } from '../../../workloads/suite/harness.ts';
import type { CaseRun, CaseRunner, Cases } from '../../../workloads/workload.ts';
import { onSide, type Side } from '../../side.ts';

export type Order = Omit<Work, 'ready'>;

/** A runner for each side, all on one core or all on any. Throws a `SideFailure`. */
export class Crew {
  readonly #runners = new Map<Side, CaseRunner>();

  /** Each side gets those of `names` that it has. */
  constructor(suites: Map<Side, Cases>, names: string[], core?: number) {
    for (const [side, cases] of suites) {
      const own = new Set(cases.names);
      this.#runners.set(
        side,
        cases.open(
          names.filter((name) => own.has(name)),
          core,
        ),
      );
    }
  }

  alone(side: Side, name: string, order: Order, ready: Work['ready'] = async () => {}): Promise<CaseRun> {
    return onSide(side, () => (this.#runners.get(side) as CaseRunner).run(name, { ...order, ready }));
  }

  /** Holds each side until all are ready, and lets them go in this order. One that ends early holds up no other. */
  async together(sides: Side[], name: string, order: Order): Promise<Map<Side, CaseRun>> {
    const starts = new Map<Side, () => void>();
    const arrive = (side: Side): Promise<void> =>
      new Promise((start) => {
        starts.set(side, start);
        if (starts.size === sides.length) for (const each of sides) starts.get(each)?.();
      });
    const runs = await allEnded(
      sides.map((side) => this.alone(side, name, order, () => arrive(side)).finally(() => void arrive(side))),
    );
    return new Map(sides.map((side, index) => [side, runs[index] as CaseRun]));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#runners.values()].map((runner) => runner.close()));
  }
}

/** As `Promise.all`, but a failure waits for the others, so that nothing is still running when it is handled. */
export async function allEnded<Result>(promises: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

export async function withCrew<Result>(crew: Crew, work: (crew: Crew) => Promise<Result>): Promise<Result> {
  try {
    return await work(crew);
  } finally {
    await crew.close();
  }
}
