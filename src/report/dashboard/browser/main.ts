import { INDEX, SERIES } from './data.ts';
import { html } from './dom.ts';
import { overview } from './overview.ts';
import { currentRoute, linkTo, type Route, type View } from './route.ts';
import { runView } from './run-view.ts';
import { seriesView } from './series-view.ts';
import { themeButton } from './theme.ts';

function filter(field: 'suite' | 'testbed', label: string): HTMLSelectElement {
  const names = [...new Set(INDEX.series.map((series) => series[field]))].sort();
  const options = names.map((name) => html('option', { value: name }, name));
  return html('select', { 'aria-label': label }, html('option', { value: '' }, `All ${field}s`), options);
}

const main = html('main', { tabindex: -1 });
const search = html('input', { type: 'search', placeholder: 'Search  ( / )', 'aria-label': 'Search' });
const controls = { q: search, suite: filter('suite', 'Suite'), testbed: filter('testbed', 'Testbed') };
let leaving = new AbortController();

function viewFor(route: Route): View {
  const series = SERIES.get(route.series ?? '');
  const index = series?.indexOf(route.commit);
  if (series && index !== undefined) return runView(series, index, route);
  const view = series ? seriesView(series, route) : overview(route);
  const lost = series ? route.commit && 'commit' : route.series && 'series';
  if (lost)
    view.element.prepend(html('p', { class: 'bad' }, `This page does not have the ${lost} that the link names.`));
  return view;
}

function render(): void {
  leaving.abort();
  leaving = new AbortController();
  const route = currentRoute();
  for (const [field, control] of Object.entries(controls)) control.value = route[field as keyof Route] ?? '';
  const view = viewFor(route);
  document.title = `${view.title} · Pacenote`;
  main.replaceChildren(view.element);
  view.start?.(leaving.signal);
}

function focusView(): void {
  (main.querySelector<HTMLElement>('.chart') ?? main).focus({ preventScroll: true });
}

function onKey(event: KeyboardEvent): void {
  const links = [...main.querySelectorAll<HTMLElement>('.row, .tile')];
  const position = links.indexOf(document.activeElement as HTMLElement);
  const next = (): void => links[position + 1]?.focus();
  const keys: Record<string, () => void> =
    event.target === search
      ? { ArrowDown: next, Enter: next }
      : {
          '/': () => search.select(),
          j: next,
          k: () => links[position - 1]?.focus(),
          Escape: () => main.querySelector<HTMLElement>('nav a')?.click(),
        };
  const act = keys[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  event.preventDefault();
  act();
}

for (const [field, control] of Object.entries(controls)) {
  control.addEventListener('input', () => {
    history[currentRoute().series ? 'pushState' : 'replaceState'](null, '', linkTo({ [field]: control.value }));
    render();
  });
}
addEventListener('keydown', onKey);
addEventListener('hashchange', () => {
  render();
  scrollTo(0, 0);
  focusView();
});
const home = html('a', { class: 'brand', href: '#' }, 'Pacenote');
document.body.prepend(html('header', {}, html('div', {}, home, Object.values(controls), themeButton(render))), main);
render();
if (currentRoute().series) focusView();
