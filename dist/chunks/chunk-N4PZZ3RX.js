import {
  NO_VALUE
} from "./chunk-OPP474BY.js";
import {
  doubtTitles
} from "./chunk-XX6NGBJL.js";
import {
  findMetric,
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  VERDICTS,
  brokenLimits,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  counted,
  formatExactPercent,
  formatPercent,
  formatSignedPercent,
  formatValue,
  isTimeOrRate
} from "./chunk-COGMZJGP.js";

// src/report/decided.ts
var FOLLOWERS = { regressed: "possible", inconclusive: "moved by layout" };
var STANDINGS = VERDICTS.flatMap((verdict) => [verdict, FOLLOWERS[verdict] ?? []].flat());
function standingOf({ verdict, possible, movedByLayout }) {
  if (movedByLayout) return "moved by layout";
  return possible ? "possible" : verdict;
}
function rankOf(comparison) {
  return STANDINGS.indexOf(standingOf(comparison));
}
function byBenchmark(comparisons) {
  return [...groupBy(comparisons, ({ benchmark }) => benchmark).values()];
}
function standingsOf({ comparisons }) {
  const counts = /* @__PURE__ */ new Map();
  for (const gates of byBenchmark(comparisons)) {
    const standing = STANDINGS[Math.min(...gates.map(rankOf))] ?? "new";
    counts.set(standing, (counts.get(standing) ?? 0) + 1);
  }
  return counts;
}
function mostSlowdownOf({ change, unit }) {
  if (!change) return Number.POSITIVE_INFINITY;
  return unit === "s" ? change.high : 1 / Math.max(0, 1 + change.low) - 1;
}
function clearedClause({ comparisons, run }) {
  const undirected = new Set(
    run.benchmarks.flatMap(
      ({ name, metrics }) => metrics.flatMap((metric) => metric.better === "unknown" ? `${name}
${metric.name}` : [])
    )
  );
  const timings = byBenchmark(
    comparisons.filter(
      ({ benchmark, metric, unit, verdict }) => isTimeOrRate(unit) && ["regressed", "improved", "unchanged", "inconclusive"].includes(verdict) && !undirected.has(`${benchmark}
${metric}`)
    )
  );
  const rest = timings.filter((gates) => gates.every(({ verdict }) => verdict !== "regressed"));
  const open = rest.map((gates) => gates.filter(({ verdict, movedByLayout }) => verdict === "inconclusive" && !movedByLayout)).filter(({ length }) => length > 0);
  if (open.length === 0) return void 0;
  const most = open.flat().reduce((largest, gate) => Math.max(largest, mostSlowdownOf(gate)), 0);
  const cleared = rest.length - open.length;
  const size = Number.isFinite(most) ? `a slowdown of up to ${formatPercent(most)}` : "a slowdown of any size";
  const place = open.length === timings.length ? "" : ` in the ${counted(open.length, "undecided one")}`;
  return `${cleared} of ${counted(timings.length, "timing")} cleared, and ${most > 0 ? size : "no slowdown"} could hide${place}`;
}

// src/report/results.ts
function resultsOf({ run, comparisons, baseMetrics = [] }) {
  const gates = groupBy(comparisons, ({ benchmark }) => benchmark);
  const base = groupBy(baseMetrics, ({ benchmark }) => benchmark);
  return run.benchmarks.map((benchmark) => ({
    benchmark,
    gates: gates.get(benchmark.name) ?? [],
    base: base.get(benchmark.name) ?? []
  }));
}

// src/report/sweep-names.ts
function atEndOfName(keys) {
  const setting = String.raw`(?:${keys})=[\d.e+-]+`;
  return new RegExp(`/(${setting}(?:/${setting})*)(?=$| [[(])`);
}
var LOAD_IN_NAME = atEndOfName("concurrency|rate");
var SETTINGS_IN_NAME = atEndOfName("(?:prompt|output|max-output)-tokens|concurrency|rate");
function curveNameOf(benchmark) {
  return benchmark.replace(LOAD_IN_NAME, "");
}

