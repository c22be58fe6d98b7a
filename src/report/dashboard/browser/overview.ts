import { counted, formatValue } from '../../../model/format.ts';
import { commitText, dayOf, suiteText, UNCONFIRMED_TEXT } from '../../trend/wording.ts';
import type { PageChange, PageFailure, Standing } from '../page-data.ts';
import { chartLink, isStanding, levelsOf, placeOf, sizeOf, statusOf } from './change-parts.ts';
import { INDEX, SERIES, type Series, seriesOf } from './data.ts';
import { type Child, html } from './dom.ts';
import { filterOf } from './filter.ts';
import { headlineOf } from './headline.ts';
import { projectOf } from './names.ts';
import { linkTo } from './navigation.ts';
import { nameOf } from './parts.ts';
import { MOST_ON_A_CHART, togetherLink } from './related.ts';
import type { Route } from './route.ts';
import { stateTag } from './series-state.ts';
import { shortList } from './short-list.ts';
import { spark } from './spark.ts';
import type { View } from './view.ts';

const FIRST_GROUPS = 8;
const FIRST_ROWS = 5;
const FIRST_TILES = 48;
const COMMITS_EACH_SIDE = 40;
const BY_COMMIT = 'No series has such a name. These are the changes at commits whose hash or message matches.';

function changeRow(change: PageChange): HTMLElement {
  const series = seriesOf(change);
  return html(
    'a',
    { class: 'row', href: chartLink(change) },
    nameOf(series),
    sizeOf(change),
    html(
      'span',
      { class: 'levels' },
      levelsOf(change),
      (change.unconfirmed || !isStanding(change)) && statusOf(change),
    ),
    spark(series, change.first - COMMITS_EACH_SIDE, change.last + COMMITS_EACH_SIDE),
  );
}

function groupCard(group: PageChange[]): HTMLElement {
  const change = group[0] as PageChange;
  const ends = [...new Set([change.first, change.last])].map((at) => seriesOf(change).keyAt(at));
  const name = [change.standing, ...ends].join('-').replaceAll(',', '');
  return html(
    'article',
    { class: 'card group' },
    placeOf(group),
    shortList(name, group, FIRST_ROWS, 'rows', changeRow),
  );
}

function tile(series: Series): HTMLElement {
  const { id, latest, unit, ended, failing, chained } = series.info;
  const tag = stateTag(series);
  return html(
    'a',
    { class: ended ? 'card tile ended' : 'card tile', href: linkTo({ series: id }) },
    html('span', { class: 'top' }, nameOf(series), html('span', { class: 'latest' }, formatValue(latest, unit))),
    tag && html('span', { class: `status ${failing && !ended ? 'bad' : 'muted'}` }, tag),
    chained && html('small', { class: 'chained' }, 'The value is as measured, and the line is chained.'),
    spark(series, 0, series.points.length),
  );
}

/** A benchmark that never passed has no chart to lead to. */
function failureTile(failure: PageFailure): HTMLElement {
  const { benchmark, machine, commit, series } = failure;
  const content = [
    html('span', { class: 'name' }, html('b', {}, benchmark), html('small', {}, `${suiteText(failure)} · ${machine}`)),
    html('span', { class: 'status bad' }, `Failed at ${commitText(commit)}, of ${dayOf(failure)}`),
  ];
  return series[0]
    ? html('a', { class: 'card tile', href: linkTo({ series: series[0] }) }, content)
    : html('div', { class: 'card tile', tabindex: -1 }, content);
}

function section(id: string, title: string, count: number, ...content: Child[]): Child {
  return (
    count > 0 &&
    html('section', { id }, html('h2', {}, title, ' ', html('small', {}, count.toLocaleString('en-US'))), content)
  );
}

