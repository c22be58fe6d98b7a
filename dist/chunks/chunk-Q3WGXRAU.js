import {
  overallVerdict,
  verdictOf,
  verdictOfMove
} from "./chunk-4HKO262C.js";
import {
  normalCritical,
  studentCritical
} from "./chunk-QRXIT3GK.js";
import {
  compareSeries,
  findLevels,
  readStatistic,
  seriesFor
} from "./chunk-JFYYYABV.js";
import {
  rootMeanSquare,
  standardDeviation
} from "./chunk-6PD7TWAJ.js";
import {
  CAPACITY,
  CAPACITY_BOUND,
  CAPACITY_RESOLUTION
} from "./chunk-MIO257XD.js";
import {
  COMPARED_ANSWERS,
  OPENING_BYTES
} from "./chunk-OTH35Y5E.js";
import {
  DEFAULT_THRESHOLD,
  gatesOf,
  isCoveredBy,
  isTail,
  keeps
} from "./chunk-PIOBKB4T.js";
import {
  TOTAL_CPU_TIME,
  cpuMetricOf
} from "./chunk-OUPQN6XV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  UNKNOWN_TESTBED,
  centralStatistic,
  distributionOf,
  findMetric,
  wholeOf
} from "./chunk-X6YAAE4T.js";
import {
  LARGE_CHANGE,
  REPORT_SCHEMA
} from "./chunk-3MMEZVPH.js";
import {
  medianOf
} from "./chunk-E2NOL2PG.js";
import {
  SERVER,
  servicesOf
} from "./chunk-3ORVKH6F.js";
import {
  caution,
  info
} from "./chunk-SBQJQ7A4.js";
import {
  counted,
  formatPercent,
  formatSignedPercent,
  formatValue,
  isTimeOrRate,
  normalise,
  unitFits
} from "./chunk-COGMZJGP.js";

// src/verdict/capacity.ts
function boundOf(benchmark) {
  return findMetric(benchmark, CAPACITY_BOUND);
}
function boundNote(side, { summary, unit }, consequence) {
  const bound = formatValue(summary.p50 ?? 0, unit);
  return caution("capacity-bound", `${side} capacity is known only to be at least ${bound}, so ${consequence}.`);
}
function rowForBound(benchmark, { metric, statistic = "p50" }) {
  const bound = metric === CAPACITY ? boundOf(benchmark) : void 0;
  if (!bound) return void 0;
  const values = { unit: bound.unit, base: null, head: null };
  const notes = [boundNote("The", bound, "it is not compared")];
  return { benchmark: benchmark.name, metric, statistic, ...values, verdict: "inconclusive", notes };
}
function boundThatKeeps(benchmark, limit) {
  const bound = limit.metric === CAPACITY && limit.operator[0] === ">" ? boundOf(benchmark) : void 0;
  return bound && keeps(limit, bound.summary[limit.statistic ?? "p50"] ?? null) ? bound : void 0;
}
function judgeByStoredBound(series, latest) {
  const { metric, benchmark, head, threshold } = series;
  const bound = metric.name === CAPACITY && latest?.workload === benchmark.workload ? boundOf(latest) : void 0;
  if (!bound) return void 0;
  const suspect = head < (bound.summary.p50 ?? 0) * (1 - threshold) || void 0;
  return { verdict: "inconclusive", suspect, notes: [boundNote("The baseline's", bound, "the change is not known")] };
}
function atResolution({ threshold, metric }, finding) {
  if (!finding.change) return finding;
  const { estimate, low, high } = finding.change;
  const margin = (1 + estimate) * CAPACITY_RESOLUTION;
  const change = { estimate, low: Math.min(low, estimate - margin), high: Math.max(high, estimate + margin) };
  return { ...finding, change, verdict: verdictOf(change, threshold, metric.better) };
}
function withBoundAsCapacity(benchmark) {
  const bound = boundOf(benchmark);
  if (!bound || findMetric(benchmark, CAPACITY)) return benchmark;
  return { ...benchmark, metrics: [{ ...bound, name: CAPACITY }] };
}
function judgeCapacityPairs(series, result, judge) {
  const finding = atResolution(series, judge(result));
  const bound = boundOf(result.base);
  if (!result.base || !bound || !["inconclusive", "new"].includes(finding.verdict)) return finding;
  const pairs = result.pairs.map((pair) => ({ ...pair, base: withBoundAsCapacity(pair.base) }));
  const least = atResolution(series, judge({ ...result, pairs, base: withBoundAsCapacity(result.base) }));
  if (least.verdict === "regressed")
    return {
      ...least,
      standardError: void 0,
      notes: [boundNote("In some rounds the base's", bound, "the loss may be larger")]
    };
  const note = boundNote("In some rounds the base's", bound, "those are not compared");
  return { ...finding, verdict: "inconclusive", notes: [note, ...finding.change ? finding.notes : []] };
}

