import {
  CAPACITY,
  CAPACITY_BOUND,
  CURVE_CAUSES
} from "./chunk-MIO257XD.js";
import {
  STATISTICS,
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  thinned
} from "./chunk-E2NOL2PG.js";

// src/report/capacity-curves.ts
var MOST_POINTS = 16;
var MOST_CONDITIONS = 6;
function isCondition(given) {
  return typeof given?.metric === "string" && typeof given.unit === "string" && STATISTICS.some((name) => name === given.statistic) && ["<", "<=", ">", ">="].includes(given.operator ?? "") && Number.isFinite(given.bound);
}
function isPoint(given) {
  return Number.isFinite(given?.rate) && Array.isArray(given?.values);
}
function distinctPoints(curve) {
  const heldLast = curve.toSorted((a, b) => Number(a.holds) - Number(b.holds));
  const points = [...new Map(heldLast.map((point) => [point.rate, point])).values()].sort((a, b) => a.rate - b.rate);
  if (points.length <= MOST_POINTS) return points;
  const first = points.filter(({ round }) => round === 1);
  const rest = points.filter(({ round }) => round !== 1);
  const some = (among, most) => thinned([...among.keys()], Math.max(0, most)).map((index) => among[index]);
  const kept = some(first, 2 * MOST_POINTS);
  return [...kept, ...some(rest, MOST_POINTS - kept.length)].sort((a, b) => a.rate - b.rate);
}
function capacityCurves(benchmark) {
  const { conditions, curve } = benchmark?.details ?? {};
  const found = findMetric(benchmark, CAPACITY);
  const knee = (found ?? findMetric(benchmark, CAPACITY_BOUND))?.summary.p50;
  if (knee === void 0 || !Array.isArray(conditions) || !Array.isArray(curve)) return [];
  const tried = distinctPoints(curve.filter(isPoint));
  return conditions.slice(0, MOST_CONDITIONS).flatMap((condition, at) => {
    if (!isCondition(condition) || tried.length === 0) return [];
    const points = tried.map(({ rate, holds, cause, values }) => ({
      rate,
      holds: holds === true,
      cause: CURVE_CAUSES.find((known) => known === cause),
      value: Number.isFinite(values[at]) ? Number(values[at]) : null
    }));
    return { condition, knee, isBound: !found, points };
  });
}

// src/model/timeline.ts
function isTimeline(value) {
  const { times, series } = value ?? {};
  const isSeries = (one) => typeof one?.name === "string" && Array.isArray(one.values);
  return Array.isArray(times) && times.length > 1 && times.every(Number.isFinite) && Array.isArray(series) && series.every(isSeries);
}

export {
  capacityCurves,
  isTimeline
};
