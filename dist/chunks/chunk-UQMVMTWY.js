import {
  inFolder,
  shellQuote
} from "./chunk-BEKPMCH2.js";

// src/model/trend.ts
var TREND_SCHEMA = 1;
var DEFAULT_RECENT_COMMITS = 30;
function bisectCommand({ good, bad }, { flags, folder }) {
  if (good === null || bad === null) return void 0;
  return inFolder(folder, `pacenote bisect ${shellQuote(good)} ${shellQuote(bad)} ${flags}`);
}
function isUnrecovered({ verdict, recovered }) {
  return verdict === "regressed" && !recovered;
}
function isAlarm(change) {
  return isUnrecovered(change) && change.recent && !change.ended;
}
function alarmsOf({ changes, drifts }) {
  return [...changes, ...drifts].filter(isAlarm);
}
function bySeverity(a, b) {
  const size = ({ change }) => change ? Math.abs(change.estimate) : Number.MAX_VALUE;
  return Number(b.verdict === "regressed") - Number(a.verdict === "regressed") || size(b) - size(a);
}
function groupsWhere(report, test) {
  const byId = new Map(report.changes.map((change) => [change.id, change]));
  const steps = report.groups.map(({ changes }) => changes.flatMap((id) => byId.get(id) ?? []));
  return [...steps, ...report.drifts.map((drift) => [drift])].map((group) => group.filter(test)).filter((group) => group.length > 0);
}

export {
  TREND_SCHEMA,
  DEFAULT_RECENT_COMMITS,
  bisectCommand,
  isUnrecovered,
  isAlarm,
  alarmsOf,
  bySeverity,
  groupsWhere
};