// src/verdict/limits.ts
function checkLimits(benchmark) {
  if (benchmark.state === "failed") return [];
  return (benchmark.policy?.limits ?? []).map((limit) => {
    const metric = findMetric(benchmark, limit.metric) ?? boundThatKeeps(benchmark, limit);
    if (!metric || !unitFits({ value: limit.bound, unit: limit.unit }, metric.unit)) {
      return { ...limit, benchmark: benchmark.name, value: null, passed: false };
    }
    const statistic = limit.statistic ?? centralStatistic(metric.summary);
    const value = metric.summary[statistic] ?? null;
    const passed = keeps(limit, value);
    return { ...limit, benchmark: benchmark.name, statistic, unit: metric.unit, value, passed };
  });
}

// src/stats/prediction.ts
var ASSUMED_NOISE = 0.12;
var RUNS_FOR_OWN_NOISE = 10;
var ASSUMED_FREEDOM = 6;
var NEARLY_DOUBLE = Math.log(1.8);
var RUNS_PER_OUTLIER = 32;
var HEADROOM = 1.5;
function varianceTowards(sign, residuals, freedom) {
  let squares = 0;
  let fourths = 0;
  for (const residual of residuals) {
    const square = residual * residual;
    squares += square;
    if (residual * sign > 0) fourths += square * square;
  }
  return freedom > 0 ? Math.max(squares / freedom, Math.sqrt(2 * fourths / 3 / freedom)) : 0;
}
function noiseMargins({ stretches, levelRuns, resolution }, assumedNoise = ASSUMED_NOISE) {
  const residuals = [];
  for (const stretch of stretches) {
    const level = medianOf(stretch);
    for (const value of stretch) residuals.push(value - level);
  }
  const sizes = new Float64Array(residuals.map(Math.abs)).sort().reverse();
  const ceiling = HEADROOM * (sizes[Math.round(sizes.length / RUNS_PER_OUTLIER)] ?? 0);
  const pulledIn = residuals.map((residual) => Math.min(Math.max(residual, -ceiling), ceiling));
  const freedom = residuals.length - stretches.length;
  const [below, above] = [varianceTowards(-1, pulledIn, freedom), varianceTowards(1, pulledIn, freedom)];
  const assumedShare = Math.max(0, (RUNS_FOR_OWN_NOISE - residuals.length) / (RUNS_FOR_OWN_NOISE - 1));
  const withLevel = 1 + (levelRuns > 2 ? Math.PI / 2 : 1) / levelRuns;
  const widest = Math.max(NEARLY_DOUBLE, HEADROOM * (sizes[Math.max(2, Math.floor(sizes.length / 10))] ?? 0));
  return (alpha) => {
    const assumed = assumedShare * (normalCritical(alpha) * assumedNoise) ** 2;
    const critical = studentCritical(alpha, freedom + ASSUMED_FREEDOM);
    const rounding = critical * resolution / 2;
    const marginOf = (variance) => {
      const measured = (1 - assumedShare) * critical ** 2 * variance;
      return Math.min(Math.sqrt(withLevel * Math.max(assumed + measured, rounding ** 2)), widest);
    };
    return { below: marginOf(below), above: marginOf(above) };
  };
}
function resolutionOf(values) {
  let finest = Number.POSITIVE_INFINITY;
  for (const value of values) {
    if (value === 0 || Math.abs(value) >= finest * 1e11) continue;
    const [digits = "", exponent] = Math.abs(value).toExponential(11).split("e");
    finest = Math.min(finest, 10 ** (Number(exponent) - (digits.replace(/0+$/, "").length - 2)));
  }
  return Number.isFinite(finest) ? finest : 0;
}

