import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../../bench/dashboard/browser.ts';
import { failedBenchmark } from '../../../src/model/run.ts';
import { summarise } from '../../../src/stats/summary.ts';
import { apiRuns, llmRuns, openDashboard, PHONE, short, WAIT } from '../../support/dashboard.ts';
import { CLI, Project } from '../../support/project.ts';
import { store } from '../../support/runs.ts';
import { commitAt, levels, projectWith, runsOf } from '../../support/trends.ts';

const MARKUP = '</script><img src=x onerror="alert(1)"> & <b>';
const containing = (text) => expect.stringContaining(text);
const matching = (pattern) => expect.stringMatching(pattern);
let browser: Awaited<ReturnType<typeof launchChromium>>;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const open = async (runs, options) => openDashboard(browser, await projectWith(runs), options);
const history = () => [
  ...apiRuns(),
  ...llmRuns({ id: 'gpu', label: 'h100' }),
  ...llmRuns({ id: '0f3a9c1d22e4', gpu: 'NVIDIA L4' }, 3),
];
const stepAt = (at, length, ratio, seed) =>
  levels(
    [
      [at, 1],
      [length - at, ratio],
    ],
    seed,
  );

/** Changes what a benchmark's one metric is, in every run. */
function withMetric(runs, name, fields) {
  for (const benchmark of runs.flatMap(({ benchmarks }) => benchmarks))
    if (benchmark.name === name) Object.assign(benchmark.metrics[0], fields);
  return runs;
}

/** How many of the chart's pixels have this colour, give or take the rounding of a thin layer. */
function pixelsOf(page, colour) {
  return page.locator('.chart canvas').evaluate((canvas, wanted) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const matches = (at) => wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 12);
    return data.filter((_, at) => at % 4 === 0 && matches(at)).length;
  }, colour);
}

