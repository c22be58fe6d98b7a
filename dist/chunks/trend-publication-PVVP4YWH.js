import {
  planIssues
} from "./chunk-PQ247OD2.js";
import {
  issueTitle,
  renderEndings,
  renderIssueText
} from "./chunk-L2S46WAA.js";
import "./chunk-VKH6H2CL.js";
import {
  keyFor,
  runSteps
} from "./chunk-X5UF2KKA.js";
import {
  retryingServerFaults,
  statusOf
} from "./chunk-KUGO3UN4.js";
import "./chunk-3GJY5645.js";
import "./chunk-G7T72NZ2.js";
import "./chunk-7UOA5DUX.js";
import "./chunk-JFYYYABV.js";
import "./chunk-PPJ2WYWO.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4B3Z2IN4.js";
import "./chunk-IZ7DCV7O.js";
import "./chunk-UQMVMTWY.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/forges/issues.ts
var LABEL = "pacenote";
var MARKER = /^<!-- pacenote-trend ((?:[0-9a-f.]+ )+)-->/;
var MOST_TEXT_BYTES = 25e3;
var MOST_MARKS = 1200;
var MOST_OPENED = 10;
var OPENING = "The benchmark history shows a regression. Pacenote closes this issue when it recovers or is no longer measured. To accept it, close the issue yourself: it is not opened again.";
var JOINING = "More series now show a regression at this commit.";
var CLOSING = "Every series of this issue is back at its earlier level.";
function marker(marks) {
  return `<!-- pacenote-trend ${marks.slice(0, MOST_MARKS).join(" ")} -->`;
}
var IssueKeeper = class {
  done = [];
  #forge;
  #jobUrl;
  #opened = 0;
  constructor(forge, jobUrl) {
    this.#forge = forge;
    this.#jobUrl = jobUrl;
  }
  async keep(trend) {
    const { untracked, settled } = planIssues(trend, await this.#list());
    for (const one of settled) await this.#close(one);
    let waiting = 0;
    for (const news of untracked) {
      if (news.issue) await this.#extend(news.issue, news);
      else if (this.#opened < MOST_OPENED) await this.#open(news);
      else waiting++;
    }
    if (waiting > 0) this.done.push(`Left ${counted(waiting, "more issue")} for the next run.`);
  }
  /** Anyone can copy a marker, but not our name or the label. The label also outlasts a change of token. */
  async #list() {
    const issues = /* @__PURE__ */ new Map();
    for (const issue of await this.#forge.issues(LABEL)) {
      const marks = MARKER.exec(issue.body)?.[1]?.trim().split(" ");
      if (marks) issues.set(issue.number, { ...issue, marks });
    }
    return [...issues.values()];
  }
  async #open({ changes, marks }) {
    const body = `${marker(marks)}
${renderIssueText(OPENING, changes, this.#jobUrl, MOST_TEXT_BYTES)}`;
    const number = await this.#forge.openIssue(issueTitle(changes), body, LABEL);
    this.#opened++;
    this.done.push(`Opened issue ${number}.`);
  }
  async #extend({ number, body, marks, isOpen }, news) {
    if (marks.length >= MOST_MARKS) return;
    await this.#forge.editIssue(number, body.replace(MARKER, marker([...marks, ...news.marks])));
    marks.push(...news.marks);
    if (isOpen)
      await this.#forge.commentOnIssue(number, renderIssueText(JOINING, news.changes, this.#jobUrl, MOST_TEXT_BYTES));
    this.done.push(`Added ${counted(news.changes.length, "series", "series")} to issue ${number}.`);
  }
  async #close({ issue: { number }, endings }) {
    const hasRecovered = endings.length === 0;
    await this.#forge.closeIssue(number, hasRecovered);
    this.done.push(`Closed issue ${number}, ${hasRecovered ? "which has recovered" : "whose series has ended"}.`);
    await this.#forge.commentOnIssue(number, hasRecovered ? CLOSING : renderEndings(endings, MOST_TEXT_BYTES));
  }
};
async function keepIssues(trend, forge, jobUrl) {
  const keeper = new IssueKeeper(forge, jobUrl);
  try {
    await retryingServerFaults(forge.signal, () => keeper.keep(trend));
    return keeper.done.join(" ") || void 0;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (status === 410) throw new Error(`${messageOf(error)}. Turn on the repository's issues, or leave out --issues.`);
    if ([401, 403, 404].includes(status))
      throw new Error(`${messageOf(error)}. Give the token ${forge.rights.issues}.`);
    throw error;
  }
}

// src/ci/trend-publication.ts
async function publishTrend(trend, ci, options) {
  const { suite, testbed, issues, json = false } = options;
  const { context, job } = ci;
  return runSteps({
    ...await ci.trendSteps?.(trend.report, { key: keyFor(["trend", suite, testbed], job), json }),
    "keep the issues": async () => {
      if (!issues) return void 0;
      if (context.pullRequest) return "The job of a pull request leaves the issues alone.";
      const forge = await ci.forge.open();
      if (!forge) throw new Error(ci.forge.lack);
      return keepIssues(trend, forge, context.url);
    }
  });
}
export {
  publishTrend
};
