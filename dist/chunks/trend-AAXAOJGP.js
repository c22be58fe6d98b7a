import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readTrend
} from "./chunk-WOQO4OY7.js";
import "./chunk-WSS5I2AV.js";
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
} from "./chunk-J6YGQ6UH.js";
import "./chunk-V2MOQBBG.js";
import "./chunk-LK3E445N.js";
import {
  History,
  detectCi
} from "./chunk-KIKXOCAP.js";
import "./chunk-JA67JHML.js";
import "./chunk-SDNI4IQU.js";
import "./chunk-2LHQABY7.js";
import "./chunk-PXDGTQSA.js";
import "./chunk-LH7QSFKT.js";
import {
  paint,
  printError,
  printJson,
  printNote,
  printResult
} from "./chunk-RJVG6GVM.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-2LNQYZUE.js";
import "./chunk-MCOOWD3T.js";
import {
  secretsIn
} from "./chunk-VIJLN52O.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-NARALVHU.js";
import "./chunk-55UHA27N.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import "./chunk-AA4TE6JQ.js";
import "./chunk-JINZYOEZ.js";
import "./chunk-4N2TP5Z3.js";
import {
  sparkline
} from "./chunk-ZCGOYSO4.js";
import "./chunk-YB6ZLHNN.js";
import "./chunk-WR4L7YNA.js";
import {
  EXIT,
  InputError
} from "./chunk-GGMMQOSI.js";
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
  const { notes, failures } = ci ? await (await import("./trend-publication-3Y2P3OEG.js")).publishTrend(trend, ci, { ...options, token }) : { notes: [], failures: [] };
  const secrets = secretsIn({ token });
  for (const note of [...report.notes, ...notes]) printNote(secrets.scrub(note));
  for (const failure of failures) printError(secrets.scrub(failure));
  if (report.verdict === "regressed" && options.failOn !== "never") return EXIT.regression;
  return failures.length > 0 ? EXIT.storage : EXIT.passed;
}
export {
  trendCommand
};