test('a change leads to its commit, and Back undoes each zoom, search and filter', async () => {
  const { page, texts, visit } = await open(history(), { served: true, colorScheme: 'dark' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await background()).toBe('rgb(15, 18, 23)');
  await page.getByText('Light theme').click();
  await texts('h1').toEqual(['1 series got slower recently']);
  await texts('#recent').toEqual([matching(/2025-03-12.*Commit 70.*search.*\+(49|5[0-2])% \(.*ms → 1\d\d ms/)]);
  expect(await page.locator('#recent .place a').evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    `https://github.com/acme/shop/commit/${commitAt(70)}`,
    `https://github.com/acme/shop/compare/${commitAt(69)}...${commitAt(70)}`,
  ]);

  await page.getByLabel('Testbed').selectOption('h100');
  await texts('.tile b').toEqual(['chat/concurrency=1', 'chat/concurrency=8']);
  await texts('.scope').toEqual([containing('2 series (2 ended) of acme/assistant, up to 2025-01-12')]);
  await page.goBack();
  await page.getByLabel('Suite').selectOption('default');
  await page.getByLabel('Search').pressSequentially('LOG');
  await page.reload();
  expect(await background()).toBe('rgb(246, 247, 249)');
  await texts('.tile b').toEqual(['login']);
  await texts('h1').toEqual(['Nothing got worse recently']);
  await page.goBack();
  await texts('.tile b').toEqual(['search', 'login']);
  await page.goBack();
  await texts('.tile b').toHaveLength(6);

  await page.locator('#recent .row').click();
  await texts('.readout .message, .selected .message').toEqual(['Commit 70', 'Commit 70']);
  await texts('.legend span').toEqual(['median', 'p10 to p90']);
  for (const [colour, least] of [
    [[0x25, 0x63, 0xc9, 255], 200],
    [[0x25, 0x63, 0xc9, 0x24], 50_000],
    [[0xc9, 0x25, 0x2d, 255], 100],
  ]) {
    await expect.poll(() => pixelsOf(page, colour), WAIT).toBeGreaterThan(least);
  }
  const { x, y, width } = await page.locator('.u-over').boundingBox();
  // Left of the change's line, the nearest commit is the one before it.
  for (const click of [() => page.mouse.click(x + (width * 70) / 80 - 3, y + 50), () => page.click('.mark')]) {
    await click();
    await texts('h1').toEqual([`search at ${short(70)}`]);
    await page.goBack();
  }
  await page.mouse.move(x + (width * 40.5) / 80, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + (width * 75.5) / 80, y + 50, { steps: 4 });
  await page.mouse.up();
  await page.reload();
  await texts('.shown').toEqual([`36 commits ${short(40)}..${short(75)}`]);
  await page.mouse.click(x + (width * 1.5) / 36, y + 50);
  await texts('.message').toEqual(['Commit 41']);
  await texts('tr th[scope]').toEqual(['p10', 'p50', 'p90']);
  await texts('pre').toEqual([containing(`pacenote bisect ${commitAt(40)} ${commitAt(41)} `)]);
  await page.goBack();
  await page.mouse.move(0, 0);
  await texts('.shown, .readout .message').toEqual([containing('36 commits'), 'Commit 41']);
  await page.goBack();
  await texts('.shown').toEqual([containing('80 commits')]);

  const series = new URLSearchParams(new URL(page.url()).hash.slice(1)).get('series');
  for (const hash of [short(33), commitAt(33).toUpperCase(), commitAt(33).slice(0, 12)]) {
    await visit(`series=${series}&commit=${hash}`);
    await texts('h1').toEqual([`search at ${short(33)}`]);
  }
  await visit(`series=${series}&from=${short(10)}&to=2025-01-31&at=${short(12)}`);
  await texts('.shown, .readout .message').toEqual([containing('21 commits'), 'Commit 12']);
  await visit(`series=${series}&commit=fffffff`);
  await texts('p.bad').toEqual([containing('No measured commit here matches "fffffff"')]);
  await visit('series=gone');
  await texts('p.bad').toEqual([containing('does not have the series')]);
});

test("the keyboard alone reaches a change's run, and compares two commits", async () => {
  const runs = history();
  const { page, texts, press } = await open(runs);
  await page.getByLabel('Suite').focus();
  await press('ArrowDown', 'ArrowDown', 'Escape', 'ArrowDown');
  expect(page.url()).not.toContain('suite');
  await press('Enter');
  await texts('.tile b').toEqual(['search', 'login']);
  await page.goBack();
  await page.getByLabel('Suite').blur();

  await press('/', 's', 'e', 'a', 'ArrowDown', 'Enter');
  await texts('.readout .message').toEqual(['Commit 70']);
  await press('End', '[', '+', '+', 'ArrowLeft');
  await page.reload();
  await texts('.shown, .readout .message').toEqual([matching(/^21 commits/), 'Commit 69']);
  await press('ArrowRight', 'Enter');
  await texts('h1').toEqual([`search at ${short(70)}`]);
  const median = (at, benchmark = 0) => runs[at].benchmarks[benchmark].metrics[0].summary.p50;
  const [base, head] = [69, 70].map((at) => Number((1000 * median(at)).toPrecision(3)));
  await texts('figcaption').toEqual([
    containing(`This run: median ${head}`),
    containing(`Baseline at ${short(69)}: median ${base}`),
    matching(/^30 commits up to the baseline: median .* ms, p10 to p90: 9\d\.\d ms to 10\d ms$/),
  ]);
  expect(await page.locator('svg.accent .sample').count()).toBe(7);
  await press('Escape');
  await texts('h1, .readout .message').toEqual(['search', 'Commit 70']);
  await press('Escape');
  await texts('.row:focus b, .tile b').toEqual(['search', 'search']);

  await press('/', 'Backspace', 'Enter', 'c');
  await texts('h1').toEqual([`From ${short(78)} to ${short(79)}`]);
  expect(page.url()).toContain(`base=${commitAt(78).slice(0, 12)}&head=${commitAt(79).slice(0, 12)}`);
  await texts('#differences .status').toEqual(['no change found', 'no change found']);
  await press('Tab', 'Tab');
  await page.keyboard.type(short(5));
  await press('Enter');
  await page.reload();
  const percent = (benchmark) => Math.round(100 * (median(79, benchmark) / median(5, benchmark) - 1));
  await texts('#differences :is(b, strong, .status)').toEqual([
    ...['search', `+${percent(0)}%`, 'regressed'],
    ...['login', `${percent(1)}%`, 'improved'],
  ]);
  await texts('#absent b').toHaveLength(4);
  await press('j', 'Enter');
  await texts('figcaption').toContainEqual(containing(`Baseline at ${short(5)}`));
  await press('Escape');
  await texts('#differences .row:focus b').toEqual(['search']);
  await page.getByText('Swap').press('Enter');
  await texts('#differences :is(b, .status)').toEqual(['login', 'regressed', 'search', 'improved']);
});

test('an LLM series is found by plain words, and drawn with its other loads or testbeds', async () => {
  const { page, texts } = await open(history());
  await texts('[aria-label=Testbed] option').toEqual(['All testbeds', 'h100', 'NVIDIA L4', 'Test CPU, 4 cores']);
  await page.getByLabel('Search').fill('acme/shop');
  await texts('.tile b').toEqual(['search', 'login']);
  await page.getByLabel('Search').fill('first token h100');
  await texts('.tile small').toEqual(Array(2).fill('time to first token (ttft) p50 · llm · h100'));
  await page.locator('.tile').first().click();
  await page.locator('.chart').press('ArrowLeft');
  await page.getByText('All 2 of chat').click();
  await texts('.key :is(.label a, strong)').toEqual(['chat/concurrency=1', '200 ms', 'chat/concurrency=8', '500 ms']);
  for (const colour of [
    [0x25, 0x63, 0xc9, 255],
    [0xc2, 0x70, 0x0a, 255],
  ]) {
    await expect.poll(() => pixelsOf(page, colour), WAIT).toBeGreaterThan(50);
  }
  await page.getByLabel('Remove chat/concurrency=8').click();
  await page.getByText('On 2 testbeds').click();
  await page.getByText('Show percentages').click();
  await page.reload();
  await texts('.key > div').toEqual(
    expect.arrayContaining([matching(/^h100.*100%200 ms/), matching(/^NVIDIA L4.*100%600 ms/)]),
  );

  await texts('.readout .message').toEqual(['Commit 10']);
  await page.locator('.key').getByText('h100').click();
  await texts('h1, .readout .message').toEqual(['chat/concurrency=1', 'Commit 10']);
  await page.getByText('See the run').click();
  expect(await page.locator('svg.accent .sample').count()).toBe(8);
  expect(await page.locator('svg.accent .bar').count()).toBe(0);
  await page
    .locator('.small-chart .u-over')
    .first()
    .hover({ position: { x: 95, y: 20 } });
  await texts('.wide figcaption').toEqual(['requests_running 4', 'tokens_total per second 250']);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), WAIT).toBe(390);
});

