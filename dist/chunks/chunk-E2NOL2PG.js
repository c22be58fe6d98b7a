// src/stats/summary.ts
function quantileOfSorted(sorted, share) {
  const rank = (sorted.length - 1) * share;
  const below = sorted[Math.floor(rank)] ?? Number.NaN;
  const above = sorted[Math.ceil(rank)] ?? Number.NaN;
  return below + (above - below) * (rank - Math.floor(rank));
}
function summariseInPlace(values) {
  values.sort();
  const at = (share) => quantileOfSorted(values, share);
  const n = values.length;
  const median = at(0.5);
  let offsets = 0;
  for (let index = 0; index < n; index++) offsets += (values[index] ?? 0) - median;
  const mean = median + offsets / n;
  let squares = 0;
  for (let index = 0; index < n; index++) squares += ((values[index] ?? 0) - mean) ** 2;
  return {
    n,
    mean,
    stddev: n > 1 ? Math.sqrt(squares / (n - 1)) : 0,
    min: at(0),
    p10: at(0.1),
    p25: at(0.25),
    p50: median,
    p75: at(0.75),
    p90: at(0.9),
    p95: at(0.95),
    p99: at(0.99),
    max: at(1)
  };
}
function summarise(values) {
  return summariseInPlace(Float64Array.from(values));
}
function thinned(values, most) {
  const length = Math.min(values.length, most);
  return Array.from({ length }, (_, index) => values[Math.floor(index * values.length / length)] ?? Number.NaN);
}
var MOST_QUANTILES = 100;
function quantilesOfSorted(sorted) {
  const length = Math.min(sorted.length, MOST_QUANTILES);
  return Array.from(
    { length },
    (_, index) => Number(sorted[Math.floor((index + 0.5) * sorted.length / length)]?.toPrecision(4))
  );
}
function medianOf(values) {
  return quantileOfSorted(new Float64Array(values).sort(), 0.5);
}
function runningSums(values) {
  const sums = new Float64Array(values.length + 1);
  for (let index = 0; index < values.length; index++) sums[index + 1] = (sums[index] ?? 0) + (values[index] ?? 0);
  return sums;
}
function meanSquare(values) {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += (values[index] ?? 0) ** 2;
  return total / values.length;
}

export {
  quantileOfSorted,
  summariseInPlace,
  summarise,
  thinned,
  quantilesOfSorted,
  medianOf,
  runningSums,
  meanSquare
};
