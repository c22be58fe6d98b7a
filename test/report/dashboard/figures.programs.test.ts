// Every figure that the dashboard and the trend show, held against `history --json`. Nothing here formats a number.
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../bench/dashboard/browser.ts';
import { medianOf, summarise } from '../../../src/stats/summary.ts';
import { openDashboard, short } from '../../support/dashboard.ts';
import { commitAt, levels, projectWith, runsOf } from '../../support/trends.ts';

/** The page keeps whole runs for the last 20, so the first few have only their columns. */
const COMMITS = 24;
const STEP = 18;
const REPEATS = { 1: 3, 18: 2, 22: 7, 23: 3 };
const SIZES = { s: 1, ms: 1e-3, µs: 1e-6, '%': 0.01, '': 1, calls: 1 };
const FIGURE = /([+-]?\d[\d,]*(?:\.(\d+))?) ?(ms|µs|s\b|%|calls|)/g;

function history() {
  const noise = levels([[40 * COMMITS, 1]]);
  const spread = (centre) => [0.8, 0.9, 0.95, 1, 1.05, 1.2, 1.5].map((ratio) => ratio * centre);
  const timed = (centre) => ({ samples: spread(centre), summary: summarise(spread(centre)) });
  const count = (p50) => ({ name: 'calls', unit: 'calls', exact: true, summary: { p50 } });
  const gating = (statistic) => ({ policy: { gates: [{ metric: 'latency', statistic, threshold: 0.05 }] } });
  const exactly = { policy: { threshold: 0 } };
  const benchmarksAt = (at, repeat) => {
    const level = (size) => size * (at < STEP ? 1 : 1.46) * noise.pop();
    const change = { estimate: at === STEP ? 0.46 : 0, low: -1, high: 1 };
    const ratio = {
      metric: 'latency',
      statistic: 'p50',
      base: commitAt(at - 1),
      change,
      standardError: 0.001,
      pairs: 16,
    };
    const entries = [
      // Each lies just below the point at which it would round up.
      ['edge', timed([0.141487, 0.1424999, 0.1404996][(at + repeat) % 3])],
      ['plain', timed(level(0.0618))],
      ['tail', timed(level(0.004)), gating('p90')],
      ['averaged', { summary: { mean: level(0.2) } }],
      ['once averaged', { summary: { [at < 3 ? 'mean' : 'p50']: level(0.3) } }],
      ['counted', count(at < STEP ? 123_465 : 123_492), exactly],
      ['huge', count(at < STEP ? 123_456_789_012 : 223_456_789_057), exactly],
      // Its machine is nearly three times as fast on every other day, and on the day of the step.
      ['paired', timed(level(at % 2 ? 0.126 : 0.045)), { ratios: [ratio] }],
    ];
    return entries.map(([name, metric, fields]) => {
      const metrics = [{ name: 'latency', unit: 's', better: 'lower', ...metric }];
      return { name, state: 'ok', notes: [], metrics, ...fields };
    });
  };
  return runsOf({ none: Array(COMMITS).fill(1) }).flatMap((run, at) =>
    Array.from({ length: REPEATS[at] ?? 1 }, (_, repeat) => ({
      ...run,
      id: `${repeat}-${run.id}`,
      startedAt: new Date(Date.parse(run.startedAt) + 1000 * repeat).toISOString(),
      benchmarks: benchmarksAt(at, repeat),
    })),
  );
}

/** The text must hold these figures and no other, each right to its last digit. A false zero is a wrong digit. */
function expectFigures(text, truths, place) {
  const figures = [...text.replaceAll(/\bp\d\d\b/g, '').matchAll(FIGURE)];
  const isRight = ([, digits, decimals = '', unit], at) =>
    Math.abs(Number(digits.replaceAll(',', '')) - truths[at] / SIZES[unit]) <= 0.5000001 * 10 ** -decimals.length;
  const isWhole = figures.length === truths.length && figures.every(isRight);
  expect.soft(isWhole, `${place}: "${text}" should show ${truths.join(', ')}`).toBe(true);
}

/** The texts that each address shows, by selector. One call for all is much quicker than a visit to each. */
function textsAt(page, hashes, selectors) {
  const read = ([all, wanted]) =>
    all.map((hash) => {
      globalThis.history.replaceState(null, '', `#${hash}`);
      dispatchEvent(new PopStateEvent('popstate'));
      const textsOf = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
      return Object.fromEntries(Object.entries(wanted).map(([name, selector]) => [name, textsOf(selector)]));
    });
  return page.evaluate(read, [hashes, selectors]);
}