test('the overview says what got worse and since when, and what it cannot tell', async () => {
  const runs = runsOf({
    drifting: levels([
      [40, 1],
      [50, (index) => 1.01 ** index],
    ]),
    heap: stepAt(80, 90, 1.5, 2),
    removed: stepAt(20, 40, 1.5, 3),
    young: [...Array(86), 1, 1, 1, 1],
    served: levels([[90, 500]], 4),
    spiked: levels([[90, 1]], 5).with(89, 2),
  });
  withMetric(runs, 'heap', { name: 'peak_memory', unit: 'B' });
  withMetric(runs, 'served', { name: 'throughput', unit: 'req/s', better: 'higher' });
  runs[80].message = 'Cache what is served';
  const { page, texts, visit } = await open(runs);
  await texts('h1').toEqual(['1 series got slower and 1 grew in memory or size recently; 1 unconfirmed jump']);
  await texts('.scope').toEqual([containing('6 series (1 ended, 1 too short to search) of acme/shop')]);
  await texts('#older').toEqual([]);
  await texts('#ended .tile').toEqual([matching(/^removed.*Ended on 2025-02-09$/)]);
  await texts('#ended-changes b').toEqual(['removed']);

  const drift = page.locator('#recent .group', { hasText: 'drifting' });
  const [place, day] = [await drift.locator('.place').textContent(), await drift.locator('time').textContent()];
  // It was planted from 2025-02-10 to 2025-03-31.
  expect(day).toMatch(/^2025-02-(0[5-9]|1[0-5])$/);
  await drift.locator('.row').click();
  await texts('.readout time, .selected .place').toEqual([day, place]);
  await texts('pre').toEqual([matching(/^pacenote bisect \w{40} \w{40} --benchmark drifting /)]);
  await page.getByText('Compare its two ends').click();
  await texts('.change .place').toEqual([place]);
  await texts('tr:last-child td:last-child').toEqual([matching(/^\+[5-7]\d%$/)]);

  for (const [name, headline, selector, text] of [
    ['young', 'Too little history for a trend', 'h2', containing('it has 4 measured commits, and needs 10')],
    ['removed', 'This series has ended', '.notice', containing('This series ended on 2025-02-09')],
    ['served', 'Nothing got worse recently', '.spread', matching(/nearby commits: 4\d\d req\/s to 5\d\d req\/s$/)],
  ]) {
    await visit(`q=${name}`);
    await texts('h1').toEqual([headline]);
    await page.locator('.tile').click();
    await texts(selector).toEqual([text]);
  }
  await visit('q=cache');
  await texts('.notice, .row b').toEqual([containing('whose hash or message matches'), 'heap']);
  await visit('q=spiked');
  await texts('h1').toEqual(['1 unconfirmed jump']);
  await page.locator('#unconfirmed .row').click();
  await texts('.mark, .selected .status').toEqual([matching(/^unconfirmed \+\d+%$/), 'worse, unconfirmed']);
  await visit('view=compare');
  await texts('.row:first-child :is(b, .status)').toEqual(['spiked', 'unconfirmed']);
  await texts('.row:has-text("young") .status').toEqual(['too short to search']);
});

