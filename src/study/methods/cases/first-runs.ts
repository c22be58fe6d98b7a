import { isTimeOrRate } from '../../../model/units.ts';
import type { Recording } from '../../../recording/recording.ts';
import type { Usage } from '../../../workloads/suite/harness.ts';
import type { Side } from '../../side.ts';
import type { Crew } from './crew.ts';
import { leastShares, obstacleIn } from './fit.ts';

/** The median of three is safe from one disturbed run, and three probes are seldom all disturbed. */
const REPEATS = 3;
/** A longer run averages its disturbances out by itself. */
const MOST_SECONDS_TO_REPEAT = 1;

/** How one case is measured from now on. */
export interface CasePlan {
  /** Those on which it gave a result. */
  sides: Side[];
  /** The same for every side, as the time of one operation can depend on their number. */
  operations: number;
  /** Its times and rates. */
  timings: string[];
  /** Why it cannot share a core. It completes "because". */
  obstacle?: string;
}

export interface Introduction {
  name: string;
  /** Those that have it, in the order in which they run. */
  sides: Side[];
  /** Whether a side's own values are reported, and so are worth repeats. */
  isReported(side: Side): boolean;
  seconds: number;
  /** The smallest that its gates have. */
  threshold: number;
  /** One that holds for the whole suite. */
  obstacle?: string;
  now(): number;
}

export function timingsIn({ readings }: Recording): string[] {
  return [...readings].flatMap(([metric, { definition }]) => (isTimeOrRate(definition.unit) ? metric : []));
}

/** Probes until nothing stands in the way, since a disturbed probe looks like a wait. */
async function findObstacle(
  crew: Crew,
  { name, seconds, threshold }: Introduction,
  usages: Map<Side, Usage[]>,
  operations: number,
): Promise<string | undefined> {
  const obstacle = (): string | undefined => obstacleIn([...usages.values()].map(leastShares), threshold);
  for (let probes = 0; probes < REPEATS; probes++) {
    for (const [side, own] of usages) {
      if (own.length > 0 && obstacleIn([leastShares(own), { blocked: 0, elsewhere: 0 }], threshold) === undefined)
        continue;
      const { usage } = await crew.alone(side, name, { purpose: 'probe', seconds, operations });
      if (!usage) return 'the system does not tell whether it waits';
      own.push(usage);
    }
    if (obstacle() === undefined) break;
  }
  return obstacle();
}

/** Runs a case alone on each side. That gives its values, how much work a run is, and whether it can share a core. */
export async function introduce(
  crew: Crew,
  introduction: Introduction,
  keep: (side: Side, recording: Recording) => void,
): Promise<CasePlan> {
  const { name, sides, isReported, seconds, now } = introduction;
  const [usages, counts, timings] = [new Map<Side, Usage[]>(), new Map<Side, number>(), new Set<string>()];
  for (const side of sides) {
    const [startedAt, own]: [number, Usage[]] = [now(), []];
    for (let left = isReported(side) ? REPEATS : 1; left > 0; left--) {
      const order = { purpose: 'value', seconds, operations: counts.get(side) } as const;
      const { recording, operations, usage } = await crew.alone(side, name, order);
      if (recording) keep(side, recording);
      if (!recording || recording.error !== undefined) {
        usages.delete(side);
        break;
      }
      for (const metric of timingsIn(recording)) timings.add(metric);
      counts.set(side, operations);
      if (usage) own.push(usage);
      usages.set(side, own);
      if (now() - startedAt > MOST_SECONDS_TO_REPEAT) break;
    }
  }
  const plan = { sides: [...usages.keys()], operations: Math.min(...counts.values()), timings: [...timings] };
  if (plan.sides.length < 2) return plan;
  return {
    ...plan,
    obstacle: introduction.obstacle ?? (await findObstacle(crew, introduction, usages, plan.operations)),
  };
}
