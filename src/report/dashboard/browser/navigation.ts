// Keeps the route and the browser's history in step.
import { hashOf, parseRoute, type Route } from './route.ts';

const SETTLING_MS = 100;

/** Where the reader was in a view. It belongs to the history's entry, and not in a link. */
export interface Place {
  scroll: number;
  /** The address of the link that had the focus. */
  link?: string;
}

interface Visit {
  hash: string;
  place: Place;
}

/** The lists through which the reader came to a view, as they were left. */
type Trail = Partial<Record<'overview' | 'comparison', Visit>>;

let route = parseRoute(location.hash);
let trail: Trail = {};
let pinned: string | undefined;
let show: (place?: Place) => void = () => {};
let saving: number | undefined;

export function currentRoute(): Route {
  return route;
}

/** The search and the filters carry over, unless `next` sets them. */
export function linkTo(next: Route): string {
  const { q, project, suite, testbed } = route;
  return hashOf({ q, project, suite, testbed, ...next });
}

function listOf({ view, series }: Route): keyof Trail | undefined {
  if (view === 'compare') return 'comparison';
  return series ? undefined : 'overview';
}

/** The list above the current view, and its address as the reader left it. */
export function listAbove(): { list: keyof Trail; hash: string } {
  const list = trail.comparison ? 'comparison' : 'overview';
  return { list, hash: trail[list]?.hash ?? linkTo({}) };
}

function currentPlace(): Place {
  return { scroll: scrollY, link: document.activeElement?.getAttribute('href') ?? undefined };
}

function save(): void {
  clearTimeout(saving);
  try {
    history.replaceState({ ...currentPlace(), trail }, '', hashOf(route));
  } catch {
    // Safari refuses frequent changes, as from a key that is held down. A later one catches up.
  }
}

function saveSoon(): void {
  clearTimeout(saving);
  saving = setTimeout(save, SETTLING_MS);
}

/** A step that Back undoes. */
export function go(hash: string, place?: Place): void {
  const next = parseRoute(hash);
  if (hashOf(next) === hashOf(route)) return;
  save();
  const [left, entered] = [listOf(route), listOf(next)];
  if (left) trail = { ...trail, [left]: { hash: hashOf(route), place: currentPlace() } };
  if (entered) trail = entered === 'comparison' ? { overview: trail.overview } : {};
  route = next;
  history.pushState({ scroll: 0, trail }, '', hashOf(route));
  show(place);
  saveSoon();
}

/** A step that changes only these fields. */
export function step(fields: Route): void {
  go(hashOf({ ...route, ...fields }));
}

/** A change too small to be a step of its own, such as one more letter of a search. */
export function amend(fields: Route): void {
  route = { ...route, ...fields };
  show();
  save();
  saveSoon();
}

/** Writes into the address what a view chose by itself, so that its link shows the same on a later page. */
export function pin(fields: Route, isAllDefault: boolean): void {
  route = { ...route, ...fields };
  pinned = isAllDefault ? hashOf(route) : undefined;
  history.replaceState(history.state, '', hashOf(route));
}

/** Whether the address is still as `pin` left it, with nothing that the reader chose. */
export function isPinned(): boolean {
  return pinned === hashOf(route);
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLElement>('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.getAttribute('href') ?? '', link.matches('.up') ? trail[listAbove().list]?.place : undefined);
}

/** `onRoute` draws the current route. It gets a place when the reader arrives, or returns by Back or Forward. */
export function startNavigation(onRoute: (place?: Place) => void): void {
  const arrive = (): void => {
    clearTimeout(saving);
    route = parseRoute(location.hash);
    trail = history.state?.trail ?? {};
    show(history.state ?? { scroll: 0 });
  };
  show = onRoute;
  history.scrollRestoration = 'manual';
  addEventListener('popstate', arrive);
  addEventListener('scroll', saveSoon);
  addEventListener('click', followLink);
  arrive();
}
