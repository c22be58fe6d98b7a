import flamegraph, { type FlameGraph } from 'd3-flame-graph';
import { select } from 'd3-selection';
import { formatPercent, formatValue, signed } from '../../../model/format.ts';
import type { CallNode, PageProfile } from '../page-data.ts';

/** Whose time sets the widths. */
export type Side = 'base' | 'head';

interface Readouts {
  hovered: HTMLElement;
  found: HTMLElement;
}

function labelOf({ name, file, base, head }: CallNode, hasBase: boolean, unit: string): string {
  const after = formatValue(head, unit);
  const times = hasBase ? `${formatValue(base, unit)} → ${after} (${signed(head - base, unit)})` : after;
  return `${name}${file && ` in ${file}`}: ${times}`;
}

function largestChange({ base, head, children }: CallNode): number {
  return children.reduce((most, child) => Math.max(most, largestChange(child)), Math.abs(head - base));
}

/** Red for added time and blue for saved time, the stronger the nearer it is to the largest change. */
function colourOf({ base, head }: CallNode, largest: number): string {
  const strength = largest > 0 ? Math.round((100 * Math.abs(head - base)) / largest) : 0;
  return `color-mix(in srgb, var(--${head > base ? 'slower' : 'faster'}) ${strength}%, var(--same))`;
}

export function drawGraph(
  holder: HTMLElement,
  { tree, unit, total }: PageProfile,
  side: Side,
  readouts: Readouts,
): FlameGraph<CallNode> {
  const hasBase = total.base !== null;
  // Noise alone must not get the full colour.
  const largest = hasBase ? Math.max(largestChange(tree), tree.base / 20) : 0;
  const graph = flamegraph<CallNode>()
    .width(holder.clientWidth)
    .cellHeight(20)
    .minFrameSize(0.5)
    .inverted(true)
    .sort(true)
    .transitionDuration(0)
    .resetHeightOnZoom(true)
    // A search passes the library's own wrapper of a node.
    .getValue((node) => ('data' in node ? (node.data as CallNode) : node)[side])
    .setLabelHandler(({ data }) => labelOf(data, hasBase, unit))
    .setDetailsHandler((label) => readouts.hovered.replaceChildren(label ?? ''))
    .setColorMapper(({ data, highlight }) => (highlight ? 'var(--found)' : colourOf(data, largest)))
    .setSearchMatch(({ data }, term) => term !== '' && `${data.name} ${data.file}`.toLowerCase().includes(term))
    .setSearchHandler((found, sum) => {
      const text = `Found in ${formatValue(sum, unit)}, which is ${formatPercent(sum / tree[side])} of the ${side}.`;
      readouts.found.replaceChildren(found.length > 0 ? text : 'Nothing matches.');
    });
  holder.replaceChildren();
  // The library marks the nodes that a zoom hides, so each drawing gets its own.
  graph(select(holder).datum(structuredClone(tree)));
  return graph;
}
