import {
  pointOf
} from "./chunk-G7T72NZ2.js";
import {
  groupsWhere,
  isAlarm
} from "./chunk-UQMVMTWY.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  medianOf
} from "./chunk-E2NOL2PG.js";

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
function isBack({ columns, chain, better, threshold }, good) {
  const value = chain ?? columns.value;
  const before = medianOf(value.slice(0, good + 1).slice(-2 * COMMITS_IN_A_LEVEL));
  const now = medianOf(value.slice(good + 1).slice(-COMMITS_IN_A_LEVEL));
  return (better === "higher" ? before - now : now - before) <= Math.abs(before) * threshold / 2;
}
function follow(mark, trend) {
  const [id = "", ...ends] = mark.split(".");
  const series = trend.series.find((one) => one.id === id || one.modelIds?.includes(id));
  const ended = trend.endings.get(series?.id ?? id);
  const ending = ended?.series.line.some(({ key }) => tag(key) === ends[1]) ? ended : void 0;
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

export {
  planIssues
};
