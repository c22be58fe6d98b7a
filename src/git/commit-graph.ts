/** The parents of each commit, children before parents. A parent that is not a key is known only by name. */
export type CommitGraph = Map<string, string[]>;

/** The arguments of git that print a graph, before the commit. */
export const LIST_GRAPH: string[] = ['rev-list', '--date-order', '--parents'];

export function parseGraph(listed: string): CommitGraph {
  const lines = listed.split('\n').map((line) => line.split(' '));
  return new Map(lines.flatMap(([commit, ...parents]) => (commit ? [[commit, parents]] : [])));
}

/** The commit and its ancestors. Those of `boundary` are included, but not followed. */
export function reachableFrom(
  commit: string,
  graph: CommitGraph,
  boundary: ReadonlySet<string> = new Set(),
): Set<string> {
  const reached = new Set([commit]);
  for (const each of reached) {
    if (!boundary.has(each)) for (const parent of graph.get(each) ?? []) reached.add(parent);
  }
  return reached;
}

/**
 * The newest commit that a branch had as its tip, and that does not descend from `commit`. That is `commit` itself if it
 * was ever the tip, and the state before the merge if it was merged in.
 */
export function tipBefore(commit: string, branch: CommitGraph): string | undefined {
  const descendants = new Set<string>();
  for (const [each, parents] of [...branch].reverse()) {
    if (parents.some((parent) => parent === commit || descendants.has(parent))) descendants.add(each);
  }
  let [tip] = branch.keys();
  while (tip !== undefined && descendants.has(tip)) tip = branch.get(tip)?.[0];
  return tip;
}