test('failures and a stopped suite are no all-clear, and each testbed and project stands apart', async () => {
  const steady = (length) => ({ cart: levels([[length, 1]]), login: levels([[length, 2]], 2) });
  const on = (label, more) => () => ({ testbed: { id: label, label }, ...more });
  const broken = runsOf(steady(50), on('arm'));
  for (const run of broken.slice(-5))
    run.benchmarks = [failedBenchmark('cart', 'No'), run.benchmarks[1], failedBenchmark('new', 'No')];
  const other = on('x64', { repository: 'https://github.com/acme/blog' });
  const { page, texts, visit } = await open([
    ...broken,
    ...runsOf(steady(50), on('x64')),
    ...runsOf({ cart: levels([[50, 3]], 3) }, (index) => ({ ...other(), commit: commitAt(100 + index) })),
    ...runsOf({ report: stepAt(10, 16, 2) }, on('x64', { suite: 'weekly' })),
  ]);
  await texts('h1').toEqual(['2 failing benchmarks; 1 regression in a suite that stopped']);
  await texts('#failing b, #stopped b').toEqual(['cart', 'new', 'report']);
  await texts('#all .tile:has(.bad.status) .name').toEqual([matching(/^cart.*default of acme\/shop · arm$/)]);
  await visit('suite=default&testbed=x64');
  await texts('h1').toEqual(['Nothing got worse recently']);
  await page.getByLabel('Project').selectOption('acme/blog');
  await texts('.tile .name').toEqual([matching(/^cart.*default of acme\/blog · x64$/)]);
  await page.getByText('Compare commits').click();
  await texts('h1').toEqual([`From ${short(148)} to ${short(149)}`]);
  await page.getByLabel('Project').selectOption('acme/shop');
  await texts('h1').toEqual([`From ${short(48)} to ${short(49)}`]);
});

test('one click shows 150 series, and Back and Escape return to the same place among them', async () => {
  const { page, texts } = await open(
    runsOf(Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`b${index}`, [1, 2]]))),
  );
  await page.getByText('Show all 150').click();
  const tile = page.locator('.tile').nth(130);
  await tile.scrollIntoViewIfNeeded();
  await tile.locator('polyline').waitFor();
  const scroll = await page.evaluate(() => scrollY);
  expect(scroll).toBeGreaterThan(2000);
  for (const leave of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
    await tile.click();
    await texts('h1').toEqual(['b130']);
    await leave();
    await texts('.tile:focus b').toEqual(['b130']);
    expect(await page.evaluate(() => scrollY)).toBe(scroll);
  }
});

