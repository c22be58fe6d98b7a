import {
  paint
} from "./chunk-AMZJMNFF.js";
import {
  changeSentence,
  commitText,
  dayOf,
  isRangeWider,
  leaderOf,
  paceText,
  periodText,
  statusText,
  trendCounts,
  trendHeadline
} from "./chunk-GQXEYMRD.js";
import {
  sparkline
} from "./chunk-DRG2DBP3.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-S6RAOLXD.js";
import "./chunk-4R4FJUJX.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-BJHBIDEQ.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/trend/terminal.ts
function placeLine(leader) {
  const [from, to] = [commitText(leader.previous), commitText(leader.commit)];
  if (leader.kind === "drift") return `${periodText(leader)} drift from ${from} to ${to}, ${paceText(leader)}`;
  const { good, bad } = leader.range;
  const doubt = isRangeWider(leader) ? `, or elsewhere in ${commitText(good)}..${commitText(bad)}` : "";
  return `${dayOf(leader)} at ${to} (after ${from}${doubt}) ${leader.message ?? ""}`.trimEnd();
}
function groupLines(group, namesPlaces) {
  const rows = group.map((change) => {
    const status = `${isAlarm(change) ? "recently " : ""}${statusText(change)}`;
    const colour = isUnrecovered(change) ? "red" : change.verdict === "improved" ? "green" : "dim";
    const place = namesPlaces ? ` [${change.suite}, ${change.testbed}]` : "";
    return `  ${paint(colour, status)}: ${oneLine(`${changeSentence(change)}${place} ${sparkline(change.values)}`)}`;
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
  const namesPlaces = new Set(groups.flat().map(({ suite, testbed }) => `${suite}
${testbed}`)).size > 1;
  groups.sort((a, b) => Number(a.some(isAlarm)) - Number(b.some(isAlarm)));
  const headline = paint(report.verdict === "regressed" ? ["bold", "red"] : "bold", `${trendHeadline(report)}.`);
  return [...groups.map((group) => groupLines(group, namesPlaces)), `${headline} ${trendCounts(report)}`].join("\n\n");
}
export {
  renderTrendText
};
