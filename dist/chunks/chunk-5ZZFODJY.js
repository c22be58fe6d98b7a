import {
  groupBy
} from "./chunk-M5CVIPGK.js";

// src/trend/commit-line.ts
var MAIN_BRANCHES = ["main", "master"];
function chooseBranch(runs, jobBranch) {
  const names = runs.flatMap(({ branch }) => branch ?? []);
  if (jobBranch !== void 0 && names.includes(jobBranch)) return jobBranch;
  const [busiest] = [...groupBy(names, (name) => name)].sort(([, a], [, b]) => b.length - a.length);
  return names.findLast((name) => MAIN_BRANCHES.includes(name)) ?? busiest?.[0];
}
function inCommitOrder(runs) {
  const waiting = new Map(
    [...groupBy(runs, ({ commit, id }) => commit ?? id)].map(([key, own]) => {
      const time = Date.parse(own.find(({ committedAt }) => committedAt)?.committedAt ?? own[0]?.startedAt ?? "");
      const parents = own.flatMap((run) => run.parents.split(" "));
      return [key, { key, time, parents, own }];
    })
  );
  const points = [];
  for (const oldest of [...waiting.values()].sort((a, b) => a.time - b.time)) {
    const path = waiting.delete(oldest.key) ? [oldest] : [];
    for (let entry = path.at(-1); entry; entry = path.at(-1)) {
      const [parent] = entry.parents.flatMap((key2) => waiting.get(key2) ?? []);
      if (parent) {
        waiting.delete(parent.key);
        path.push(parent);
        continue;
      }
      const { key, time, own } = entry;
      points.push({
        key,
        commit: own[0]?.commit ?? null,
        date: new Date(time).toISOString(),
        runs: own.map(({ id }) => id)
      });
      path.pop();
    }
  }
  return points;
}

export {
  chooseBranch,
  inCommitOrder
};
