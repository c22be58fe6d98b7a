import { profileLabel } from '../../../model/profile.ts';
import { html, refill } from '../../dashboard/browser/dom.ts';
import { themeButton } from '../../dashboard/browser/theme.ts';
import { DATA_ELEMENT, type PageProfile } from '../page-data.ts';
import type { Graph } from './graph.ts';
import { showProfile } from './profile-view.ts';
import './style.css';

const SUBJECTS = { s: 'time', B: 'memory', allocations: 'memory', instructions: 'work' };

const profiles: PageProfile[] = JSON.parse(document.getElementById(DATA_ELEMENT)?.textContent ?? '[]');
const choice = html(
  'select',
  { 'aria-label': 'Benchmark' },
  profiles.map((profile) => html('option', {}, profileLabel(profile))),
);
const [heading, main] = [html('h1'), html('main')];
let graph: Graph | undefined;

function open(): void {
  const profile = profiles[choice.selectedIndex];
  if (!profile) return;
  refill(heading, `Where the ${SUBJECTS[profile.unit]} goes`);
  graph = showProfile(main, profile);
}

document.body.append(
  html(
    'header',
    {},
    heading,
    profiles.length > 1 && choice,
    themeButton(() => {}),
  ),
  main,
);
choice.addEventListener('change', open);
addEventListener('resize', () => graph?.fit());
open();
