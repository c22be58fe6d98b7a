import {
  bySeverity,
  isAlarm,
  isUnrecovered
} from "./chunk-UQMVMTWY.js";
import {
  changeText,
  intervalText,
  metricLabel
} from "./chunk-N4PZZ3RX.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  counted,
  formatSignedPercent,
  formatValue
} from "./chunk-COGMZJGP.js";

// src/model/trend-outlook.ts
function outlookOf(findings) {
  const { changes, unconfirmed, failing, searched } = findings;
  const alarms = changes.filter(isAlarm);
  const jumps = unconfirmed.filter(isAlarm);
  const stopped = changes.filter((change) => isUnrecovered(change) && change.recent && change.ended);
  const lists = [
    ["regressed", alarms],
    ["unconfirmed", jumps],
    ["failing", failing],
    ["stopped", stopped]
  ];
  const [state = searched > 0 ? "clear" : "new"] = lists.find(([, list]) => list.length > 0) ?? [];
  return { state, alarms, jumps, failing, stopped };
}
function concernsOf({ alarms, jumps, failing, stopped }) {
  const phrases = [
    [alarms, "recent regression", ""],
    [jumps, "unconfirmed jump", ""],
    [failing, "failing benchmark", ""],
    [stopped, "regression", " in a suite that stopped"]
  ];
  return phrases.flatMap(([{ length }, noun, rest]) => length > 0 ? `${counted(length, noun)}${rest}` : []);
}

// src/report/trend/wording.ts
var UNCONFIRMED_TEXT = "An unconfirmed jump may still be noise. The next runs confirm or clear it.";
function trendOutlook({ changes, drifts, unconfirmed, failing, series }) {
  return outlookOf({ changes: [...changes, ...drifts], unconfirmed, failing, searched: series });
}
function trendHeadline(outlook) {
  if (outlook.state === "new") return "Too little history for a trend";
  if (outlook.state === "clear") return "No recent regression stands";
  return new Intl.ListFormat("en-GB").format(concernsOf(outlook));
}
function suiteText({ project, suite }) {
  return project === void 0 ? suite : `${suite} of ${project}`;
}
function jumpGroups({ unconfirmed }) {
  return [...groupBy(unconfirmed.toSorted(bySeverity), ({ commit, date }) => commit ?? date).values()];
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
function jumpText({ verdict }) {
  return `${{ regressed: "worse", improved: "better" }[verdict] ?? "changed"}, unconfirmed`;
}
function statusText({
  verdict,
  recovered,
  ended
}) {
  if (verdict === "inconclusive") return "changed";
  if (!recovered) return ended ? `${verdict}, no longer measured` : verdict;
  return verdict === "regressed" ? "regressed, recovered" : "improved, undone";
}
function levelsText({
  base,
  head,
  unit,
  chained
}) {
  return chained ? "" : `${formatValue(base, unit)} \u2192 ${formatValue(head, unit)}`;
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
  outlookOf,
  UNCONFIRMED_TEXT,
  trendOutlook,
  trendHeadline,
  suiteText,
  jumpGroups,
  trendCounts,
  commitText,
  dayOf,
  periodText,
  jumpText,
  statusText,
  levelsText,
  paceText,
  changeSentence,
  leaderOf,
  isRangeWider
};
