import {
  identityOf
} from "./chunk-WEUTGKEV.js";
import {
  createClient,
  retryingServerFaults,
  statusOf
} from "./chunk-6DQOLNIU.js";
import "./chunk-26GAIX4H.js";
import "./chunk-3GJY5645.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import {
  issueTitle,
  renderEndings,
  renderIssueText
} from "./chunk-VR7M3ZOQ.js";
import "./chunk-GQXEYMRD.js";
import "./chunk-N3FERWBT.js";
import {
  pointOf
} from "./chunk-6BXNEI57.js";
import "./chunk-67FTXM3N.js";
import "./chunk-7MLJZQI4.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-NGY6SLZF.js";
import {
  groupsWhere,
  isAlarm
} from "./chunk-S6RAOLXD.js";
import "./chunk-4R4FJUJX.js";
import "./chunk-OPP474BY.js";
import "./chunk-SP7OA36L.js";
import "./chunk-JJIZLA7M.js";
import "./chunk-TCODVK5I.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import {
  medianOf
} from "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";

// src/trend/tracking.ts
var SLACK_COMMITS = 5;
var COMMITS_IN_A_LEVEL = 10;
function tag(key) {
  return /^[0-9a-f]{8}/.exec(key)?.[0] ?? shortHash(key).slice(0, 8);
}
function markOf({ series, move }) {
  return [series.id, ...[move.surelyBefore, move.surelyAfter].map((index) => tag(pointOf(series, index).key))].join(
    "."
  );
}
function isBack({ columns: { value }, better, threshold }, good) {
  const before = medianOf(value.slice(0, good + 1).slice(-2 * COMMITS_IN_A_LEVEL));
  const now = medianOf(value.slice(good + 1).slice(-COMMITS_IN_A_LEVEL));
  return (better === "higher" ? before - now : now - before) <= Math.abs(before) * threshold / 2;
}
function follow(mark, trend) {
  const [id = "", ...ends] = mark.split(".");
  const ended = trend.endings.get(id);
  const ending = ended?.series.line.some(({ key }) => tag(key) === ends[1]) ? ended : void 0;
  const series = trend.series.find((one) => one.id === id);
  const [good = -1, bad = -1] = series ? ends.map((end) => series.places.findIndex((_, index) => tag(pointOf(series, index).key) === end)) : [];
  if (!series || good < 0 || bad < 0) return { regressions: [], recovered: false, ending };
  const own = trend.found.filter((found) => found.series === series && found.change.verdict === "regressed");
  const gap = ({ move }) => Math.max(0, move.surelyBefore + 1 - bad, good + 1 - move.surelyAfter);
  const nearest = Math.min(SLACK_COMMITS, ...own.map(gap));
  const regressions = own.filter((found) => gap(found) === nearest);
  const recovered = regressions.length > 0 ? regressions.every(({ change }) => change.recovered) : isBack(series, good);
  return { regressions, recovered, ending };
}

// src/trend/issue-plan.ts
function planIssues(trend, issues) {
  const owners = /* @__PURE__ */ new Map();
  const settled = /* @__PURE__ */ new Map();
  for (const issue of issues) {
    const followed = issue.marks.map((mark) => follow(mark, trend));
    for (const { change } of followed.flatMap(({ regressions }) => regressions)) owners.set(change, issue);
    const standing = followed.filter(({ recovered }) => !recovered);
    const endings = [...new Set(standing.flatMap(({ ending }) => ending ?? []))];
    if (issue.isOpen && standing.every(({ ending }) => ending)) settled.set(issue, { issue, endings });
  }
  const marks = new Map(trend.found.map((found) => [found.change, markOf(found)]));
  const untracked = groupsWhere(trend.report, ({ verdict }) => verdict === "regressed").flatMap((group) => {
    const changes = group.filter(
      (change) => isAlarm(change) && !owners.has(change) && !trend.endings.has(change.series)
    );
    const [issue] = group.flatMap((change) => owners.get(change) ?? []);
    if (changes.length === 0) return [];
    if (issue) settled.delete(issue);
    return { changes, marks: changes.flatMap((change) => marks.get(change) ?? []), issue };
  });
  return { untracked, settled: [...settled.values()] };
}

// src/ci/forges/github/issues.ts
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
  #client;
  #place;
  #jobUrl;
  #opened = 0;
  constructor(repository, token, jobUrl) {
    this.#client = createClient(repository, token);
    this.#place = { owner: repository.owner, repo: repository.repo };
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
    const client = this.#client;
    const issues = /* @__PURE__ */ new Map();
    for (const filter of [{ creator: await identityOf(client) }, { labels: LABEL }]) {
      const found = await client.paginate(client.issues.listForRepo, {
        ...this.#place,
        ...filter,
        state: "all",
        per_page: 100
      });
      for (const { number, state, body, pull_request } of found) {
        const marks = MARKER.exec(body ?? "")?.[1]?.trim().split(" ");
        if (body && marks && !pull_request) issues.set(number, { number, isOpen: state === "open", body, marks });
      }
    }
    return [...issues.values()];
  }
  async #open({ changes, marks }) {
    const body = `${marker(marks)}
${renderIssueText(OPENING, changes, this.#jobUrl, MOST_TEXT_BYTES)}`;
    const issue = { ...this.#place, title: issueTitle(changes), body, labels: [LABEL] };
    const { data } = await this.#client.issues.create({ ...issue, request: { retries: 0 } });
    this.#opened++;
    this.done.push(`Opened issue ${data.number}.`);
  }
  async #extend({ number, body, marks, isOpen }, news) {
    if (marks.length >= MOST_MARKS) return;
    await this.#client.issues.update({
      ...this.#place,
      issue_number: number,
      body: body.replace(MARKER, marker([...marks, ...news.marks]))
    });
    marks.push(...news.marks);
    if (isOpen) await this.#comment(number, renderIssueText(JOINING, news.changes, this.#jobUrl, MOST_TEXT_BYTES));
    this.done.push(`Added ${counted(news.changes.length, "series", "series")} to issue ${number}.`);
  }
  async #close({ issue: { number }, endings }) {
    const hasRecovered = endings.length === 0;
    await this.#client.issues.update({
      ...this.#place,
      issue_number: number,
      state: "closed",
      state_reason: hasRecovered ? "completed" : "not_planned"
    });
    this.done.push(`Closed issue ${number}, ${hasRecovered ? "which has recovered" : "whose series has ended"}.`);
    await this.#comment(number, hasRecovered ? CLOSING : renderEndings(endings, MOST_TEXT_BYTES));
  }
  async #comment(number, body) {
    await this.#client.issues.createComment({ ...this.#place, issue_number: number, body, request: { retries: 0 } });
  }
};
async function keepIssues(trend, repository, token, jobUrl) {
  const keeper = new IssueKeeper(repository, token, jobUrl);
  try {
    await retryingServerFaults(repository, () => keeper.keep(trend));
    return keeper.done.join(" ") || void 0;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (status === 410) throw new Error(`${messageOf(error)}. Turn on the repository's issues, or leave out --issues.`);
    if ([401, 403, 404].includes(status)) throw new Error(`${messageOf(error)}. Give the token "issues: write".`);
    throw error;
  }
}
export {
  keepIssues
};
