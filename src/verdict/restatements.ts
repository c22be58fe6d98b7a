import { rootMeanSquare, standardDeviation } from 'simple-statistics';

/** Two gates are one measurement when their moves differ by under this share of their noise, which rounding explains. */
const MOST_DIFFERENCE = 0.1;

export interface GateMoves {
  /** Only gates of one unit can be the same measurement. */
  unit: string;
  metric: string;
  /** Logarithms of ratios, one for each observation. Absent for a gate that is exact, or has nothing to compare. */
  moves?: number[];
}

/** A rate moves as its time does, in the other direction. */
function moveTogether(first: number[], second: number[]): boolean {
  if (first.length !== second.length) return false;
  const apart = [1, -1].map((sign) => rootMeanSquare(first.map((move, at) => move - sign * (second[at] ?? 0))));
  return Math.min(...apart) < MOST_DIFFERENCE * standardDeviation(first);
}

/** For each gate, the metric of an earlier one that it restates. `risks` counts the others that noise can mislead. */
export function restatements(gates: GateMoves[]): { restated: (string | undefined)[]; risks: number } {
  const distinct = new Map<string, Required<GateMoves>[]>();
  let risks = 0;
  const restated = gates.map(({ unit, metric, moves }) => {
    if (!moves) return undefined;
    const earlier = distinct.get(unit) ?? [];
    const same = earlier.find((other) => moveTogether(other.moves, moves));
    if (same) return same.metric;
    distinct.set(unit, [...earlier, { unit, metric, moves }]);
    risks++;
    return undefined;
  });
  return { restated, risks };
}
