import { counted, formatValue } from '../../../model/format.ts';
import { isMemory, TERMS } from '../../../model/profile-measures.ts';
import { button, type Child, html, refill } from '../../dashboard/browser/dom.ts';
import type { PageProfile, Side } from '../page-data.ts';
import { type CallNode, largest, marked, searchFor, treeOf } from '../tree.ts';
import { functionTables } from './function-table.ts';
import { Graph } from './graph.ts';
import { boxReadout, markedText } from './readout.ts';

function legendOf({ total, measure }: PageProfile): Child {
  const { more } = TERMS[measure];
  const keys = {
    more: `Proved to take ${more}`,
    leads: 'Its callers',
    less: 'Proved to take less',
    same: 'No change stands out',
  };
  const entries = total.base === null ? [] : Object.entries(keys);
  return html(
    'p',
    { class: 'legend' },
    entries.map(([tone, meaning]) => html('span', {}, html('i', { class: tone }), meaning)),
    html('span', {}, html('b', {}, 'Bold'), ' is your code'),
  );
}

function methodText({ total: { base, head }, per, repeats, profiler, measure, unit }: PageProfile): string {
  const { verb, suffix } = TERMS[measure];
  const after = `${formatValue(head, unit)}${suffix}`;
  const amount = base === null ? after : `${formatValue(base, unit)} on the base and ${after} on the head`;
  return `Each ${per} ${verb[0]} ${amount}, over ${counted(repeats, base === null ? 'repeat' : 'pair')} (profiler: ${profiler}). Callers stand above the functions that they call. Click a box to zoom, or use the arrow keys, Enter and Escape.`;
}

/** Fills `holder` with one profile, opened on the function that the report names first. */
export function showProfile(holder: HTMLElement, profile: PageProfile): Graph {
  const { functions, named, total } = profile;
  const answersForCallees = profile.withBuiltIns || isMemory(profile.measure);
  const tree = treeOf(profile);
  const readout = html('div', { class: 'readout', 'aria-live': 'polite' });
  const status = html('span', { role: 'status' });
  const graph = new Graph(tree[0], (nodes) => refill(readout, boxReadout(nodes, profile)));
  const sides = ['head', 'base'].map((side) => html('option', { value: side }, `Widths of the ${side}`));
  const sideChoice = html('select', { 'aria-label': 'Widths' }, sides);
  const searchBox = html('input', {
    type: 'search',
    placeholder: 'Search functions and files',
    'aria-label': 'Search',
  });
  const figure = html('figure', {}, graph.element, readout);
  let selected: number | undefined;

  function update(): void {
    const term = searchBox.value.trim();
    const isWanted = term === '' ? (index: number): boolean => index === selected : searchFor(term, functions);
    const subject = selected === undefined ? 'Found in' : `${functions[selected]?.name} has`;
    graph.side = sideChoice.value as Side;
    graph.marked = term === '' && selected === undefined ? undefined : marked(tree, isWanted);
    refill(status, graph.marked && markedText(subject, graph.marked, graph.side, profile));
    for (const row of holder.querySelectorAll<HTMLElement>('[data-function]'))
      row.ariaCurrent = row.dataset.function === String(selected) ? 'true' : null;
    graph.draw();
  }

  /** Of a function that grew, the call that grew most. */
  function revealMarked(): void {
    const { calls = [], ...amounts } = graph.marked ?? { base: 0, head: 0 };
    if (amounts[graph.side] === 0 && amounts.base + amounts.head > 0) {
      sideChoice.value = graph.side === 'head' ? 'base' : 'head';
      update();
    }
    const growthOf = (node: CallNode): number => {
      const { base, head } = answersForCallees ? node : node.self;
      return node.tone === 'more' && graph.side === 'head' ? head - base : 0;
    };
    const call = largest(calls, growthOf) ?? largest(calls, (node) => node[graph.side]);
    if (call) graph.reveal(call);
  }

  function select(functionIndex: number | undefined): void {
    [selected, searchBox.value] = [functionIndex, ''];
    update();
    revealMarked();
  }

  function show(functionIndex: number): void {
    select(functionIndex);
    figure.scrollIntoView({ block: 'nearest' });
  }

  sideChoice.addEventListener('change', update);
  searchBox.addEventListener('input', () => {
    selected = undefined;
    update();
  });
  searchBox.addEventListener('keydown', ({ key }) => key === 'Enter' && revealMarked());
  const causes = named.map(({ index, text }) =>
    html(
      'li',
      {},
      button(text, () => show(index)),
    ),
  );
  refill(
    holder,
    html('p', { class: 'finding' }, profile.finding),
    causes.length > 0 && html('ul', {}, causes),
    html(
      'nav',
      {},
      searchBox,
      total.base !== null && sideChoice,
      button('Reset zoom', () => graph.resetZoom()),
      status,
    ),
    figure,
    legendOf(profile),
    html('p', { class: 'method' }, methodText(profile)),
    functionTables(profile, show),
  );
  // The status line takes room, so it is filled before the graph is fitted.
  select(named[0]?.index);
  graph.fit();
  revealMarked();
  return graph;
}
