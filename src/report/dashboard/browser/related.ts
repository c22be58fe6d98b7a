// The ways to put more series on a chart.
import { suiteText } from '../../trend/wording.ts';
import { SERIES, type Series } from './data.ts';
import { type Child, html } from './dom.ts';
import { menu } from './menu.ts';
import { metricText } from './names.ts';
import { currentRoute, go, linkTo } from './navigation.ts';

/** There are this many ways to draw a line. */
export const MOST_ON_A_CHART = 16;

/** Several series on one chart, or the chart of the only one. The zoom and the selected commit carry over. */
export function togetherLink(all: Series[]): string {
  const { from, to, at, scale } = currentRoute();
  return linkTo({
    series: all.map(({ info }) => info.id).join(),
    from,
    to,
    at,
    scale: all.length > 1 ? scale : undefined,
  });
}

/** A benchmark's name without its load, its parameters or its step, as `chat` for `chat/concurrency=4`. */
function stemOf(name: string): string {
  return name.replace(/(\/[^/=]+=[^/]*)+$|\/[^/]*$/, '');
}

function familiesOf({ info }: Series): [label: string, members: Series[]][] {
  const alike = [...SERIES.values()].filter(
    ({ info: { project, metric, statistic } }) =>
      project === info.project && metric === info.metric && statistic === info.statistic,
  );
  const stem = stemOf(info.benchmark);
  const elsewhere = alike.filter((other) => other.info.benchmark === info.benchmark);
  const siblings = alike.filter(
    ({ info: { suite, machine, benchmark } }) =>
      suite === info.suite && machine === info.machine && `${benchmark}/`.startsWith(`${stem}/`),
  );
  const count = (members: Series[], field: 'machine' | 'benchmark'): number =>
    new Set(members.map((member) => member.info[field])).size;
  const testbeds = count(elsewhere, 'machine');
  return [
    [`All ${siblings.length} of ${stem}`, count(siblings, 'benchmark') > 1 ? siblings : []],
    [testbeds > 1 ? `On ${testbeds} testbeds` : `All ${elsewhere.length} series of this name`, elsewhere],
  ];
}

/** Links to the other loads, steps or testbeds of the first series, and a menu of every other series. */
export function relatedChoices(shown: Series[]): Child {
  const others = [...SERIES.values()].filter((series) => !shown.includes(series));
  if (others.length === 0 || shown.length >= MOST_ON_A_CHART) return undefined;
  const families = familiesOf(shown[0] as Series).filter(
    ([, members]) => members.length <= MOST_ON_A_CHART && members.some((member) => !shown.includes(member)),
  );
  const options = others.map(({ info }) =>
    html('option', { value: info.id }, [info.benchmark, metricText(info), suiteText(info), info.machine].join(' · ')),
  );
  const add = menu('Add a series', [html('option', { value: '' }, 'Add a series…'), options], (id) =>
    go(togetherLink([...shown, ...others.filter(({ info }) => info.id === id)])),
  );
  add.id = 'add-series';
  return html(
    'div',
    { class: 'related' },
    html('span', { class: 'muted' }, 'On one chart:'),
    families.map(([label, members]) => html('a', { href: togetherLink(members) }, label)),
    add,
  );
}
