import { findCommit } from './commits.ts';
import { compareView } from './compare-view.ts';
import { SERIES } from './data.ts';
import { html } from './dom.ts';
import { pageHeader } from './header.ts';
import { followKeys } from './keys.ts';
import { currentRoute, type Place, startNavigation } from './navigation.ts';
import { overview } from './overview.ts';
import { problemNote } from './parts.ts';
import { MOST_ON_A_CHART } from './related.ts';
import { hashOf, listIn, type Route } from './route.ts';
import { runView } from './run-view.ts';
import { seriesView } from './series-view.ts';
import { forgetSparks } from './spark.ts';
import { togetherView } from './together-view.ts';
import type { View } from './view.ts';

const main = html('main', { tabindex: -1 });
const header = pageHeader(() => build(currentRoute()));
let shown: { view: View; route: Route; leaving: AbortController } | undefined;

function withProblem(view: View, problem: string | undefined): View {
  view.element.prepend(html('div', {}, problemNote(problem)));
  return view;
}

function viewFor(route: Route): View {
  if (route.view === 'compare') return compareView(route);
  const ids = listIn(route.series);
  const known = ids.flatMap((id) => SERIES.get(id) ?? []);
  const lost = known.length < ids.length ? 'This page does not have the series that the link names.' : undefined;
  const crowded = known.length > MOST_ON_A_CHART ? `A chart shows the first ${MOST_ON_A_CHART} series.` : undefined;
  const [series, second] = known;
  if (!series) return withProblem(overview(route), lost);
  if (second) return withProblem(togetherView(known.slice(0, MOST_ON_A_CHART), route), lost ?? crowded);
  const found = route.commit ? findCommit(series.points, route.commit) : undefined;
  if (found?.index !== undefined) return runView(series, found.index, route);
  return withProblem(seriesView(series, route), lost ?? found?.problem);
}

function build(route: Route): void {
  shown?.leaving.abort();
  forgetSparks();
  shown = { view: viewFor(route), route, leaving: new AbortController() };
  document.title = `${shown.view.title} · Pacenote`;
  main.replaceChildren(shown.view.element);
  shown.view.start?.(shown.leaving.signal);
}

/** Gives the focus back to what had it, or else to the view. */
function restoreFocus(id: string | undefined, link: string | undefined): void {
  const links = [...main.querySelectorAll<HTMLElement>('a')];
  const same = links.find((each) => each.getAttribute('href') === link) ?? (id ? document.getElementById(id) : null);
  (same ?? main.querySelector<HTMLElement>('.chart') ?? main).focus({ preventScroll: true });
}

const withoutZoom = (route: Route): string => hashOf({ ...route, from: '', to: '', at: '' });
const screenOf = ({ view, series, commit }: Route): string => hashOf({ view, series, commit });

function show(place?: Place): void {
  const [route, before] = [currentRoute(), shown?.route];
  const [focused, scroll] = [document.activeElement, scrollY];
  header.update(route);
  if (shown?.view.update && withoutZoom(route) === withoutZoom(shown.route)) {
    shown.route = route;
    shown.view.update(route);
  } else build(route);
  const isSameScreen = before && screenOf(before) === screenOf(route);
  scrollTo(0, place?.scroll ?? (isSameScreen ? scroll : 0));
  const keepsFocus = focused?.isConnected && focused.matches('input, select, button, .chart');
  // On a first overview, Tab starts at the header.
  if (place?.link || (!keepsFocus && (before || route.series))) restoreFocus(focused?.id, place?.link);
}

document.body.prepend(header.element, main);
followKeys(main, header.search);
startNavigation(show);
