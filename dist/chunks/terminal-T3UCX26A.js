import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  paint
} from "./chunk-DZRNDMPM.js";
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
} from "./chunk-JOP575L5.js";
import {
  sparkline
} from "./chunk-37F54SRI.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-LRMCN247.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-3ABEG7L6.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-KZYV3H5H.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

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