// src/verdict/guards.ts
var RATES = ["throughput", "output_throughput"];
var CPU_TIMES = ["cpu_time", "server_cpu_time", TOTAL_CPU_TIME];
var SIZES = ["peak_memory", "server_peak_memory"];
var LEAST_MEMORY_BYTES = 1e6;
var TAILED = ["latency", "ttft"];
var TAILS = [
  ["p99", 500],
  ["p95", 100]
];
function guardsOf(benchmark) {
  if (benchmark.state === "failed" || benchmark.details?.curve) return [];
  const tails = TAILED.flatMap((metric) => {
    const summary = findMetric(benchmark, metric)?.summary ?? {};
    const [statistic] = TAILS.find(([tail, needed]) => tail in summary && (summary.n ?? needed) >= needed) ?? [];
    return statistic ? { metric, statistic } : [];
  });
  const gates = gatesOf(benchmark);
  const [total, ofServer] = [TOTAL_CPU_TIME, "server_cpu_time"].map((name) => findMetric(benchmark, name)?.summary.p50);
  return [...[...RATES, ...CPU_TIMES, ...SIZES].map((metric) => ({ metric })), ...tails].filter((guard) => !gates.some((gate) => gate.metric === guard.metric && (isTail(gate) || !isTail(guard)))).filter(({ metric }) => metric !== TOTAL_CPU_TIME || total !== ofServer).filter((guard) => !isCoveredBy(benchmark.policy?.off, guard)).map((guard) => ({ ...guard, threshold: LARGE_CHANGE }));
}
function knowsNoise(guard, { pairs, recent = [] }) {
  return pairs !== void 0 || recent.length > RUNS_FOR_OWN_NOISE || !(isTail(guard) || CPU_TIMES.includes(guard.metric));
}
function isFar({ change }) {
  return change !== void 0 && (change.low > LARGE_CHANGE || change.high < -LARGE_CHANGE);
}
function judgeGuards(benchmark, evidence) {
  return guardsOf(benchmark).flatMap((guard) => {
    const series = seriesFor(benchmark, guard);
    if (!series) return [];
    const found = compareSeries(series, evidence.judge(series));
    const { verdict } = found;
    if (verdict !== "regressed") return verdict === "improved" ? { ...found, verdict: "unchanged" } : found;
    const key = guard.statistic ? `${guard.metric}.${guard.statistic}` : guard.metric;
    const note = info(
      "guard",
      `Throughput, tail latency, CPU time and peak memory may not get over 25% worse. To change that, give it a threshold under "gate", or switch it off with \`gate: { ${key}: off }\`.`
    );
    if (isFar(found) && knowsNoise(guard, found)) return { ...found, notes: [note, ...found.notes] };
    return { ...found, verdict: "inconclusive", suspect: true, possible: isFar(found) || void 0 };
  });
}
function guardsBeside(gated, benchmark, evidence) {
  const isOfSameWork = ({ benchmark: name }) => [benchmark.name, benchmark.entry].includes(name) || benchmark.workload !== void 0 && name.startsWith(`${benchmark.name}/`);
  const isSlower = gated.some((each) => isOfSameWork(each) && each.verdict === "regressed" && isTimeOrRate(each.unit));
  return judgeGuards(benchmark, evidence).filter(({ metric }) => !isSlower || SIZES.includes(metric));
}
function isShown(guard) {
  return guard.verdict === "regressed" || guard.possible === true && isFar(guard);
}
function isMemoryChange(guard) {
  const { metric, base, change } = guard;
  if (!SIZES.includes(metric) || !base || !change || isShown(guard)) return false;
  const proved = Math.max(change.low, -change.high);
  return proved > DEFAULT_THRESHOLD && proved * base > LEAST_MEMORY_BYTES;
}

// src/verdict/parts.ts
var MOST_PARTS = 20;
function withParts(total, head, base = []) {
  const { benchmark: whole, metric, statistic, verdict } = total;
  if (verdict !== "regressed" && verdict !== "improved") return total;
  const amountOf = (result) => findMetric(result, metric)?.summary[statistic] ?? null;
  if (amountOf(base.find(({ name }) => name === whole)) !== total.base) return total;
  const partsIn = (results) => new Map(results.filter((each) => wholeOf(each) === whole).map((each) => [each.name.slice(whole.length + 1), each]));
  const [before, after] = [partsIn(base), partsIn(head)];
  const moveOf = (part) => Math.abs((part.head ?? 0) - (part.base ?? 0));
  const parts = [.../* @__PURE__ */ new Set([...after.keys(), ...before.keys()])].map((name) => ({ name, base: amountOf(before.get(name)), head: amountOf(after.get(name)) })).filter((part) => moveOf(part) > 0).sort((a, b) => moveOf(b) - moveOf(a));
  return parts.length > 0 ? { ...total, parts: parts.slice(0, MOST_PARTS) } : total;
}