test('on a phone nothing scrolls sideways, dates do not repeat, and a past month can be chosen', async () => {
  const long = 'github.com/acme/shop/internal/catalogue.BenchmarkResolveTheWholeProductListOfAVeryLargeShop';
  const fourADay = (index) => ({
    committedAt: new Date(Date.UTC(2025, 0, 27, 6 * index)).toISOString(),
    suite: long.replaceAll(/\W/g, ''),
    message: long,
  });
  const runs = runsOf({ [long]: stepAt(30, 40, 1.5), [`${long}/n=8`]: levels([[40, 2e9]]) }, fourADay);
  withMetric(runs, `${long}/n=8`, { unit: 'allocations_of_the_heap/operation' });
  const { page, texts } = await open(runs, PHONE);
  const fits = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const box = await page.locator('#recent .row').boundingBox();
  expect(box.y + box.height).toBeLessThan(700);
  await fits();
  await page.evaluate(() => {
    const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...args) {
        globalThis.drawn = [];
        clearRect.apply(this, args);
      },
      fillText(text, ...args) {
        if (/^\d+[-:]\d/.test(text)) globalThis.drawn.push(text);
        fillText.call(this, text, ...args);
      },
    });
  });
  await page.locator('#recent .row').tap();
  await page.getByLabel('Month').selectOption('Jan 2025');
  await texts('.shown').toEqual([`20 commits ${short(0)}..${short(19)}`]);
  await fits();

  await page.locator('.u-over').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator('.u-over').boundingBox();
  const finger = await page.context().newCDPSession(page);
  for (const [type, commit] of [['touchStart', 4], ['touchMove', 6], ['touchMove', 8], ['touchEnd']]) {
    const touchPoints = commit ? [{ x: x + (width * (commit + 0.5)) / 20, y: y + 50 }] : [];
    await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await texts('.shown').toEqual([`5 commits ${short(4)}..${short(8)}`]);
  expect(await page.evaluate(() => globalThis.drawn)).toEqual(['2025-01-28', '12:00', '2025-01-29']);
  await page.touchscreen.tap(x + (width * 1.5) / 5, y + 50);
  await texts('.readout code').toEqual([short(5)]);

  await page.getByLabel('Add a series').selectOption({ index: 1 });
  await texts('.notice').toEqual([containing('Their units differ')]);
  await fits();
  for (const next of ['text=Compare commits', '.row:has-text("n=8")']) {
    await page.locator(next).tap();
    await fits();
  }
  await texts('figcaption').toHaveLength(3);
});

