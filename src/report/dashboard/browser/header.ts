import { INDEX } from './data.ts';
import { html } from './dom.ts';
import { menu } from './menu.ts';
import { amend, currentRoute, go, isPinned, linkTo } from './navigation.ts';
import { FILTERS, type Route } from './route.ts';
import { themeButton } from './theme.ts';

const NAMED = [...INDEX.series, ...INDEX.failures];

export interface Header {
  element: HTMLElement;
  search: HTMLInputElement;
  update(route: Route): void;
}

function filterMenu(field: (typeof FILTERS)[number], label: string, names: Map<string, string>): HTMLSelectElement {
  const options = [...names]
    .sort(([, a], [, b]) => a.localeCompare(b))
    .map(([value, name]) => html('option', { value }, name));
  const all = html('option', { value: '' }, `All ${field}s`);
  return menu(label, [all, options], (value) => go(filtered({ [field]: value })));
}

/** A label is one choice, even where it covers several kinds of hardware. An id is shown as its hardware. */
function testbedNames(): Map<string, string> {
  const names = new Map<string, string>();
  for (const { testbed, machine } of NAMED)
    names.set(testbed, (names.get(testbed) ?? machine) === machine ? machine : testbed);
  return names;
}

/** A comparison is filtered in place. From any other view, a filter leads to the overview. */
function filtered(fields: Route): string {
  const { view, base, head } = currentRoute();
  // Commits that the reader did not choose are chosen anew, as other series may have measured others.
  return linkTo({ view, ...(view && !isPinned() && { base, head }), ...fields });
}

export function pageHeader(repaint: () => void): Header {
  const search = html('input', { type: 'search', placeholder: 'Search  ( / )', 'aria-label': 'Search' });
  const projects = new Map(NAMED.flatMap(({ project }) => (project ? [[project, project]] : [])));
  const menus = {
    project: projects.size > 0 && filterMenu('project', 'Project', projects),
    suite: filterMenu('suite', 'Suite', new Map(NAMED.map(({ suite }) => [suite, suite]))),
    testbed: filterMenu('testbed', 'Testbed', testbedNames()),
  };
  const compare = html('a', {}, 'Compare commits');

  // One search is one step of Back, however many letters it has.
  let typedInto: Route | undefined;
  search.addEventListener('input', () => {
    if (typedInto === currentRoute() && search.value) amend({ q: search.value });
    else go(filtered({ q: search.value }));
    typedInto = search.value ? currentRoute() : undefined;
  });
  search.addEventListener('change', () => {
    typedInto = undefined;
  });

  const home = html('a', { class: 'brand', href: '#' }, 'Pacenote');
  return {
    element: html('header', {}, html('div', {}, home, search, Object.values(menus), compare, themeButton(repaint))),
    search,
    update(route) {
      if (search.value !== (route.q ?? '')) search.value = route.q ?? '';
      for (const field of FILTERS) if (menus[field]) menus[field].value = route[field] ?? '';
      compare.href = linkTo({ view: 'compare' });
    },
  };
}
