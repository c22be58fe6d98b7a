import {
  paint
} from "./chunk-AMZJMNFF.js";
import {
  UNCONFIRMED_TEXT,
  changeSentence,
  commitText,
  dayOf,
  isRangeWider,
  jumpGroups,
  jumpText,
  leaderOf,
  paceText,
  periodText,
  statusText,
  suiteText,
  trendCounts,
  trendHeadline,
  trendOutlook
} from "./chunk-VKH6H2CL.js";
import {
  sparkline
} from "./chunk-DRG2DBP3.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-UQMVMTWY.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/trend/terminal.ts
function placeLine(leader) {
  const [from, to] = [commitText(leader.previous), commitText(leader.commit)];
  if (leader.kind === "drift") return `${periodText(leader)} drift from ${from} to ${to}, ${paceText(leader)}`;
  const { good, bad } = leader.range;
  const doubt = isRangeWider(leader) ? `, or elsewhere in ${commitText(good)}..${commitText(bad)}` : "";
  return `${dayOf(leader)} at ${to} (after ${from}${doubt}) ${leader.message ?? ""}`.trimEnd();
}
function statusOf(change) {
  const colour = isUnrecovered(change) ? "red" : change.verdict === "improved" ? "green" : "dim";
  return paint(colour, `${isAlarm(change) ? "recently " : ""}${statusText(change)}`);
}
function jumpStatusOf(jump) {
  return paint(isUnrecovered(jump) ? "yellow" : "dim", jumpText(jump));
}
function whereText(found) {
  return ` [${suiteText(found)}, ${found.testbed}]`;
}
function failureLine(failure) {
  const { benchmark, commit, error } = failure;
  const text = `${benchmark}${whereText(failure)} at ${commitText(commit)}, ${dayOf(failure)}${error ? `: ${error}` : ""}`;
  return `${paint("red", "failing")}: ${oneLine(text)}`;
}
function groupLines(group, namesPlaces, status = statusOf) {
  const rows = group.map((change) => {
    const place = namesPlaces ? whereText(change) : "";
    return `  ${status(change)}: ${oneLine(`${changeSentence(change)}${place} ${sparkline(change.values)}`)}`;
  });
  const bisect = (group.find(isAlarm) ?? group.find(isUnrecovered))?.bisect;
  return [
    paint("bold", oneLine(placeLine(leaderOf(group)))),
    ...rows,
    ...bisect ? [`  ${oneLine(bisect)}`] : []
  ].join("\n");
}
function renderTrendText(report) {
  const groups = groupsWhere(report, () => true).reverse();
  const namesPlaces = new Set([...groups.flat(), ...report.unconfirmed].map(whereText)).size > 1;
  const outlook = trendOutlook(report);
  const headline = paint(outlook.state === "regressed" ? ["bold", "red"] : "bold", `${trendHeadline(outlook)}.`);
  const linesOf = (group) => groupLines(group, namesPlaces);
  return [
    ...groups.filter((group) => !group.some(isAlarm)).map(linesOf),
    report.failing.map(failureLine).join("\n"),
    ...jumpGroups(report).reverse().map((group) => `${groupLines(group, namesPlaces, jumpStatusOf)}
  ${UNCONFIRMED_TEXT}`),
    ...groups.filter((group) => group.some(isAlarm)).map(linesOf),
    `${headline} ${trendCounts(report)}`
  ].filter(Boolean).join("\n\n");
}
export {
  renderTrendText
};