test('the bisect command that is copied from the page finds the planted commit', async () => {
  // A tool that reports its own result keeps this quick and sure.
  const project = new Project({ 'bench.sh': `printf 'pkg: shop\\nBenchmarkSort/n=8 1 %s ns/op\\n' "$(cat cost)"` });
  const costs = [...Array(10).fill(100), ...Array(8).fill(130)];
  const commits = costs.map((cost) => project.commit({ cost: String(cost) }));
  const { report } = await project.report(['run', '--db', 'first.sqlite', '--format', 'go', '--', 'sh bench.sh']);
  const runs = commits.map((commit, index) => {
    const run = structuredClone(report.run);
    run.benchmarks[0].metrics[0].summary = { p50: costs[index] * 1e-9 };
    const committedAt = new Date(Date.UTC(2025, 0, 1 + index)).toISOString();
    return { ...run, id: commit, commit, committedAt, parents: [], dirty: false };
  });
  // The planted commit and its neighbours were never measured.
  await store(project, runs.toSpliced(9, 3));

  const { page, texts } = await openDashboard(browser, project, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.locator('#recent .row').click();
  await page.locator('.change').getByText('See the run').click();
  await page.getByRole('button', { name: 'Copy' }).click();
  await texts('.command button').toEqual(['Copied']);
  const command = await page.evaluate(() => navigator.clipboard.readText());
  const bisect = await project.exec('sh', ['-c', `pacenote() { "$NODE" "$CLI" "$@"; }; ${command}`], {
    NODE: process.execPath,
    CLI,
  });
  expect(bisect.exitCode, bisect.all).toBe(0);
  expect(bisect.stdout).toContain(`This commit is responsible:\n  ${commits[10]}`);
});

test("chained ratios, a capacity curve and a scenario's steps are drawn", async () => {
  const machine = (index) => 1 + 0.3 * (index % 2);
  const paired = Array.from({ length: 30 }, (_, index) => 0.1 * machine(index) * (index < 25 ? 1 : 1.1));
  const flat = (value) => Array(30).fill(value);
  const runs = runsOf({ paired, sized: flat(200), shop: flat(0.3), 'shop/list': flat(0.1), 'shop/buy': flat(0.2) });
  withMetric(runs, 'sized', { name: 'capacity', unit: '/s', better: 'higher' });
  const samples = Array.from({ length: 49 }, (_, index) => 0.076 + index / 1000);
  withMetric(runs, 'shop/list', { samples, summary: summarise(samples) });
  for (const [index, { benchmarks }] of runs.entries()) {
    const estimate = index === 25 ? 0.1 : 0;
    const change = { estimate, low: estimate - 0.003, high: estimate + 0.003 };
    benchmarks[0].ratios = [
      { metric: 'latency', statistic: 'p50', base: commitAt(index - 1), change, standardError: 0.001, pairs: 16 },
    ];
    benchmarks[1].details = {
      conditions: [{ metric: 'latency', statistic: 'p90', operator: '<', bound: 0.05, unit: 's' }],
      curve: [100, 200, 400].map((rate) => ({ rate, holds: rate < 400, values: [rate / 5000], round: 1 })),
    };
  }
  const { page, texts, visit } = await open(runs, PHONE);
  await page.locator('#recent .row').click();
  await texts('.legend span, .mark').toEqual(['change, chained since 2025-01-01', '+10%']);
  await page.getByText('Show as measured').click();
  await texts('.legend span, .measured').toEqual(['median', containing('p10'), '143 ms']);
  await visit(`view=compare&base=${short(24)}&head=${short(25)}`);
  await texts('.row:first-child :is(strong, .levels)').toEqual(['+10%', 'chainedregressed']);

  await visit('q=sized');
  await page.locator('.tile').click();
  await page.getByText('See the run').click();
  await texts('.capacity .now circle').toHaveLength(3);
  await texts('.capacity :is(.before, .target, .knee)').toHaveLength(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await visit('q=shop/list');
  await page.locator('.tile').click();
  await page.getByText('See the run').click();
  await texts('svg.accent .bar').toHaveLength(7);
  await page.goBack();
  await page.getByText('All 3 of shop').click();
  await texts('.key .label a').toEqual(['shop', 'shop/list', 'shop/buy']);
});

test('names, messages and addresses stay text in every view', async () => {
  const fields = {
    message: MARKUP,
    suite: MARKUP,
    testbed: { id: 'a', label: MARKUP },
    repository: 'javascript:alert(1)',
    url: 'javascript:alert(1)',
  };
  const { page, texts } = await open(
    runsOf(
      {
        [MARKUP]: levels([
          [20, 1],
          [10, 2],
        ]),
      },
      () => fields,
    ),
  );
  for (const next of ['.row', '.facts a', 'text=Compare commits', '.brand']) {
    await texts('.group .message').toContain(MARKUP);
    expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
    await page.locator(next).click();
  }
  await texts('.tile b').toEqual([MARKUP]);
});

test('an empty history, one run and zeros all draw', async () => {
  const empty = await open([]);
  await empty.texts('h1').toEqual(['No runs yet']);
  await empty.press('c');
  await empty.texts('main p').toEqual(['No runs yet.']);
  const { page, texts, press } = await open(runsOf({ allocations: [0] }, () => ({ commit: null })));
  await page.locator('.tile').click();
  await page.getByText('Zoom in').click();
  await page.getByText('See the run').click();
  await texts('figcaption').toEqual(['This run: median 0 s']);
  await press('c');
  await texts('p.bad').toEqual([containing('No earlier commit was measured')]);
});
