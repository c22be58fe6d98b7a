import type { Side } from './page-data.ts';
import type { CallNode } from './tree.ts';

/** `left` and `width` are shares of the graph's width. */
export interface Box {
  /** Several where each is too narrow to draw. They then stand together, after their caller's other callees. */
  nodes: [CallNode, ...CallNode[]];
  isBundle?: boolean;
  left: number;
  width: number;
}

/** `zoomed` and its callers take the whole width. Only the rows from `first` to `last` are given. */
export function boxesOf(zoomed: CallNode, side: Side, leastWidth: number, [first, last]: [number, number]): Box[] {
  const boxes: Box[] = [{ nodes: [zoomed], left: 0, width: 1 }];
  for (const box of boxes) {
    const [{ callees, depth }] = box.nodes;
    if (box.isBundle || depth >= last) continue;
    let { left } = box;
    const narrow: CallNode[] = [];
    for (const callee of callees) {
      const width = callee[side] / zoomed[side];
      if (width >= leastWidth) {
        boxes.push({ nodes: [callee], left, width });
        left += width;
      } else if (width > 0) narrow.push(callee);
    }
    const width = narrow.reduce((sum, callee) => sum + callee[side], 0) / zoomed[side];
    if (narrow.length > 0) boxes.push({ nodes: narrow as Box['nodes'], isBundle: true, left, width });
  }
  const callers: Box[] = [];
  for (let at = zoomed.caller; at; at = at.caller) callers.push({ nodes: [at], left: 0, width: 1 });
  return [...callers.reverse(), ...boxes].filter(({ nodes: [{ depth }] }) => depth >= first && depth <= last);
}

/** The last row that has a box. */
export function deepestIn(zoomed: CallNode, side: Side, leastWidth: number): number {
  let [deepest, row] = [zoomed.depth, [zoomed]];
  for (; ; deepest++) {
    const callees = row.flatMap((node) => node.callees).filter((node) => node[side] > 0);
    if (callees.length === 0) return deepest;
    row = callees.filter((node) => node[side] / zoomed[side] >= leastWidth);
  }
}
