import { type Document, isAlias, isCollection, isNode, isPair, type Node } from 'yaml';
import { formatValue } from '../model/format.ts';

const MOST_ALIASED_BYTES = 10e6;

/**
 * Puts the node that each alias names in its place, in one walk. The `yaml` package would search the document for each
 * alias, and limits their number but not their size. `refuse` gets the place of a fault.
 */
export function inlineAliases(document: Document, refuse: (offset: number, complaint: string) => Error): void {
  /** A node has its `bytes`, with those of its own aliases, once it has ended. */
  const anchors = new Map<string, { node: Node; bytes?: number }>();
  let aliasedBytes = 0;
  const inlined = (node: unknown): unknown => {
    if (isPair(node)) return Object.assign(node, { key: inlined(node.key), value: inlined(node.value) });
    if (!isNode(node)) return node;
    const [start = 0, end = 0] = node.range ?? [];
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (anchor?.bytes === undefined)
        throw refuse(start, `Unresolved alias *${node.source}. Define each anchor, and end it, before its alias.`);
      aliasedBytes += anchor.bytes;
      if (aliasedBytes <= MOST_ALIASED_BYTES) return anchor.node;
      throw refuse(start, `Aliases may expand to at most ${formatValue(MOST_ALIASED_BYTES, 'B')}. Use fewer.`);
    }
    const anchor: { node: Node; bytes?: number } = { node };
    if (node.anchor) anchors.set(node.anchor, anchor);
    const before = aliasedBytes;
    if (isCollection(node)) node.items = node.items.map(inlined);
    anchor.bytes = end - start + aliasedBytes - before;
    return node;
  };
  inlined(document.contents);
}
