import {
  asset,
  dataElement,
  offlinePage
} from "./chunk-PHVFJJOZ.js";
import {
  functionKey
} from "./chunk-SUDM6T4X.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/flame-graph/call-tree.ts
var MOST_DEPTH = 200;
var LEAST_SHARE = 5e-4;
function pruned({ branches, ...own }, least) {
  const kept = [...branches.values()].filter(({ base, head }) => Math.max(base, head) >= least);
  return { ...own, children: kept.map((branch) => pruned(branch, least)) };
}
function callTree(stacks) {
  const root = { name: "all", file: "", base: 0, head: 0, branches: /* @__PURE__ */ new Map() };
  for (const side of ["base", "head"]) {
    for (const { frames, amount } of stacks[side] ?? []) {
      root[side] += amount;
      let caller = root;
      for (const frame of frames.slice(0, MOST_DEPTH)) {
        const { name, file } = frame;
        const branch = caller.branches.get(functionKey(frame)) ?? { name, file, base: 0, head: 0, branches: /* @__PURE__ */ new Map() };
        caller.branches.set(functionKey(frame), branch);
        branch[side] += amount;
        caller = branch;
      }
    }
  }
  return pruned(root, LEAST_SHARE * Math.max(root.base, root.head));
}

// src/report/flame-graph/page-data.ts
var DATA_ELEMENT = "profiles";

// src/report/flame-graph/page.ts
function renderFlameGraphs(taken) {
  const profiles = taken.map(({ profile, stacks }) => ({ ...profile, tree: callTree(stacks) }));
  const [script, style] = [asset("flame-graph/main.js"), asset("flame-graph/main.css")];
  return offlinePage([dataElement(DATA_ELEMENT, profiles)], script, style);
}
export {
  renderFlameGraphs
};