// src/report/token-rates.ts
function rateOf({ benchmark, gates, base: baseMetrics }, metric) {
  const gate = gates.find((each) => each.metric === metric && ["p50", "mean"].includes(each.statistic));
  const base = gate ? gate.base : baseMetrics.find((each) => each.metric === metric)?.summary.p50;
  const head = gate ? gate.head : findMetric(benchmark, metric)?.summary.p50;
  if (!base || !head || base < 0 || head < 0) return void 0;
  return metric === "tpot" ? { base: 1 / base, head: 1 / head, gate } : { base, head, gate };
}
function tokenRatesOf(result) {
  if (result.gates.some(({ verdict }) => verdict === "incomparable" || verdict === "failed")) return void 0;
  const speeds = [rateOf(result, "tpot"), rateOf(result, "decode_rate")];
  const oneUser = speeds.find((rate) => rate?.gate) ?? speeds[0];
  const inAll = rateOf(result, "output_throughput");
  return oneUser && inAll && { oneUser, inAll };
}
function hasProvedChange({ oneUser, inAll }) {
  return [oneUser, inAll].some(({ gate }) => gate?.verdict === "regressed" || gate?.verdict === "improved");
}

// src/report/trades.ts
var LEAST_ANSWERS_AT_ONCE = 1.5;
function batches({ oneUser, inAll }) {
  return Math.max(inAll.base / oneUser.base, inAll.head / oneUser.head) >= LEAST_ANSWERS_AT_ONCE;
}
function gainOf({ lost, oneUser, inAll }) {
  return lost === "oneUser" ? inAll : oneUser;
}
function looksWorse({ base, head, gate }) {
  return head < base * (1 - (gate?.threshold ?? 0));
}
function tradesOf(report) {
  const wrong = new Set(report.answers?.flatMap(({ differs, benchmark }) => differs ? benchmark : []));
  const losses = resultsOf(report).flatMap((result) => {
    const rates = tokenRatesOf(result);
    if (!rates || !batches(rates) || wrong.has(result.benchmark.name)) return [];
    const [lost, alsoLost] = ["oneUser", "inAll"].filter((key) => rates[key].gate?.verdict === "regressed");
    return lost && !alsoLost ? [{ ...rates, benchmark: result.benchmark.name, lost }] : [];
  });
  const alike = groupBy(losses, ({ benchmark, lost }) => `${lost} ${curveNameOf(benchmark)}`);
  return [...alike.values()].filter((loads) => loads.some((load) => gainOf(load).gate?.verdict === "improved")).flat().filter((load) => !looksWorse(gainOf(load)));
}
function isOnlyTraded(report) {
  const regressed = withVerdict(report, "regressed");
  if (regressed.length === 0) return false;
  const traded = new Set(tradesOf(report).map(({ benchmark }) => benchmark));
  return regressed.every(({ benchmark, unit }) => traded.has(benchmark) && isTimeOrRate(unit));
}

