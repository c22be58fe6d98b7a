import {
  NO_VALUE
} from "./chunk-OPP474BY.js";
import {
  doubtTitles
} from "./chunk-AYXYOZWD.js";
import {
  VERDICTS,
  brokenLimits,
  largeSuspects,
  withVerdict
} from "./chunk-PZTVGRAX.js";
import {
  shortCommit
} from "./chunk-EDKGT7US.js";
import {
  counted,
  formatSignedPercent,
  formatValue
} from "./chunk-QNODW7UM.js";

// src/report/wording.ts
function failures(report) {
  return report.run.benchmarks.filter(({ state }) => state === "failed");
}
function verdictWords(report) {
  const counts = [
    [failures(report).length, "failed benchmark"],
    [withVerdict(report, "regressed").length, "regression"],
    [brokenLimits(report).length, "broken limit"],
    [largeSuspects(report).length, "possible regression"],
    [withVerdict(report, "improved").length, "improvement"]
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
function headline(report) {
  const titles = doubtTitles(report.doubts);
  return verdictWords(report) + (titles.length > 0 ? ` (${titles.join(", ")})` : "");
}
function quietCounts(report) {
  const parts = VERDICTS.slice(VERDICTS.indexOf("inconclusive")).map((verdict) => [withVerdict(report, verdict).length, verdict]).filter(([count]) => count > 0).map(([count, verdict]) => `${count} ${verdict}`);
  return parts.length > 0 ? `${parts.join(", ")}.` : "";
}
function pairsClause({ comparisons }) {
  const counts = comparisons.flatMap(({ pairs }) => pairs ?? []).sort((a, b) => a - b);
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
  unit
}) {
  if (change) return formatSignedPercent(change.estimate);
  if (base !== 0 || head === null) return "";
  return head === 0 ? "0%" : `${head > 0 ? "+" : ""}${formatValue(head, unit)}`;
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
