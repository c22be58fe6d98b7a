import type { FlameGraph } from 'd3-flame-graph';
import { counted, formatValue } from '../../../model/format.ts';
import { profileLabel } from '../../../model/profile.ts';
import { TERMS } from '../../../model/profile-measures.ts';
import { button, html, refill } from '../../dashboard/browser/dom.ts';
import { themeButton } from '../../dashboard/browser/theme.ts';
import { type CallNode, DATA_ELEMENT, type PageProfile } from '../page-data.ts';
import { functionTable } from './function-table.ts';
import { drawGraph, type Side } from './graph.ts';
import './style.css';

const profiles: PageProfile[] = JSON.parse(document.getElementById(DATA_ELEMENT)?.textContent ?? '[]');

const benchmarkChoice = html(
  'select',
  { 'aria-label': 'Benchmark' },
  profiles.map((profile) => html('option', {}, profileLabel(profile))),
);
const sideChoice = html(
  'select',
  { 'aria-label': 'Widths' },
  ['head', 'base'].map((side) => html('option', { value: side }, `Widths of the ${side}`)),
);
const searchBox = html('input', { type: 'search', placeholder: 'Search functions and files', 'aria-label': 'Search' });
const heading = html('h1');
const summary = html('p');
const readouts = { hovered: html('p', { class: 'hovered' }), found: html('span', { role: 'status' }) };
const holder = html('div');
const table = html('div', { class: 'functions' });
let graph: FlameGraph<CallNode> | undefined;

function search(term: string): void {
  searchBox.value = term;
  graph?.search(term.toLowerCase());
  if (term === '') readouts.found.replaceChildren();
}

function summaryOf({ total: { base, head }, per, repeats, profiler, measure, unit }: PageProfile): string {
  const { verb, suffix } = TERMS[measure];
  const after = `${formatValue(head, unit)}${suffix}`;
  const amount = base === null ? after : `${formatValue(base, unit)} on the base and ${after} on the head`;
  const colours = base === null ? '' : ` Red calls ${verb[1]} more on the head, and blue ones less.`;
  return `Each ${per} ${verb[0]} ${amount}, over ${counted(repeats, base === null ? 'repeat' : 'pair')} (profiler: ${profiler}). Callers stand above the functions that they call.${colours} Click one to zoom in.`;
}

function draw(): void {
  const profile = profiles[benchmarkChoice.selectedIndex];
  if (!profile) return;
  const hasBase = profile.total.base !== null;
  sideChoice.hidden = !hasBase;
  refill(
    heading,
    `Where the ${{ s: 'time', B: 'memory', allocations: 'memory', instructions: 'work' }[profile.unit]} goes`,
  );
  refill(summary, summaryOf(profile));
  refill(table, functionTable(profile, hasBase, search));
  graph = drawGraph(holder, profile, hasBase ? (sideChoice.value as Side) : 'head', readouts);
  search(searchBox.value);
}

const controls = [benchmarkChoice, sideChoice, searchBox, button('Reset zoom', () => graph?.resetZoom())];
document.body.append(
  html(
    'header',
    {},
    heading,
    themeButton(() => {}),
  ),
  html('nav', {}, controls, readouts.found),
  html('main', {}, summary, readouts.hovered, holder, table),
);
benchmarkChoice.addEventListener('change', draw);
sideChoice.addEventListener('change', draw);
searchBox.addEventListener('input', () => search(searchBox.value));
addEventListener('resize', draw);
draw();