// src/verdict/slower-services.ts
function slowerIn(result, evidence) {
  const services = servicesOf(result);
  const grown = (services.length > 0 ? [SERVER, ...services] : []).flatMap((name) => {
    const series = seriesFor(result, { metric: cpuMetricOf(name), threshold: DEFAULT_THRESHOLD });
    const found = series && compareSeries(series, evidence.judge(series));
    if (found?.verdict !== "regressed" || found.base === null || found.head === null) return [];
    return { name, base: found.base, head: found.head };
  });
  const added = ({ base, head }) => head - base;
  const total = findMetric(result, TOTAL_CPU_TIME)?.summary.p50 ?? 0;
  const least = DEFAULT_THRESHOLD * total;
  return grown.filter((each) => added(each) >= least).sort((a, b) => added(b) - added(a));
}
function withSlowerServices(comparisons, results, evidence) {
  const unexplained = new Set(results.filter((result) => servicesOf(result).length > 0));
  return comparisons.map((comparison) => {
    if (unexplained.size === 0 || comparison.verdict !== "regressed" || !isTimeOrRate(comparison.unit))
      return comparison;
    const { name, entry } = results.find(({ name: name2 }) => name2 === comparison.benchmark) ?? {};
    const whole = [...unexplained].find((result) => result.name === name || result.name === entry);
    const services = whole && unexplained.delete(whole) ? slowerIn(whole, evidence) : [];
    return services.length > 0 ? { ...comparison, services } : comparison;
  });
}

// src/verdict/time-and-count.ts
var TIMES = ["latency", "cpu_time"];
var MOST_OF_OTHER = 1 / 4;
function hasMoved({ verdict }) {
  return verdict === "regressed" || verdict === "improved";
}
function stayedBehind({ change }, other) {
  return !!change && Math.max(-change.low, change.high) < MOST_OF_OTHER * Math.abs(other.change?.estimate ?? 0);
}
function said({ estimate, low, high }) {
  const [middle, least, most] = [estimate, low, high].map(formatSignedPercent);
  return least === most ? `${middle}` : `${middle}, ${least} to ${most}`;
}
function remarkOn(count, time) {
  if (!count.change || !time.change) return void 0;
  if (hasMoved(time) && stayedBehind(count, time))
    return info(
      "time-without-instructions",
      `The time moved (${formatSignedPercent(time.change.estimate)}), but the instructions did not (${said(count.change)}). So the cause is not more work or less. It can be the use of memory, the layout of the code, the kernel, or waiting.`
    );
  if (!hasMoved(count) || hasMoved(time)) return void 0;
  return stayedBehind(time, count) ? info("instructions-without-time", `The instructions moved, but the time did not (${said(time.change)}).`) : info("instructions-before-time", `The time shows no sure change (${said(time.change)}).`);
}
function besideTheCount(rows, benchmark, evidence) {
  const count = rows.find(({ method }) => method === "counted");
  const latency = count && seriesFor(benchmark, { metric: "latency" });
  if (!count || !latency) return rows;
  const gated = rows.filter(({ metric }) => TIMES.includes(metric));
  const moved = gated.find(hasMoved);
  const remark = remarkOn(count, moved ?? gated[0] ?? compareSeries(latency, evidence.judge(latency)));
  return rows.map((row) => remark && row === (moved ?? count) ? { ...row, notes: [...row.notes, remark] } : row);
}

