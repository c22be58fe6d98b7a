import { type BenchmarkStacks, functionKey } from '../../model/stacks.ts';
import type { CallNode } from './page-data.ts';

/** Deeper and smaller calls count towards their callers, which keeps the page small. */
const MOST_DEPTH = 200;
const LEAST_SHARE = 0.0005;

interface Branch extends Omit<CallNode, 'children'> {
  branches: Map<string, Branch>;
}

function pruned({ branches, ...own }: Branch, least: number): CallNode {
  const kept = [...branches.values()].filter(({ base, head }) => Math.max(base, head) >= least);
  return { ...own, children: kept.map((branch) => pruned(branch, least)) };
}

/** One tree that holds both sides' calls. */
export function callTree(stacks: BenchmarkStacks): CallNode {
  const root: Branch = { name: 'all', file: '', base: 0, head: 0, branches: new Map() };
  for (const side of ['base', 'head'] as const) {
    for (const { frames, amount } of stacks[side] ?? []) {
      root[side] += amount;
      let caller = root;
      for (const frame of frames.slice(0, MOST_DEPTH)) {
        const { name, file } = frame;
        const branch = caller.branches.get(functionKey(frame)) ?? { name, file, base: 0, head: 0, branches: new Map() };
        caller.branches.set(functionKey(frame), branch);
        branch[side] += amount;
        caller = branch;
      }
    }
  }
  return pruned(root, LEAST_SHARE * Math.max(root.base, root.head));
}