test('every figure is the one that was stored, rounded once, and is called what it is', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const project = await projectWith(history());
  const stored = await project.storedRuns();
  const resultsAt = (name, at) =>
    stored.flatMap((run) => (run.commit === commitAt(at) ? run.benchmarks.filter((one) => one.name === name) : []));
  const figureAt = (name, at, statistic) =>
    medianOf(resultsAt(name, at).map(({ metrics }) => metrics[0].summary[statistic] ?? Number.NaN));
  const gatedAt = (name, at) => (name === 'tail' ? 'p90' : Number.isNaN(figureAt(name, at, 'p50')) ? 'mean' : 'p50');
  const valueAt = (name, at) => figureAt(name, at, gatedAt(name, at));
  const chainAt = (at) => (at === 0 ? 1 : chainAt(at - 1) * (1 + resultsAt('paired', at)[0].ratios[0].change.estimate));
  const changeOf = (name, from, to) =>
    (name === 'paired' ? chainAt(to) / chainAt(from) : valueAt(name, to) / valueAt(name, from)) - 1;
  const differenceOf = (name, from, to) => [
    changeOf(name, from, to),
    ...(name === 'paired' ? [] : [valueAt(name, from), valueAt(name, to)]),
  ];

  const { page } = await openDashboard(browser, project);
  const links = await page.locator('#all .tile').evaluateAll((tiles) => tiles.map(({ hash }) => hash.slice(1)));
  await page.locator('#recent .more').click();
  const [overview] = await textsAt(page, [new URL(page.url()).hash.slice(1)], {
    names: '#all .tile b',
    latest: '#all .latest',
    chained: '.tile:has(.chained) b',
    changed: '#recent .row b',
    sizes: '#recent .row strong',
    levels: '#recent .row .levels',
  });
  expect([overview.names.length, overview.chained]).toEqual([8, ['paired']]);

  const places = [0, 1, 2, 3, 4, STEP - 1, STEP, 22, 23];
  for (const [index, name] of overview.names.entries()) {
    expectFigures(overview.latest[index], [valueAt(name, COMMITS - 1)], `${name}'s tile`);
    const charts = await textsAt(
      page,
      places.map((at) => `${links[index]}&at=${short(at)}`),
      { value: '.measured', called: '.measured + small', chain: '.chain', band: '.spread', legend: '.legend' },
    );
    const runs = await textsAt(
      page,
      places.slice(1).map((at) => `${links[index]}&commit=${short(at)}`),
      { answer: '.answer :is(.size, .levels)', captions: 'figcaption', rows: 'th[scope], th[scope] ~ td' },
    );
    for (const [order, at] of places.entries()) {
      const [chart, run, place] = [charts[order], runs[order - 1], `${name} at ${at}`];
      expectFigures(chart.value[0], [valueAt(name, at)], place);
      expect(chart.called[0], place).toContain(gatedAt(name, at));
      if (name === 'averaged') expect(chart.legend[0]).not.toContain('median');
      if (name === 'paired') expectFigures(chart.chain[0], [chainAt(at) - 1], place);
      if (chart.band[0]?.startsWith('p10 to p90:'))
        expectFigures(chart.band[0], [figureAt(name, at, 'p10'), figureAt(name, at, 'p90')], place);
      if (!run) continue;

      expectFigures(run.answer.join(' '), differenceOf(name, at - 1, at), place);
      for (const [side, commit] of [at, at - 1].entries()) {
        const [, called, figures] = /: (median|mean) (.*)/.exec(run.captions[side]);
        const statistics = [called === 'mean' ? 'mean' : 'p50', ...(figures.includes('p10') ? ['p10', 'p90'] : [])];
        expectFigures(
          figures,
          statistics.map((statistic) => figureAt(name, commit, statistic)),
          place,
        );
      }
      while (run.rows.length > 0) {
        const [title, ...cells] = run.rows.splice(0, name === 'paired' ? 3 : 4);
        const [before, after] = [at - 1, at].map((commit) => figureAt(name, commit, title === 'samples' ? 'n' : title));
        for (const [column, truth] of [before, after, after / before - 1].entries())
          if (/\d/.test(cells[column] ?? '')) expectFigures(cells[column], [truth], `${place}, ${title}`);
      }
    }
  }

  const ends = [
    [STEP - 1, STEP],
    [1, 23],
    [22, 2],
  ];
  const comparisons = await textsAt(
    page,
    ends.map(([from, to]) => `view=compare&base=${short(from)}&head=${short(to)}`),
    { names: '.row b', sizes: '.row .size', levels: '.row .levels' },
  );
  for (const [order, { names, sizes, levels }] of comparisons.entries()) {
    expect(names).toHaveLength(8);
    for (const [row, name] of names.entries())
      expectFigures(`${sizes[row]} ${levels[row]}`, differenceOf(name, ...ends[order]), `${name} in ${ends[order]}`);
  }
  expect(comparisons[0].sizes).toContain('+0.02%');

  const pair = ['plain', 'paired'];
  const ids = pair.map((name) => links[overview.names.indexOf(name)].replace('series=', ''));
  const [together] = await textsAt(page, [`series=${ids}&at=${short(22)}`], { values: '.key strong' });
  expectFigures(
    together.values.join(' '),
    pair.map((name) => valueAt(name, 22)),
    'on one chart',
  );

  // The levels of a noisy step are estimates. Those of an exact one were measured, and a chain has none.
  const { changes } = await project.trend();
  const { stdout } = await project.pacenote(['trend']);
  expect(overview.changed).toEqual(expect.arrayContaining(['plain', 'counted', 'huge', 'paired']));
  for (const [row, name] of overview.changed.entries()) {
    const { base, head, change } = changes.find(({ benchmark }) => benchmark === name);
    const isKnown = ['counted', 'huge', 'paired'].includes(name);
    const [size, ...levels] = isKnown ? differenceOf(name, STEP - 1, STEP) : [change.estimate, base, head];
    expectFigures(`${overview.levels[row]} ${overview.sizes[row]}`, [...levels, size], `${name}'s change`);
    const [, printed] = new RegExp(`: ${name}: (.*?%)`).exec(stdout);
    expectFigures(printed, [...levels, size], `${name} in the terminal`);
  }
});
