import { CAPACITY, CAPACITY_BOUND, type Condition, CURVE_CAUSES, type CurvePoint } from '../model/capacity.ts';
import { type Benchmark, findMetric, STATISTICS } from '../model/run.ts';
import { thinned } from '../stats/summary.ts';

const MOST_POINTS = 16;
const MOST_CONDITIONS = 6;

export interface DrawnPoint extends Pick<CurvePoint, 'rate' | 'holds' | 'cause'> {
  value: number | null;
}

/** One condition's metric against the rate, for any renderer. */
export interface CapacityCurve {
  condition: Condition;
  /** The capacity that was reported. */
  knee: number;
  isBound: boolean;
  /** By rate. */
  points: DrawnPoint[];
}

// A run's details are free-form, and may come from a file.
function isCondition(given: Partial<Condition> | null): given is Condition {
  return (
    typeof given?.metric === 'string' &&
    typeof given.unit === 'string' &&
    STATISTICS.some((name) => name === given.statistic) &&
    ['<', '<=', '>', '>='].includes(given.operator ?? '') &&
    Number.isFinite(given.bound)
  );
}

function isPoint(given: Partial<CurvePoint> | null): given is CurvePoint {
  return Number.isFinite(given?.rate) && Array.isArray(given?.values);
}

/** One for each rate. A rate that held on any try counts as held, as it does in the search. */
function distinctPoints(curve: CurvePoint[]): CurvePoint[] {
  const heldLast = curve.toSorted((a, b) => Number(a.holds) - Number(b.holds));
  const points = [...new Map(heldLast.map((point) => [point.rate, point])).values()].sort((a, b) => a.rate - b.rate);
  if (points.length <= MOST_POINTS) return points;
  // Later rounds crowd round the knee. The first one shows the way there.
  const first = points.filter(({ round }) => round === 1);
  const rest = points.filter(({ round }) => round !== 1);
  const some = (among: CurvePoint[], most: number): CurvePoint[] =>
    thinned([...among.keys()], Math.max(0, most)).map((index) => among[index] as CurvePoint);
  const kept = some(first, 2 * MOST_POINTS);
  return [...kept, ...some(rest, MOST_POINTS - kept.length)].sort((a, b) => a.rate - b.rate);
}

/** None for a benchmark that is no search for capacity. */
export function capacityCurves(benchmark: Benchmark<unknown> | undefined): CapacityCurve[] {
  const { conditions, curve } = benchmark?.details ?? {};
  const found = findMetric(benchmark, CAPACITY);
  const knee = (found ?? findMetric(benchmark, CAPACITY_BOUND))?.summary.p50;
  if (knee === undefined || !Array.isArray(conditions) || !Array.isArray(curve)) return [];
  const tried = distinctPoints(curve.filter(isPoint));
  return conditions.slice(0, MOST_CONDITIONS).flatMap((condition, at) => {
    if (!isCondition(condition) || tried.length === 0) return [];
    const points = tried.map(({ rate, holds, cause, values }) => ({
      rate,
      holds: holds === true,
      cause: CURVE_CAUSES.find((known) => known === cause),
      value: Number.isFinite(values[at]) ? Number(values[at]) : null,
    }));
    return { condition, knee, isBound: !found, points };
  });
}