// src/verdict/build-report.ts
var FEWEST_SAMPLES_IN_TAIL = 5;
function tailNotes({ metric, statistic }) {
  const { n } = metric.summary;
  const percentile = Number(statistic.slice(1));
  if (n === void 0 || !statistic.startsWith("p") || percentile === 50) return [];
  const needed = Math.ceil(FEWEST_SAMPLES_IN_TAIL * 100 / Math.min(percentile, 100 - percentile));
  if (n >= needed) return [];
  return [
    info(
      "thin-tail",
      `With ${counted(n, "sample")}, fewer than ${FEWEST_SAMPLES_IN_TAIL} lie beyond ${statistic}, so it is unsteady. Measure at least ${needed}, or gate a percentile nearer the median.`
    )
  ];
}
function without(benchmark, gate, verdict, notes = []) {
  const metric = findMetric(benchmark, gate.metric);
  const statistic = gate.statistic ?? (metric ? centralStatistic(metric.summary) : "p50");
  const base = metric?.summary[statistic] ?? null;
  return {
    benchmark: benchmark.name,
    metric: gate.metric,
    statistic,
    unit: metric?.unit ?? "",
    base,
    head: null,
    verdict,
    notes
  };
}
function compareBenchmark(benchmark, evidence, judging) {
  const gates = gatesOf(benchmark);
  if (benchmark.state === "failed") return [without(benchmark, gates[0] ?? { metric: "latency" }, "failed")];
  return gates.map((gate) => {
    const series = seriesFor(benchmark, gate, judging.threshold);
    if (!series)
      return rowForBound(benchmark, gate) ?? without(benchmark, gate, "missing", [
        caution("gate-not-measured", "This gate names a value that was not measured.")
      ]);
    const found = compareSeries(series, evidence.judge(series));
    const undirected = series.metric.better === "unknown" && found.verdict === "inconclusive";
    const direction = undirected ? [info("direction-unknown", "Whether lower or higher is better is not known.")] : [];
    return { ...found, notes: [...found.notes, ...tailNotes(series), ...direction] };
  });
}
function wasSkipped({ skipped = [] }, { name, entry, workload }) {
  return skipped.includes(entry ?? name) || skipped.length > 0 && entry === void 0 && workload === void 0;
}
function skippedIn({ skipped = [] }) {
  const note = info("skipped", 'Skipped, because the pull request changes none of its "paths".');
  return skipped.map(
    (name) => without({ name, state: "ok", metrics: [], notes: [] }, { metric: "latency" }, "skipped", [note])
  );
}
function missingFrom(run, latest) {
  const present = new Map(run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
  return (latest?.benchmarks ?? []).flatMap((earlier) => {
    const now = present.get(earlier.name);
    const isGone = now ? now.state === "ok" && !now.policy?.gates : !run.partial && !wasSkipped(run, earlier);
    if (earlier.state !== "ok" || !isGone || wholeOf(earlier)) return [];
    const gates = gatesOf({ ...earlier, policy: (now ?? earlier).policy });
    return gates.filter(({ metric }) => !findMetric(now, metric)).map((gate) => without(earlier, gate, "missing"));
  });
}
function withComparisons(report, comparisons) {
  return { ...report, verdict: overallVerdict({ ...report, comparisons }), comparisons };
}
function comparisonsOf(run, evidence, judging = {}) {
  return [
    ...run.benchmarks.flatMap(
      (benchmark) => besideTheCount(compareBenchmark(benchmark, evidence, judging), benchmark, evidence)
    ),
    ...missingFrom(run, evidence.latest),
    ...skippedIn(run)
  ];
}
function findingsOf(run, evidence, judging) {
  const gated = comparisonsOf(run, evidence, judging).map(
    (each) => withParts(each, run.benchmarks, evidence.latest?.benchmarks)
  );
  const regressed = gated.filter(({ verdict }) => verdict === "regressed");
  const guards = run.benchmarks.flatMap((benchmark) => guardsBeside(regressed, benchmark, evidence));
  const moved = guards.filter(isMemoryChange);
  const comparisons = withSlowerServices([...gated, ...guards.filter(isShown)], run.benchmarks, evidence);
  return { comparisons, memoryChanges: moved.length > 0 ? moved : void 0 };
}
function baseMetricsOf({ benchmarks }, evidence) {
  const found = benchmarks.flatMap(
    (benchmark) => benchmark.metrics.flatMap((metric) => {
      const base = evidence.baseMetric(benchmark, metric);
      if (!base) return [];
      const distribution = metric.name === "latency" ? distributionOf(base) : void 0;
      return { benchmark: benchmark.name, metric: metric.name, summary: base.summary, distribution };
    })
  );
  return found.length > 0 ? found : void 0;
}
function buildReport(run, evidence, judging = {}) {
  const { comparisons, memoryChanges } = findingsOf(run, evidence, judging);
  const limits = run.benchmarks.flatMap(checkLimits);
  return {
    schema: REPORT_SCHEMA,
    verdict: overallVerdict({ run, comparisons, limits }),
    run,
    baseline: evidence.info,
    comparisons,
    limits,
    memoryChanges,
    notes: evidence.notes(),
    baseMetrics: baseMetricsOf(run, evidence),
    launchChanges: evidence.launchChanges?.length ? evidence.launchChanges : void 0
  };
}

// src/verdict/exact.ts
var FEWEST_AGREEING = 3;
function agreeingObservations(metrics) {
  const values = /* @__PURE__ */ new Set();
  let count = 0;
  for (const { summary } of metrics) {
    const { n = 1, p50, mean, min, max, stddev } = summary;
    if (stddev) return 0;
    for (const value of [p50 ?? mean, min, max]) if (value !== void 0) values.add(value);
    count += min !== void 0 && max !== void 0 ? n : 1;
  }
  return values.size === 1 ? count : 0;
}
function isCountOrSize({ unit }) {
  return unit.split("/").every((part) => normalise(1, part).unit !== "s");
}
function isExact(series, base, head = [series.metric]) {
  if (series.metric.exact) return true;
  return isCountOrSize(series.metric) && agreeingObservations(base) >= FEWEST_AGREEING && agreeingObservations(head) > 0;
}
function judgeExactly({ head, threshold, metric }, base) {
  if (base === 0)
    return { verdict: head === 0 ? "unchanged" : verdictOfMove(head > 0, metric.better), base, notes: [] };
  const estimate = (head - base) / Math.abs(base);
  const change = { estimate, low: estimate, high: estimate };
  return { verdict: verdictOf(change, threshold, metric.better), base, change, notes: [] };
}

// src/verdict/scale.ts
function eachEnd({ estimate, low, high }, convert) {
  return { estimate: convert(estimate), low: convert(low), high: convert(high) };
}
function findingOf({ threshold, metric }, base, change) {
  return { verdict: verdictOf(change, threshold, metric.better), base, change, notes: [] };
}
var LOGARITHMIC = {
  to: Math.log,
  judge: (series, base, move) => findingOf(series, base, eachEnd(move, Math.expm1))
};
function scaleFor(values) {
  if (values.every((value) => value > 0)) return LOGARITHMIC;
  const size = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return {
    to: (value) => value / size,
    judge(series, base, move) {
      if (base !== 0)
        return findingOf(
          series,
          base,
          eachEnd(move, (end) => end * size / Math.abs(base))
        );
      return { verdict: verdictOf(move, 0, series.metric.better), base, notes: [] };
    }
  };
}

// src/verdict/judge-history.ts
var LEVEL_ERROR_RATE = 0.5;
var SCREEN_ALPHA = 0.05;
function reachNote({ metric }, runs, { above, below }) {
  const smallest = metric.better === "higher" ? -Math.expm1(-below) : Math.expm1(above);
  return info(
    "history-too-noisy",
    `With ${counted(runs, "stored run")}, only a change of about ${formatPercent(smallest)} or more can be seen. --against measures the base in the same job, and sees smaller ones.`
  );
}
function apartNote({ metric: { unit } }, latest, level) {
  return info(
    "latest-run-apart",
    `The latest baseline run (${formatValue(latest, unit)}) stands apart from those before it (${formatValue(level, unit)}), so the base branch may have changed. The next runs of that branch will show whether it did. To find out now, use --against.`
  );
}
function levelStretches(values) {
  const { edges } = findLevels(new Float64Array(values), LEVEL_ERROR_RATE);
  return edges.slice(1).map((to, level) => values.slice(edges[level], to));
}
function around(move, { above, below }) {
  return { estimate: move, low: move - above, high: move + below };
}
function judgeByHistory(series, values, alpha, noise) {
  const all = [...noise ?? [], ...values, series.head];
  const scale = scaleFor(all);
  const stretches = levelStretches((noise ?? values).map(scale.to));
  const current = noise ? values : values.slice(-(stretches.at(-1)?.length ?? 0));
  const level = medianOf(current);
  const onlyStepped = stretches.length > 1 && stretches.every((stretch) => new Set(stretch).size === 1);
  if (onlyStepped && isCountOrSize(series.metric)) return { ...judgeExactly(series, level), assumedNoise: false };
  const resolution = scale.to(level + resolutionOf(all)) - scale.to(level);
  const marginsAt = noiseMargins({ stretches, levelRuns: current.length, resolution });
  const margins = marginsAt(alpha);
  const latest = noise ? level : current.at(-1) ?? level;
  const moveFrom = (base2) => scale.to(series.head) - scale.to(base2);
  const stray = scale.to(latest) - scale.to(level);
  const clearance = Math.min(Math.abs(stray), Math.SQRT2 * Math.max(margins.above, margins.below));
  const standsOut = Math.abs(stray) > Math.min(stray > 0 ? margins.above : margins.below, NEARLY_DOUBLE);
  const base = standsOut && Math.abs(moveFrom(latest)) < Math.abs(moveFrom(level)) ? latest : level;
  const finding = scale.judge(series, base, {
    estimate: moveFrom(base),
    low: Math.min(moveFrom(level) - margins.above, moveFrom(latest) - clearance),
    high: Math.max(moveFrom(level) + margins.below, moveFrom(latest) + clearance)
  });
  const runs = (noise ?? values).length;
  if (finding.verdict === "inconclusive") {
    finding.notes.push(standsOut ? apartNote(series, latest, level) : reachNote(series, runs, margins));
    const screen = marginsAt(SCREEN_ALPHA);
    const looksWorseThan = (value) => scale.judge(series, value, around(moveFrom(value), screen)).verdict === "regressed";
    if (looksWorseThan(level) || standsOut && looksWorseThan(latest)) finding.suspect = true;
  }
  return { ...finding, assumedNoise: runs < RUNS_FOR_OWN_NOISE };
}

// src/verdict/work.ts
var MEASURES = [
  { metric: "bytes_received", title: "response size", isAnswer: true },
  { metric: "output_tokens", title: "output length", isAnswer: true },
  { metric: "prompt_tokens", title: "prompt length", isAnswer: false }
];
var ALIKE_SHARE = 0.8;
var STANDARD_ERRORS = 4;
function isMeasureOfWork(metric) {
  return MEASURES.some((measure) => measure.metric === metric);
}
function headerBytesOf({ details }) {
  return typeof details?.headerBytes === "number" ? details.headerBytes : void 0;
}
function workDifferences(before, after) {
  return MEASURES.flatMap(({ metric, title, isAnswer }) => {
    const [was, is] = [findMetric(before, metric), findMetric(after, metric)];
    const [base, head] = [was?.summary.mean, is?.summary.mean];
    if (!was || !is || base === void 0 || head === void 0) return [];
    const headHeaders = headerBytesOf(after) ?? headerBytesOf(before) ?? 0;
    const bodies = [base - (headerBytesOf(before) ?? headHeaders), head - headHeaders];
    const isUnder = (share, pair) => Math.min(...pair) < share * Math.max(...pair);
    const bodiesDiffer = isUnder(0.5, bodies) && Math.abs(bodies[0] - bodies[1]) > 1;
    if (!isUnder(ALIKE_SHARE, [base, head]) && !bodiesDiffer) return [];
    const variance = [was, is].reduce((sum, { summary: { stddev = 0, n = 1 } }) => sum + stddev ** 2 / n, 0);
    if (Math.abs(head - base) <= STANDARD_ERRORS * Math.sqrt(variance)) return [];
    return { metric, unit: is.unit, title, base, head, hasHalved: isAnswer && bodiesDiffer && bodies[1] < bodies[0] };
  });
}

// src/verdict/observations.ts
var RECENT_VALUES = 12;
var OTHER_WORK = "The stored runs gave answers of another size, so they did different work, and cannot be compared.";
function recentValues(series, observations) {
  return [...observations.slice(1 - RECENT_VALUES).map(({ value }) => value), series.head];
}
var Observations = class {
  #head;
  #latest;
  /** Oldest first. */
  #byName = /* @__PURE__ */ new Map();
  constructor(head, runs) {
    this.#head = head;
    this.#latest = runs.at(-1);
    for (const run of runs) {
      for (const benchmark of run.benchmarks) {
        const results = this.#byName.get(benchmark.name) ?? [];
        if (results.length === 0) this.#byName.set(benchmark.name, results);
        if (results.at(-1)?.run === run) results.pop();
        results.push({ run, benchmark });
      }
    }
  }
  /** Oldest first. */
  comparable(series) {
    return this.#all(series).filter(({ obstacle }) => obstacle === void 0);
  }
  /** From the latest run in which it can be compared. */
  latestMetric(benchmark, metric) {
    const found = this.#byName.get(benchmark.name)?.findLast(({ run, benchmark: earlier }) => {
      const own = findMetric(earlier, metric.name);
      return own && this.#obstacle({ benchmark, metric }, run, earlier, own) === void 0;
    });
    return findMetric(found?.benchmark, metric.name);
  }
  /** For a series with nothing comparable: `new`, or `incomparable` with the reason. */
  explainAbsence(series) {
    const latest = this.#all(series).at(-1);
    if (latest?.obstacle) return { verdict: "incomparable", notes: [caution("incomparable", latest.obstacle)] };
    const last = this.#byName.get(series.benchmark.name)?.at(-1);
    const error = last?.run === this.#latest ? last?.benchmark.error : void 0;
    return {
      verdict: "new",
      notes: error ? [caution("failed-in-baseline", `It failed in the baseline's latest run: ${error.split("\n")[0]}`)] : []
    };
  }
  #all(series) {
    const found = [];
    for (const { run, benchmark } of this.#byName.get(series.benchmark.name) ?? []) {
      const metric = findMetric(benchmark, series.metric.name);
      const value = metric && readStatistic(metric, series.statistic);
      if (metric && value !== void 0)
        found.push({ value, metric, obstacle: this.#obstacle(series, run, benchmark, metric) });
    }
    return found;
  }
  #obstacle(series, run, benchmark, metric) {
    const ours = this.#head.testbed;
    const theirs = run.testbed;
    if (ours.id !== theirs.id && ours.id !== UNKNOWN_TESTBED && theirs.id !== UNKNOWN_TESTBED) {
      const fields = ["label", "cpu", "cores", "gpu", "arch", "os"].filter(
        (field) => ours[field] !== theirs[field]
      );
      const differences = fields.map((field) => `${field} ${theirs[field] ?? "none"}, now ${ours[field] ?? "none"}`);
      return `The baseline is from another testbed (${differences.join("; ")}).`;
    }
    if (benchmark.workload && series.benchmark.workload && benchmark.workload !== series.benchmark.workload) {
      return "The command, request or load differs from that of the baseline, so the values cannot be compared.";
    }
    const { inputs } = series.benchmark;
    if (benchmark.inputs && inputs && benchmark.inputs !== inputs)
      return "A file that it sends has other content than it had for the baseline, so the values cannot be compared.";
    if (!isMeasureOfWork(metric.name) && workDifferences(benchmark, series.benchmark).length > 0) return OTHER_WORK;
    return metric.unit === series.metric.unit ? void 0 : `The unit was ${metric.unit}, and is now ${series.metric.unit}.`;
  }
};

