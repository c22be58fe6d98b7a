import { counted, formatValue } from '../../../model/format.ts';
import { isAlarm, isUnrecovered } from '../../../model/trend.ts';
import { leaderOf, levelsText } from '../../trend/wording.ts';
import { metricLabel } from '../../wording.ts';
import { GROUPS, INDEX, SERIES, type Series, type ShownChange, seriesOf } from './data.ts';
import { type Child, html, paged } from './dom.ts';
import { nameOf, placeOf, sizeOf, spark, statusOf } from './parts.ts';
import { linkTo, type Route, type View } from './route.ts';

const GROUPS_A_PAGE = 8;
const ROWS_A_PAGE = 5;
const CARDS_A_PAGE = 48;
const COMMITS_EACH_SIDE = 40;

function changeRow(change: ShownChange): HTMLElement {
  const series = seriesOf(change);
  return html(
    'a',
    { class: 'row', href: linkTo({ series: change.series }) },
    nameOf(series),
    sizeOf(change),
    html('span', { class: 'levels' }, levelsText(change), !isUnrecovered(change) && statusOf(change)),
    spark(series, Math.max(0, change.start - COMMITS_EACH_SIDE), change.end + COMMITS_EACH_SIDE),
  );
}

function groupCard(group: ShownChange[]): HTMLElement {
  return html(
    'article',
    { class: 'card group' },
    placeOf(leaderOf(group)),
    paged(group, ROWS_A_PAGE, 'rows', changeRow),
  );
}

function seriesCard(series: Series): HTMLElement {
  const { id, latest, unit } = series.info;
  const top = html(
    'span',
    { class: 'top' },
    nameOf(series),
    html('span', { class: 'latest' }, formatValue(latest, unit)),
  );
  return html('a', { class: 'card tile', href: linkTo({ series: id }) }, top, spark(series, 0, series.points.length));
}

function section(id: string, title: string, count: number, content: HTMLElement): Child {
  return (
    count > 0 &&
    html('section', { id }, html('h2', {}, title, ' ', html('small', {}, count.toLocaleString('en-US'))), content)
  );
}

export function overview({ q = '', suite, testbed }: Route): View {
  const words = q.toLowerCase().split(/\s+/);
  const isKept = ({ info }: Series, more = ''): boolean => {
    const text = `${info.benchmark} ${metricLabel(info)} ${info.suite} ${more}`.toLowerCase();
    return (
      (!suite || info.suite === suite) &&
      (!testbed || info.testbed === testbed) &&
      words.every((word) => text.includes(word))
    );
  };
  const groupsOf = (test: (change: ShownChange) => boolean): ShownChange[][] =>
    GROUPS.map((group) =>
      group.filter(
        (change) => test(change) && isKept(seriesOf(change), `${change.commit ?? ''} ${change.message ?? ''}`),
      ),
    ).filter((group) => group.length > 0);
  const list = (groups: ShownChange[][]): HTMLElement => paged(groups, GROUPS_A_PAGE, 'groups', groupCard);

  const alarms = groupsOf(isAlarm);
  const older = groupsOf((change) => isUnrecovered(change) && !change.recent);
  const others = groupsOf((change) => !isUnrecovered(change));
  const series = [...SERIES.values()].filter((one) => isKept(one));
  const count = new Set(alarms.flat().map(seriesOf)).size;
  const nothing = SERIES.size === 0 ? 'No runs yet' : 'Nothing matches';
  const calm = INDEX.wasSearched ? 'Nothing got slower recently' : 'Too little history for a trend';
  const quiet = series.length + older.length + others.length === 0 ? nothing : calm;
  const title = count > 0 ? `${counted(count, 'series', 'series')} got slower recently` : quiet;
  const newest = INDEX.lines
    .map((line) => line.at(-1)?.date.slice(0, 10))
    .sort()
    .at(-1);
  const element = html(
    'div',
    {},
    html('h1', { class: count > 0 ? 'bad' : undefined }, title),
    newest &&
      html(
        'p',
        { class: 'muted' },
        `${counted(series.length, 'series', 'series')}, up to ${newest}. Recent is the last ${counted(INDEX.recentCommits, 'measured commit')}.`,
      ),
    count > 0 && html('section', { id: 'recent' }, list(alarms)),
    section('older', 'Older regressions that have not recovered', older.flat().length, list(older)),
    section('all', 'Series', series.length, paged(series, CARDS_A_PAGE, 'tiles', seriesCard)),
    section('others', 'Improvements and recovered regressions', others.flat().length, list(others)),
    INDEX.notes.map((note) => html('p', { class: 'muted' }, note.replaceAll('`', ''))),
  );
  return { title, element };
}
