import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  counted,
  formatSignedPercent,
  formatValue
} from "./chunk-3UPWIAOM.js";
import {
  VERDICTS,
  brokenLimits,
  shortCommit,
  withVerdict
} from "./chunk-5OSLVOOU.js";

// src/model/group-by.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

// src/report/wording.ts
var NAMES_IN_A_NOTE = 5;
function failures(report) {
  return report.run.benchmarks.filter(({ state }) => state === "failed");
}
function headline(report) {
  const counts = [
    [failures(report).length, "failed benchmark"],
    [withVerdict(report, "regressed").length, "regression"],
    [brokenLimits(report).length, "broken limit"],
    [withVerdict(report, "improved").length, "improvement"]
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  if (parts.length > 0) return parts.join(", ");
  if (report.verdict === "unchanged") return "No change";
  if (report.verdict === "inconclusive") return "No clear change";
  return report.verdict === "incomparable" ? "No comparable baseline" : "No baseline yet";
}
function quietCounts(report) {
  const parts = VERDICTS.slice(VERDICTS.indexOf("inconclusive")).map((verdict) => [withVerdict(report, verdict).length, verdict]).filter(([count]) => count > 0).map(([count, verdict]) => `${count} ${verdict}`);
  return parts.length > 0 ? `${parts.join(", ")}.` : "";
}
function pairsClause({ comparisons }) {
  const counts = comparisons.flatMap(({ pairs }) => pairs ?? []).sort((a, b) => a - b);
  const [fewest, most = 0] = [counts[0], counts.at(-1)];
  if (fewest === void 0) return "";
  return `, in ${fewest === most ? "" : `${fewest} to `}${counted(most, "interleaved pair")}, from which each change is estimated`;
}
function baselineSentence(report) {
  const { baseline } = report;
  if (!baseline || report.comparisons.every(({ base }) => base === null)) return "";
  const [newest, ...older] = baseline.commits.map((commit) => `\`${shortCommit(commit)}\``);
  const at = newest ? ` at ${newest}` : "";
  if (baseline.kind === "named") return `Compared with the baseline \`${baseline.name}\`${at}.`;
  if (baseline.kind === "paired") return `Compared with ${newest} on the same runner${pairsClause(report)}.`;
  if (baseline.kind === "file") return `Compared with \`${baseline.name}\`${at}.`;
  const span = older.length > 0 ? ` of ${counted(older.length + 1, "commit")}, from ${older.at(-1)} to ${newest}` : at;
  return `Compared with ${counted(baseline.runs, "stored run")}${span}.`;
}
function metricLabel({ metric, statistic }) {
  return statistic ? `${metric} ${statistic}` : metric;
}
function valueText(value, unit) {
  return value === null || value === void 0 ? "\u2013" : formatValue(value, unit);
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
function allNotes(report) {
  const owned = [
    ...report.run.benchmarks.flatMap(({ name, notes }) => notes.map((note) => ({ owner: `\`${name}\``, note }))),
    ...report.comparisons.flatMap(
      (comparison) => comparison.notes.map((note) => ({ owner: `\`${comparison.benchmark}\` ${metricLabel(comparison)}`, note }))
    )
  ];
  const shared = [...groupBy(owned, ({ note }) => note)].map(([note, group]) => {
    const more = group.length > NAMES_IN_A_NOTE ? ` and ${group.length - NAMES_IN_A_NOTE} more` : "";
    return `${group.slice(0, NAMES_IN_A_NOTE).map(({ owner }) => owner).join(", ")}${more}: ${note}`;
  });
  return [...report.notes, ...report.run.notes, ...shared];
}

export {
  groupBy,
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
  testbedText,
  allNotes
};
