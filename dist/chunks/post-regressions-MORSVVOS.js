import {
  postToWebhook
} from "./chunk-BUG5U6QD.js";
import {
  planIssues
} from "./chunk-PQ247OD2.js";
import "./chunk-PTNKLLTU.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-XGWTHQIO.js";
import {
  changeSentence,
  commitText,
  isRangeWider,
  leaderOf,
  paceText
} from "./chunk-VKH6H2CL.js";
import {
  isClean
} from "./chunk-NV3KZTMJ.js";
import {
  RECEIPTS_SUITE
} from "./chunk-E4HDPB7E.js";
import {
  isForPullRequest,
  runSteps
} from "./chunk-X5UF2KKA.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-G7T72NZ2.js";
import "./chunk-7UOA5DUX.js";
import "./chunk-JFYYYABV.js";
import "./chunk-PPJ2WYWO.js";
import {
  commitUrl,
  rangeUrl
} from "./chunk-4B3Z2IN4.js";
import "./chunk-UQMVMTWY.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-SP7OA36L.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-XX6NGBJL.js";
import {
  RUN_SCHEMA,
  UNKNOWN_TESTBED
} from "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import {
  clipped,
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/history/receipts.ts
import { randomUUID } from "node:crypto";
function receiptFor(marks) {
  return {
    schema: RUN_SCHEMA,
    id: randomUUID(),
    suite: RECEIPTS_SUITE,
    commit: null,
    branch: null,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    testbed: { id: UNKNOWN_TESTBED },
    benchmarks: [],
    notes: [],
    posted: marks
  };
}
function postedMarks(database) {
  return database.headers(RECEIPTS_SUITE).filter(isClean).flatMap(({ id }) => {
    const { posted } = database.load(id);
    return Array.isArray(posted) ? posted.map(String) : [];
  });
}

// src/report/trend/slack.ts
var MOST_CHARACTERS = 4e3;
var LONGEST_LINE = 300;
var MOST_GROUPS = 10;
var MOST_ROWS = 5;
var STAND_INS = { "<": "\u2039", ">": "\u203A", "`": "'", "@": "@\u2060" };
function defused(text) {
  return oneLine(text).replace(/[<>`@]/g, (mark) => STAND_INS[mark] ?? "").replace(/&(?=(amp|lt|gt);)/g, "&amp;");
}
function code(text) {
  return `\`${clipped(defused(text).trim(), LONGEST_LINE)}\``;
}
function link(label, url) {
  return url && /^https?:\/\/[^\s<>|]+$/.test(url) ? `<${url}|${label}>` : void 0;
}
function placeOf(leader) {
  const { kind, repository, commit, range, message } = leader;
  const span = `${commitText(range.good)}..${commitText(range.bad)}`;
  const commits = link(span, rangeUrl(repository, range.good, range.bad)) ?? code(span);
  if (kind === "drift") return `A drift of ${paceText(leader)}, in ${commits}`;
  const own = link(commitText(commit), commitUrl(repository, commit)) ?? code(commitText(commit));
  return `At ${own}${message?.trim() ? ` ${code(message)}` : ""}${isRangeWider(leader) ? `, or elsewhere in ${commits}` : ""}`;
}
function groupText(group) {
  const leader = leaderOf(group);
  const rows = group.slice(0, MOST_ROWS).map((change) => `\u2022 ${code(changeSentence(change))} in ${code(change.suite)} on ${code(change.testbed)}`);
  if (group.length > MOST_ROWS) rows.push(`\u2022 and ${group.length - MOST_ROWS} more`);
  const { bisect = "" } = leader;
  return [placeOf(leader), ...rows, ...bisect && code(bisect) === `\`${bisect}\`` ? [code(bisect)] : []].join("\n");
}
function renderSlackText(groups, jobUrl) {
  const repository = /([^/]+\/[^/]+)\/?$/.exec(groups[0]?.[0]?.repository ?? "")?.[1];
  const job = link("See the job", jobUrl);
  const heading = `Pacenote found ${counted(groups.flat().length, "new regression")}${repository ? ` in ${code(repository)}` : ""}.${job ? ` ${job}.` : ""}`;
  const texts = groups.slice(0, MOST_GROUPS).map(groupText);
  for (let shown = texts.length; ; shown--) {
    const rest = groups.slice(shown).flat().length;
    const more = rest > 0 ? [`The output of \`pacenote trend\` has ${rest} more.`] : [];
    const text = [heading, ...texts.slice(0, shown), ...more].join("\n\n");
    if (text.length <= MOST_CHARACTERS || shown === 0) return text;
  }
}

// src/app/steps/post-regressions.ts
async function postRegressions(context, trend, history, { webhook, branch }, ci) {
  const reason = isForPullRequest(ci) ? "this job is for a pull request" : await history.whyReadOnly([{ commit: null, branch: branch ?? null }]);
  if (reason) return { notes: [`Nothing was posted to the webhook, because ${reason}.`], failures: [] };
  let sent = [];
  return runSteps({
    "post to the webhook": async () => {
      const { untracked } = planIssues(trend, [{ isOpen: false, marks: await history.use(postedMarks) }]);
      if (untracked.length === 0) return void 0;
      const groups = untracked.map(({ changes }) => changes);
      await postToWebhook(webhook, renderSlackText(groups, ci?.url), context);
      sent = untracked.flatMap(({ marks }) => marks);
      return `Posted ${counted(sent.length, "new regression")} to the webhook.`;
    },
    "record the post, so the next job will repeat it": async () => {
      if (sent.length > 0) await history.keep(receiptFor(sent));
      return void 0;
    }
  });
}
export {
  postRegressions
};