// src/report/wording.ts
function failures(report) {
  return report.run.benchmarks.filter(({ state }) => state === "failed");
}
function verdictWords(report) {
  const standings = standingsOf(report);
  const standing = (wanted) => standings.get(wanted) ?? 0;
  const counts = [
    [failures(report).length, "failed benchmark"],
    [standing("regressed"), "regression"],
    [brokenLimits(report).length, "broken limit"],
    [standing("possible"), "possible regression"],
    [standing("improved"), "improvement"]
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  if (parts.length > 0) return parts.join(", ");
  if (report.verdict === "unchanged") return "No change";
  if (report.verdict === "inconclusive") return "No clear change";
  if (report.verdict === "incomparable") return "No comparable baseline";
  if (report.verdict === "skipped") return "Nothing measured";
  const hadBase = report.baseline?.kind === "paired" || withVerdict(report, "missing").length > 0;
  return hadBase ? "Nothing compared" : "No baseline yet";
}
function isUndecided(report) {
  return report.verdict === "inconclusive" && !standingsOf(report).has("possible");
}
function memoryClause({ memoryChanges = [] }) {
  const moves = memoryChanges.map(({ change }) => change?.estimate ?? 0).sort((a, b) => b - a);
  const shown = moves.find((move) => move > 0) ?? moves.at(-1);
  return shown === void 0 ? void 0 : `peak memory ${formatSignedPercent(shown)}`;
}
function headline(report) {
  const asides = [
    doubtTitles(report.doubts).join(", "),
    isOnlyTraded(report) && "a trade",
    memoryClause(report),
    isUndecided(report) && clearedClause(report)
  ].filter(Boolean);
  return verdictWords(report) + (asides.length > 0 ? ` (${asides.join("; ")})` : "");
}
function quietCounts(report) {
  const standings = standingsOf(report);
  const parts = STANDINGS.slice(STANDINGS.indexOf("inconclusive")).flatMap(
    (verdict) => standings.has(verdict) ? `${standings.get(verdict)} ${verdict}` : []
  );
  const sentences = [parts.join(", "), !isUndecided(report) && clearedClause(report)];
  return sentences.flatMap((sentence) => sentence ? `${sentence}.` : []).join(" ");
}
function pairsClause({ comparisons }) {
  const counts = comparisons.flatMap(({ pairs, method }) => method === "soak" ? [] : pairs ?? []).sort((a, b) => a - b);
  const [fewest, most = 0] = [counts[0], counts.at(-1)];
  if (fewest === void 0) return "";
  return `, in ${fewest === most ? "" : `${fewest} to `}${counted(most, "interleaved pair")}`;
}
function methodSentence({ comparisons }) {
  return comparisons.some(({ method }) => method === "one-core") ? " CPU time was measured with both sides on one core." : "";
}
function baselineSentence(report) {
  const { baseline } = report;
  if (!baseline || report.comparisons.every(({ base }) => base === null)) return "";
  const [newest, ...older] = baseline.commits.map((commit) => `\`${shortCommit(commit)}\``);
  const at = newest ? ` at ${newest}` : "";
  if (baseline.kind === "named") return `Compared with the baseline \`${baseline.name}\`${at}.`;
  if (baseline.kind === "paired")
    return `Compared with ${newest} on the same runner${pairsClause(report)}.${methodSentence(report)}`;
  if (baseline.kind === "file") return `Compared with \`${baseline.name}\`${at}.`;
  const span = older.length > 0 ? ` of ${counted(older.length + 1, "commit")}, from ${older.at(-1)} to ${newest}` : at;
  return `Compared with ${counted(baseline.runs, "stored run")}${span}.`;
}
function metricLabel({ metric, statistic }) {
  return statistic ? `${metric} ${statistic}` : metric;
}
function valueText(value, unit) {
  return value === null || value === void 0 ? NO_VALUE : formatValue(value, unit);
}
function changeText({
  change,
  base,
  head,
  unit,
  method
}) {
  if (change) return (change.low === change.high ? formatExactPercent : formatSignedPercent)(change.estimate);
  if (base === null || head === null || base !== 0 && method !== "soak") return "";
  return head === base ? "0%" : `${head > base ? "+" : ""}${formatValue(head - base, unit)}`;
}
function intervalText({ change }) {
  if (!change || change.low === change.high) return "";
  return `(${formatSignedPercent(change.low).slice(0, -1)} to ${formatSignedPercent(change.high).slice(0, -1)})`;
}
function comparisonSentence(comparison) {
  const { base, head, unit } = comparison;
  const values = [base, head].filter((value) => value !== null).map((value) => formatValue(value, unit));
  const parts = [metricLabel(comparison), values.join(" -> "), changeText(comparison), intervalText(comparison)];
  return parts.filter(Boolean).join(" ");
}
function limitText(limit) {
  return `${metricLabel(limit)} ${limit.operator} ${formatValue(limit.bound, limit.unit)}`;
}
function limitValueText({ value, unit }) {
  return value === null ? "not measured in that unit" : formatValue(value, unit);
}
function testbedText({ label, cpu, cores, gpu, os, arch }) {
  const parts = [label, cpu, cores && counted(cores, "core"), gpu, os && `${os} ${arch}`].filter(Boolean);
  return parts.join(", ") || "unknown hardware";
}

export {
  standingOf,
  rankOf,
  resultsOf,
  LOAD_IN_NAME,
  SETTINGS_IN_NAME,
  curveNameOf,
  tokenRatesOf,
  hasProvedChange,
  tradesOf,
  failures,
  headline,
  quietCounts,
  baselineSentence,
  metricLabel,
  valueText,
  changeText,
  intervalText,
  comparisonSentence,
  limitText,
  limitValueText,
  testbedText
};