/** What the headline speaks of. */
function scopeText(series: Series[]): string {
  const projects = [...new Set(series.map(({ info }) => projectOf(info)))].filter(Boolean);
  const days = series.map(({ newest }) => dayOf(newest)).sort();
  const live = series.filter(({ info }) => !info.ended);
  const exceptions: [number, string][] = [
    [series.length - live.length, 'ended'],
    [live.filter(({ info }) => info.failing).length, 'failing'],
    [live.filter(({ info }) => info.needs).length, 'too short to search'],
  ];
  const some = exceptions.flatMap(([count, state]) => (count > 0 ? `${count} ${state}` : [])).join(', ');
  const of = projects.length > 0 ? ` of ${projects.join(', ')}` : '';
  const recent = `Recent is the last ${counted(INDEX.recentCommits, 'measured commit')}.`;
  return `${counted(series.length, 'series', 'series')}${some && ` (${some})`}${of}, up to ${days.at(-1)}. ${recent}`;
}

export function overview(route: Route): View {
  const isKept = filterOf(route);
  const series = [...SERIES.values()].filter(({ info }) => isKept(info));
  const shown = new Set(series.map(({ info }) => info.id));
  const failures = INDEX.failures.filter((failure) => isKept(failure) || failure.series.some((id) => shown.has(id)));
  // A search for a benchmark must not bring up another's regression, whose commit happens to mention it.
  const isByCommit = series.length + failures.length === 0;
  const isChangeKept = (change: PageChange): boolean => {
    const { key, message = '' } = seriesOf(change).point(change.first);
    return isByCommit ? isKept(seriesOf(change).info, `${key} ${message}`) : shown.has(change.series);
  };
  const kept = INDEX.groups.map((group) => group.filter(isChangeKept));
  const groupsOf = (standing: Standing): PageChange[][] =>
    kept.map((group) => group.filter((change) => change.standing === standing)).filter(({ length }) => length > 0);
  const list = (standing: Standing): HTMLElement =>
    shortList(standing, groupsOf(standing), FIRST_GROUPS, 'groups', groupCard);
  const changes = (id: string, title: string, standing: Standing, lead?: string): Child =>
    section(id, title, groupsOf(standing).flat().length, lead && html('p', { class: 'muted' }, lead), list(standing));

  const live = series.filter(({ info }) => !info.ended);
  const ended = series.filter(({ info }) => info.ended);
  const concerned = isByCommit ? [...new Set(kept.flat().map(seriesOf))] : series;
  const { title, tone } = headlineOf(series, kept.flat(), failures);
  const together =
    series.length > 1 &&
    series.length <= MOST_ON_A_CHART &&
    html('p', {}, html('a', { href: togetherLink(series) }, `Draw these ${series.length} series on one chart`));
  const element = html(
    'div',
    {},
    html('h1', { class: tone }, title),
    concerned.length > 0 && html('p', { class: 'muted scope' }, scopeText(concerned)),
    concerned.length > 0 && isByCommit && html('p', { class: 'notice' }, BY_COMMIT),
    groupsOf('recent').length > 0 && html('section', { id: 'recent' }, list('recent')),
    changes('unconfirmed', 'Unconfirmed jumps', 'unconfirmed', UNCONFIRMED_TEXT),
    section(
      'failing',
      'Failing benchmarks',
      failures.length,
      shortList('failing', failures, FIRST_GROUPS, 'tiles', failureTile),
    ),
    changes('stopped', 'Regressions in suites that stopped', 'stopped'),
    changes('older', 'Older regressions that have not recovered', 'older'),
    section('all', 'Series', live.length, together, shortList('series', live, FIRST_TILES, 'tiles', tile)),
    changes('others', 'Improvements and recovered regressions', 'other'),
    section(
      'ended',
      'Series that have ended',
      ended.length,
      live.length === 0 && together,
      shortList('ended-series', ended, FIRST_GROUPS, 'tiles', tile),
    ),
    changes('ended-changes', 'Regressions in series that have ended', 'ended'),
    html(
      'footer',
      {},
      INDEX.notes.map((note) => html('p', { class: 'muted' }, note.replaceAll('`', ''))),
    ),
  );
  return { title, element };
}
