import {
  alarmsOf
} from "./chunk-S6RAOLXD.js";
import {
  changeText,
  intervalText,
  metricLabel
} from "./chunk-4R4FJUJX.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  counted,
  formatSignedPercent,
  formatValue
} from "./chunk-JTYNSRME.js";

// src/report/trend/wording.ts
function trendHeadline(report) {
  if (report.verdict === "new") return "Too little history for a trend";
  const alarms = alarmsOf(report).length;
  return alarms > 0 ? counted(alarms, "recent regression") : "No recent regression stands";
}
function trendCounts({ series, changes, drifts, recentCommits }) {
  const found = `${counted(changes.length, "step")} and ${counted(drifts.length, "drift")}`;
  return `Found ${found} in ${counted(series, "series", "series")}. Recent is the last ${counted(recentCommits, "measured commit")}.`;
}
function commitText(commit) {
  return commit === null ? "a run with no commit" : shortCommit(commit);
}
function dayOf({ date }) {
  return date.slice(0, 10);
}
function periodText({ since, date }) {
  return [.../* @__PURE__ */ new Set([dayOf({ date: since }), dayOf({ date })])].join(" to ");
}
function statusText({ verdict, recovered }) {
  if (verdict === "inconclusive") return "changed";
  if (!recovered) return verdict;
  return verdict === "regressed" ? "regressed, recovered" : "improved, undone";
}
function levelsText({ base, head, unit }) {
  return `${formatValue(base, unit)} \u2192 ${formatValue(head, unit)}`;
}
function paceText({ change, commits }) {
  const span = counted(commits, "commit");
  const pace = change && (1 + change.estimate) ** (1 / commits) - 1;
  return pace && Math.abs(pace) >= 5e-4 ? `${formatSignedPercent(pace)} a commit for ${span}` : `over ${span}`;
}
function changeSentence(change) {
  const parts = [metricLabel(change), levelsText(change), changeText(change), intervalText(change)];
  return `${change.benchmark}: ${parts.filter(Boolean).join(" ")}`;
}
function leaderOf(group) {
  const counts = /* @__PURE__ */ new Map();
  for (const { commit } of group) counts.set(commit, (counts.get(commit) ?? 0) + 1);
  return group.reduce(
    (best, change) => (counts.get(change.commit) ?? 0) > (counts.get(best.commit) ?? 0) ? change : best
  );
}
function isRangeWider({ range, commit, previous }) {
  return range.good !== previous || range.bad !== commit;
}

export {
  trendHeadline,
  trendCounts,
  commitText,
  dayOf,
  periodText,
  statusText,
  levelsText,
  paceText,
  changeSentence,
  leaderOf,
  isRangeWider
};
