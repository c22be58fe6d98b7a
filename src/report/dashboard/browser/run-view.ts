import { commitText } from '../../trend/wording.ts';
import type { PageRun } from '../page-data.ts';
import { bisectBox } from './bisect-box.ts';
import { capacityCharts } from './capacity-chart.ts';
import { changeCard } from './change-parts.ts';
import { findCommit } from './commits.ts';
import type { Series } from './data.ts';
import { differenceParts } from './difference-parts.ts';
import { differenceAt } from './differences.ts';
import { type Distribution, distributions } from './distribution.ts';
import { type Child, html, outward } from './dom.ts';
import { linkTo, listAbove } from './navigation.ts';
import { commitParts, problemNote, rangeLink, seriesFacts, upLink } from './parts.ts';
import type { Route } from './route.ts';
import { earlierCommits, type Side, sideAt, statisticsTable } from './run-figures.ts';
import { timelineCharts } from './timeline.ts';
import type { View } from './view.ts';

const NOT_KEPT =
  'Whole distributions are kept for recent commits and marked changes. Other commits have only what the chart shows.';
const CHAINED =
  'The percentage is the chain’s. The figures below are as each run measured them, and also differ by the machine’s speed that day.';

function timeOf({ startedAt }: PageRun): string {
  return `${new Date(startedAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function runView(series: Series, index: number, route: Route): View {
  const { info, body } = series;
  const point = series.point(index);
  const { runs = [], repeats } = body.commits[index] ?? {};
  const chosen = repeats && runs.find(({ id }) => id === route.run);
  const run = chosen ?? runs.at(-1);
  const named = route.base ? findCommit(series.points, route.base) : undefined;
  const baseline = named?.index ?? index - 1;
  const baseCommit = baseline < 0 ? null : series.commitAt(baseline);
  const [early, late] = [Math.min(baseline, index), Math.max(baseline, index)];
  const changes = series.changes.filter(({ good, bad }) => bad > early && good < late);
  const baseRun = body.commits[baseline]?.runs.at(-1);
  const isWhole = run && (baseRun || baseline < 0);
  const head = sideAt(series, index, chosen);
  const base = baseline < 0 ? undefined : sideAt(series, baseline);
  const headTitle = chosen || (run && !repeats) ? 'This run' : 'This commit';
  const labelled = (name: string, { of }: Side, place: number): string => {
    const remarks = [of, series.machineAt(place)].filter(Boolean);
    return remarks.length > 0 ? `${name} (${remarks.join(', ')})` : name;
  };
  const shown: Distribution[] = [{ label: labelled(headTitle, head, index), colour: 'accent', ...head }];
  if (base)
    shown.push(
      { label: labelled(`Baseline at ${commitText(baseCommit)}`, base, baseline), colour: 'second', ...base },
      ...(info.chained ? [] : earlierCommits(series, baseline)),
    );
  const answer = base && [
    differenceParts(differenceAt(series, { base: baseline, head: index })),
    html('small', {}, `From ${commitText(baseCommit)} to this commit. `, info.chained && CHAINED),
  ];
  const timeline = run?.timeline ? timelineCharts(run.timeline) : undefined;

  const neighbour = (place: number, label: string): Child =>
    series.points[place] &&
    html('a', { href: linkTo({ ...route, commit: series.keyAt(place), run: undefined, base: undefined }) }, label);
  const runChoice = (one: PageRun | undefined): Child =>
    html(
      'a',
      { href: linkTo({ ...route, run: one?.id }), 'aria-current': String(one === chosen) },
      one ? timeOf(one) : 'Their median',
    );
  const toChart = linkTo({ ...route, commit: undefined, run: undefined, base: undefined, at: series.keyAt(index) });
  const hasCharts = run && (run.curves || timeline);
  const title = `${info.benchmark} at ${commitText(series.commitAt(index))}`;
  const element = html(
    'div',
    {},
    html(
      'nav',
      {},
      listAbove().list === 'comparison' && upLink(),
      html('a', { href: toChart }, '← Chart'),
      neighbour(index - 1, 'Earlier commit'),
      neighbour(index + 1, 'Later commit'),
    ),
    html('h1', {}, title),
    seriesFacts(series),
    problemNote(named?.problem),
    html(
      'div',
      { class: 'card group' },
      html(
        'div',
        { class: 'place' },
        commitParts(info.repository, point),
        html(
          'span',
          { class: 'range' },
          run?.url && [outward(run.url, 'CI job'), ' · '],
          rangeLink(info.repository, baseCommit, series.commitAt(index)),
        ),
      ),
      answer && html('div', { class: 'facts answer' }, answer),
      repeats &&
        html(
          'div',
          { class: 'facts repeats' },
          html('span', { class: 'muted' }, `${repeats.count} runs of this commit`),
          [undefined, ...runs].map(runChoice),
        ),
      html('div', { class: 'run' }, distributions(shown, info.unit), statisticsTable(head, base, headTitle, info)),
      changes.length === 0 && early >= 0 && early < late && bisectBox(series, early, late),
    ),
    !isWhole && html('p', { class: 'muted hint' }, NOT_KEPT),
    changes.length > 0 && [
      html('h2', {}, changes.length > 1 ? 'The changes here' : 'The change here'),
      html(
        'div',
        { class: 'groups' },
        changes.map((change) => changeCard(change)),
      ),
    ],
    repeats && hasCharts && html('p', { class: 'muted hint' }, `The charts below are of the run at ${timeOf(run)}.`),
    capacityCharts(run?.curves, baseRun?.curves),
    timeline?.element,
  );
  return { title, element, start: timeline?.start };
}
