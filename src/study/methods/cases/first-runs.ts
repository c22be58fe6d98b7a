import { isTimeOrRate } from '../../../model/units.ts';
import type { Recording } from '../../../recording/recording.ts';
import type { Usage } from '../../../workloads/suite/harness.ts';
import type { Side } from '../../side.ts';
import type { Crew } from './crew.ts';
import { leastShares, obstacleIn } from './fit.ts';

/** The median of three is safe from one disturbed run. */
const REPEATS = 3;
/** On a busy virtual machine, three probes in a row are disturbed for one case in a hundred. */
const MOST_PROBES = 10;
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
  keep(side: Side, recording: Recording): void;
}

export function timingsIn({ readings }: Recording): string[] {
  return [...readings].flatMap(([metric, { definition }]) => (isTimeOrRate(definition.unit) ? metric : []));
}

/** What the first runs showed of a case on one side. */
interface Seen {
  operations: number;
  usages: Usage[];
  timings: string[];
}

const NEVER_WAITING = { blocked: 0, elsewhere: 0 };

/** Nothing when it fails, or skips itself. */
async function takeValues(crew: Crew, side: Side, introduction: Introduction): Promise<Seen | undefined> {
  const { name, isReported, seconds, now, keep } = introduction;
  const startedAt = now();
  let seen: Seen | undefined;
  for (let left = isReported(side) ? REPEATS : 1; left > 0; left--) {
    const order = { purpose: 'value', seconds, operations: seen?.operations } as const;
    const { recording, operations, usage } = await crew.alone(side, name, order);
    if (recording) keep(side, recording);
    if (!recording || recording.error !== undefined) return undefined;
    seen = { operations, usages: [seen?.usages ?? [], usage ?? []].flat(), timings: timingsIn(recording) };
    if (now() - startedAt > MOST_SECONDS_TO_REPEAT) break;
  }
  return seen;
}

/** Probes until nothing stands in the way, since a disturbed probe looks like a wait. */
async function findObstacle(
  crew: Crew,
  sides: Map<Side, Seen>,
  { name, seconds, threshold, now }: Introduction,
): Promise<string | undefined> {
  let obstacle: string | undefined;
  const mayRepeatUntil = now() + 2 * MOST_SECONDS_TO_REPEAT;
  for (let probes = 0; probes < (now() < mayRepeatUntil ? MOST_PROBES : REPEATS); probes++) {
    for (const [side, seen] of sides) {
      if (seen.usages.length > 0 && !obstacleIn([leastShares(seen.usages), NEVER_WAITING], threshold)) continue;
      const { usage, operations } = await crew.alone(side, name, {
        purpose: 'probe',
        seconds,
        operations: seen.operations,
      });
      if (!usage) return 'the system does not tell whether it waits';
      seen.usages.push(usage);
      seen.operations = Math.max(seen.operations, operations);
    }
    obstacle = obstacleIn(
      [...sides.values()].map(({ usages }) => leastShares(usages)),
      threshold,
    );
    if (obstacle === undefined) break;
  }
  return obstacle;
}

/** Runs a case alone on each side. That gives its values, how much work a run is, and whether it can share a core. */
export async function introduce(crew: Crew, introduction: Introduction): Promise<CasePlan> {
  const sides = new Map<Side, Seen>();
  for (const side of introduction.sides) {
    const seen = await takeValues(crew, side, introduction);
    if (seen) sides.set(side, seen);
  }
  const obstacle =
    sides.size > 1 ? (introduction.obstacle ?? (await findObstacle(crew, sides, introduction))) : undefined;
  return {
    sides: [...sides.keys()],
    operations: Math.min(...[...sides.values()].map(({ operations }) => operations)),
    timings: [...sides.values()].flatMap(({ timings }) => timings),
    obstacle,
  };
}
