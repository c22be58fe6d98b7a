// The calls of one profile, as the page walks them. Nothing recurses, since a stack may be thousands deep.
import { type PageFunction, type PageProfile, type Side, TONES, type Tone } from './page-data.ts';

export interface CallNode extends Record<Side, number> {
  functionIndex: number;
  called: PageFunction;
  /** Without its callees. `base` and `head` include them. */
  self: Record<Side, number>;
  tone: Tone;
  depth: number;
  caller?: CallNode;
  /** By name, so that each keeps its place on both sides. */
  callees: CallNode[];
}

/** The root is first, and each comes after its caller. */
export type Tree = [CallNode, ...CallNode[]];

export function treeOf({ calls, functions }: Pick<PageProfile, 'calls' | 'functions'>): Tree {
  const nodes: CallNode[] = [];
  for (const [at, functionIndex, base, head, tone] of calls) {
    const [caller, called] = [nodes[at], functions[functionIndex] as PageFunction];
    const place = { caller, depth: caller ? caller.depth + 1 : 0, callees: [] };
    const node = { ...place, functionIndex, called, base, head, self: { base, head }, tone: TONES[tone] ?? 'same' };
    caller?.callees.push(node);
    nodes.push(node);
  }
  for (const { caller, callees, base, head } of nodes.toReversed()) {
    callees.sort((a, b) => Number(a.called.name > b.called.name) - Number(a.called.name < b.called.name));
    if (caller) [caller.base, caller.head] = [caller.base + base, caller.head + head];
  }
  return nodes as Tree;
}

/** The calls of some functions. Its amounts include their callees', and count a recursion once. */
export interface Marked extends Record<Side, number> {
  calls: Set<CallNode>;
  /** Those, and all their callers. */
  holders: Set<CallNode>;
}

export function marked(tree: Tree, isWanted: (functionIndex: number) => boolean): Marked {
  const found: Marked = { calls: new Set(), holders: new Set(), base: 0, head: 0 };
  const within = new Set<CallNode | undefined>();
  for (const node of tree.slice(1)) {
    const isMatch = isWanted(node.functionIndex);
    if (!isMatch && !within.has(node.caller)) continue;
    within.add(node);
    found.base += node.self.base;
    found.head += node.self.head;
    if (!isMatch) continue;
    found.calls.add(node);
    for (let at: CallNode | undefined = node; at && !found.holders.has(at); at = at.caller) found.holders.add(at);
  }
  return found;
}

/** Case and accents make no difference. */
export function searchFor(term: string, functions: PageFunction[]): (functionIndex: number) => boolean {
  const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = folded(term);
  const matches = functions.map(({ name, file }) => folded(`${name} ${file}`).includes(wanted));
  return (functionIndex) => matches[functionIndex] === true;
}

export function largest(nodes: Iterable<CallNode>, sizeOf: (node: CallNode) => number): CallNode | undefined {
  let best: CallNode | undefined;
  for (const node of nodes) if (sizeOf(node) > (best ? sizeOf(best) : 0)) best = node;
  return best;
}