// src/verdict/restatements.ts
var MOST_DIFFERENCE = 0.1;
function moveTogether(first, second) {
  if (first.length !== second.length) return false;
  const apart = [1, -1].map((sign) => rootMeanSquare(first.map((move, at) => move - sign * (second[at] ?? 0))));
  return Math.min(...apart) < MOST_DIFFERENCE * standardDeviation(first);
}
function restatements(gates) {
  const distinct = /* @__PURE__ */ new Map();
  let risks = 0;
  const restated = gates.map(({ unit, metric, moves }) => {
    if (!moves) return void 0;
    const earlier = distinct.get(unit) ?? [];
    const same = earlier.find((other) => moveTogether(other.moves, moves));
    if (same) return same.metric;
    distinct.set(unit, [...earlier, { unit, metric, moves }]);
    risks++;
    return void 0;
  });
  return { restated, risks };
}

// src/stats/interval.ts
function stretchedTo(estimate, { low, high }) {
  return { estimate, low: Math.min(low, estimate), high: Math.max(high, estimate) };
}

// src/recording/answer-hashes.ts
var HASH_DIGITS = 6;
var KEPT_SIGNS = 32;
var MOST_FLIPPED_SHARE = 0.25;
function keyOfPrompt({ messages }) {
  return shortHash(messages).slice(0, HASH_DIGITS);
}
function openingOf(text) {
  return Buffer.from(text.slice(0, OPENING_BYTES)).toString("hex", 0, OPENING_BYTES);
}
function hashOf({ prompt, text = "", vector }) {
  const signs = vector?.slice(0, KEPT_SIGNS).map((value) => value < 0 ? "-" : "+");
  return signs?.join("") ?? shortHash([prompt.messages, openingOf(text)]).slice(0, HASH_DIGITS);
}
function withAnswerHashes(details, answers) {
  if (answers.length === 0) return details;
  const entries = answers.slice(0, COMPARED_ANSWERS).map((answer) => [keyOfPrompt(answer.prompt), hashOf(answer)]);
  return { ...details, answerHashes: Object.fromEntries(entries.sort()) };
}
function answerHashesOf(result) {
  const entries = Object.entries(Object(result?.details?.answerHashes));
  return new Map(entries.filter((entry) => typeof entry[1] === "string"));
}
function hashesDiffer(base, head) {
  if (!/^[+-]/.test(base) || base.length !== head.length) return base !== head;
  return [...base].filter((sign, at) => sign !== head[at]).length > MOST_FLIPPED_SHARE * base.length;
}

export {
  judgeByStoredBound,
  judgeCapacityPairs,
  ASSUMED_NOISE,
  RUNS_FOR_OWN_NOISE,
  ASSUMED_FREEDOM,
  noiseMargins,
  judgeGuards,
  guardsBeside,
  checkLimits,
  hasMoved,
  stayedBehind,
  without,
  withComparisons,
  comparisonsOf,
  buildReport,
  stretchedTo,
  FEWEST_AGREEING,
  isExact,
  judgeExactly,
  scaleFor,
  levelStretches,
  judgeByHistory,
  workDifferences,
  recentValues,
  Observations,
  restatements,
  keyOfPrompt,
  openingOf,
  withAnswerHashes,
  answerHashesOf,
  hashesDiffer
};
