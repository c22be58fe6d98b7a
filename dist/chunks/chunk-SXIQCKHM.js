import {
  alphaForRun,
  overallVerdict,
  verdictOf,
  verdictOfMove
} from "./chunk-POD5YIZW.js";
import {
  keeps
} from "./chunk-DTZGDNE5.js";
import {
  gatesOf,
  readStatistic,
  seriesFor
} from "./chunk-KP3RUXYE.js";
import {
  CAPACITY,
  CAPACITY_BOUND,
  CAPACITY_RESOLUTION
} from "./chunk-MIO257XD.js";
import {
  REPORT_SCHEMA
} from "./chunk-MT2JSGD7.js";
import {
  UNKNOWN_TESTBED,
  centralStatistic,
  distributionOf,
  findMetric
} from "./chunk-EDKGT7US.js";
import {
  caution,
  info
} from "./chunk-SBQJQ7A4.js";
import {
  counted,
  formatValue,
  normalise,
  unitFits
} from "./chunk-QNODW7UM.js";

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
function compareBenchmark(benchmark, evidence, alpha, judging) {
  const gates = gatesOf(benchmark);
  if (benchmark.state === "failed") return [without(benchmark, gates[0] ?? { metric: "latency" }, "failed")];
  return gates.map((gate) => {
    const series = seriesFor(benchmark, gate, judging.threshold);
    if (!series)
      return rowForBound(benchmark, gate) ?? without(benchmark, gate, "missing", [
        caution("gate-not-measured", "This gate names a value that was not measured.")
      ]);
    const { verdict, base = null, change, notes, ...support } = evidence.judge(series, alpha);
    const { metric, statistic, head, threshold } = series;
    const undirected = metric.better === "unknown" && verdict === "inconclusive";
    return {
      benchmark: benchmark.name,
      metric: metric.name,
      statistic,
      unit: metric.unit,
      base,
      head,
      change,
      threshold,
      verdict,
      ...support,
      notes: [
        ...notes,
        ...tailNotes(series),
        ...undirected ? [info("direction-unknown", "Whether lower or higher is better is not known.")] : []
      ]
    };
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
  if (run.partial || !latest) return [];
  const present = new Set(run.benchmarks.map(({ name }) => name));
  return latest.benchmarks.filter((earlier) => earlier.state === "ok" && !present.has(earlier.name) && !wasSkipped(run, earlier)).flatMap((benchmark) => gatesOf(benchmark).map((gate) => without(benchmark, gate, "missing")));
}
function withComparisons(report, comparisons) {
  return { ...report, verdict: overallVerdict({ ...report, comparisons }), comparisons };
}
function comparisonsOf(run, evidence, alpha, judging = {}) {
  return [
    ...run.benchmarks.flatMap((benchmark) => compareBenchmark(benchmark, evidence, alpha, judging)),
    ...missingFrom(run, evidence.latest),
    ...skippedIn(run)
  ];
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
  const comparisons = comparisonsOf(run, evidence, alphaForRun(run), judging);
  const limits = run.benchmarks.flatMap(checkLimits);
  return {
    schema: REPORT_SCHEMA,
    verdict: overallVerdict({ run, comparisons, limits }),
    run,
    baseline: evidence.info,
    comparisons,
    limits,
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

// src/verdict/observations.ts
var RECENT_VALUES = 12;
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
    return metric.unit === series.metric.unit ? void 0 : `The unit was ${metric.unit}, and is now ${series.metric.unit}.`;
  }
};

// src/stats/interval.ts
function stretchedTo(estimate, { low, high }) {
  return { estimate, low: Math.min(low, estimate), high: Math.max(high, estimate) };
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

export {
  judgeByStoredBound,
  judgeCapacityPairs,
  checkLimits,
  without,
  withComparisons,
  comparisonsOf,
  buildReport,
  stretchedTo,
  isCountOrSize,
  isExact,
  judgeExactly,
  scaleFor,
  recentValues,
  Observations
};
