import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readTrend
} from "./chunk-U44DFQ7X.js";
import "./chunk-QRVVXJBC.js";
import "./chunk-XTJK7HZ7.js";
import "./chunk-2BOK2B74.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-WCUI3KF2.js";
import "./chunk-QST6SKEN.js";
import "./chunk-LK3E445N.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import {
  paint,
  printError,
  printJson,
  printNote,
  printResult
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import {
  secretsIn
} from "./chunk-IAQLDBBH.js";
import "./chunk-BFZRCQYW.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError
} from "./chunk-7667IPTE.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import {
  changeSentence,
  commitText,
  dayOf,
  isRangeWider,
  leaderOf,
  paceText,
  statusText,
  trendCounts,
  trendHeadline
} from "./chunk-6LCVEXAH.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-NARALVHU.js";
import {
  sparkline
} from "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/report/trend/terminal.ts
function placeLine(leader) {
  const [from, to] = [commitText(leader.previous), commitText(leader.commit)];
  if (leader.kind === "drift") return `${dayOf(leader)} drift from ${from} to ${to}, ${paceText(leader)}`;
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

// src/commands/trend.ts
async function trendCommand(options, { token }) {
  const ci = await detectCi(token);
  if (options.issues && !ci) {
    throw new InputError(
      "--issues needs a GitHub Actions or Buildkite job, which names the repository. Leave it out here."
    );
  }
  const history = await History.open(options, ci, "read");
  const trend = await history.use((database) => readTrend(database, options, ci?.context));
  const { report } = trend;
  report.notes.unshift(...history.notes);
  if (options.json) printJson(report);
  else printResult(renderTrendText(report));
  const { notes, failures } = ci ? await (await import("./trend-publication-ONOQGGBC.js")).publishTrend(trend, ci, { ...options, token }) : { notes: [], failures: [] };
  const secrets = secretsIn({ token });
  for (const note of [...report.notes, ...notes]) printNote(secrets.scrub(note));
  for (const failure of failures) printError(secrets.scrub(failure));
  if (report.verdict === "regressed" && options.failOn !== "never") return EXIT.regression;
  return failures.length > 0 ? EXIT.storage : EXIT.passed;
}
export {
  trendCommand
};
