import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { examples } from '../../support/docs.ts';
import { benchmarkOf, latencyRows, Project, ROOT, summaryOf } from '../../support/project.ts';
import { projectFor, recordingServer } from '../../support/recording-server.ts';

const USERS = { 'users.csv': 'user,password\nu1,first-pass\nu2,second-pass\nu3,third-pass\n' };
const LOGIN = { http: { path: '/login', body: { user: '{{ user }}' } }, once: true, save: { token: 'json.token' } };
const logIn = ({ url, body }) => (url === '/login' ? { token: `of-${JSON.parse(body).user}` } : {});
const namesOf = ({ run }) => run.benchmarks.map(({ name }) => name);

function shopProject() {
  const project = new Project();
  cpSync(join(ROOT, 'examples/shop'), project.folder, { recursive: true });
  return project;
}

describe('the recipes', () => {
  const recipe = (title) =>
    examples('yaml').find(({ page, heading }) => page === 'docs/scenarios.md' && heading === title).code;
  const SHORT = { warmup: 4, iterations: 40 };

  test('a login and two calls give the pass and each timed step, and the next run is compared with them', async () => {
    const project = shopProject().write({ 'pacenote.yml': recipe('A login and two calls') });
    const first = await project.run(SHORT);
    expect(namesOf(first)).toEqual(['shop', 'shop/list', 'shop/show']);
    const [whole, list, show] = namesOf(first).map((name) => summaryOf(first, name));
    expect([whole.n, list.n, show.n]).toEqual([40, 40, 40]);
    expect(whole.mean).toBeCloseTo(list.mean + show.mean, 8);
    if (process.platform === 'linux') expect(summaryOf(first, 'shop', 'server_peak_memory').n).toBe(1);
    expect(latencyRows(await project.run(SHORT)).map(({ base }) => base)).toEqual([whole.p50, list.p50, show.p50]);
  });

  test('plain http takes its data', async () => {
    const report = await shopProject()
      .write({ 'pacenote.yml': recipe('Data') })
      .run(SHORT);
    expect(summaryOf(report, 'login').n).toBe(40);
  });

  test('the example runs one step of its choice in each pass, and holds a step to its own limit', async () => {
    const report = await shopProject().run({ warmup: 0, iterations: 200 });
    const [show, browse] = ['shop/show', 'shop/browse'].map((name) => summaryOf(report, name).n);
    expect(show + browse).toBe(200);
    expect(Math.abs(show - 150)).toBeLessThan(20);
    expect(report.limits.map(({ benchmark }) => benchmark)).toEqual(['shop/show']);
  });
});

describe('virtual users', () => {
  const steps = { login: LOGIN, call: { http: '/call/{{ user }}/{{ token }}' } };

  test('each logs in once with its own row, and the rows repeat', async () => {
    const server = await recordingServer(logIn);
    await projectFor(server, { steps, data: 'users.csv', concurrency: 4, warmup: 4, iterations: 20 }, USERS).run();
    const logins = server.requests.slice(0, 4).map(({ body }) => JSON.parse(body).user);
    expect(logins.sort()).toEqual(['u1', 'u1', 'u2', 'u3']);
    expect(server.requests).toHaveLength(28);
    expect(new Set(server.urls().slice(4))).toEqual(new Set(['/call/u1/of-u1', '/call/u2/of-u2', '/call/u3/of-u3']));
  });

  test('a connection that the warm-up opened still gives its time to connect', async () => {
    const server = await recordingServer(logIn);
    const report = await projectFor(server, { steps, data: 'users.csv', warmup: 2, iterations: 3 }, USERS).run();
    expect(summaryOf(report, 'a', 'connect').n).toBe(1);
  });

  test('at a rate they take turns, and an extra one stands in for one that is busy', async () => {
    let release = () => {};
    const lastIsIn = new Promise((resolve) => {
      release = resolve;
    });
    const server = await recordingServer(async (request, all) => {
      if (all.filter(({ url }) => url !== '/login').length === 5) release();
      return request.url === '/login' ? logIn(request) : lastIsIn;
    });
    const report = await projectFor(server, { steps, data: 'users.csv', rate: '200/s', iterations: 5 }, USERS).run();
    expect(server.urls().slice(0, 3)).toEqual(['/login', '/login', '/login']);
    const users = server.urls().flatMap((url) => /^\/call\/(\w+)/.exec(url)?.[1] ?? []);
    expect(users.sort()).toEqual(['u1', 'u1', 'u2', 'u2', 'u3']);
    expect([server.requests.length, summaryOf(report, 'a').n]).toEqual([10, 5]);
  });

  test('each keeps its own cookies, by path and until they expire', async () => {
    const server = await recordingServer(({ url }) => {
      const [, step, user] = url.split('/');
      const cookies = {
        in: [
          `id=${user}%3D; Path=/; Secure`,
          'gone=1; Path=/',
          'old=1; Path=/',
          'deep=1; Path=/deep',
          'near=1',
          'far=1; Path=/; Domain=example.org',
        ],
        out: ['gone=; Path=/; Max-Age=-1', 'old=; Path=/; Expires=Thu, 01 Jan 1970 00:00:00 GMT'],
      };
      return { status: 200, headers: { 'set-cookie': cookies[step] ?? [] } };
    });
    const visit = (step, more) => ({ http: { path: `/${step}/{{ user }}`, ...more } });
    const all = {
      in: visit('in'),
      out: visit('out'),
      deep: visit('deep'),
      deeper: visit('deeper', { headers: { Cookie: 'own=1' } }),
    };
    await projectFor(server, { steps: all, data: 'users.csv', concurrency: 2, iterations: 2 }, USERS).run();
    const sent = Object.fromEntries(server.requests.map(({ url, headers }) => [url, headers.cookie]));
    expect(sent).toMatchObject({
      '/in/u1': undefined,
      '/out/u1': 'id=u1%3D; gone=1; old=1',
      '/deep/u1': 'deep=1; id=u1%3D',
      '/deeper/u2': 'own=1; id=u2%3D',
    });
  });

  test('a login may go to another server, and a header can be saved', async () => {
    const other = await recordingServer(() => ({ status: 200, headers: { 'X-Token': 'abc' } }));
    const server = await recordingServer();
    const all = {
      login: { http: `${other.url}/login`, once: true, save: { token: 'header.X-Token' } },
      call: { http: '/{{ token }}' },
      audit: { http: `${other.url}/audit` },
    };
    await projectFor(server, { steps: all, iterations: 2 }).run();
    expect([other.urls(), server.urls()]).toEqual([
      ['/login', '/audit', '/audit'],
      ['/abc', '/abc'],
    ]);
  });
});

test('a pause is kept, and is in no latency', async () => {
  const server = await recordingServer();
  const steps = { one: { http: '/', think: '40ms' }, two: { http: '/', think: ['20ms', '30ms'] } };
  const report = await projectFor(server, { steps, iterations: 3 }).run();
  const [whole, one, two] = namesOf(report).map((name) => summaryOf(report, name).mean);
  expect(whole).toBeCloseTo(one + two, 8);
  expect(1 / summaryOf(report, 'a', 'throughput').p50).toBeGreaterThan(whole + 0.055);
});

test('an interrupt ends a pause', async () => {
  const stop = new AbortController();
  const server = await recordingServer(() => void sleep(50).then(() => stop.abort()));
  const project = projectFor(server, { steps: { one: { http: '/', think: '1h' } } });
  await expect(project.run({ signal: stop.signal })).rejects.toThrow();
});

describe('a failed step', () => {
  const steps = { first: { http: '/first' }, flaky: { http: '/flaky/{{ counter }}' }, last: { http: '/last' } };
  const everyFifth = ({ url }) => (/[05]$/.test(url) ? { status: 500, body: 'no stock' } : {});

  test('ends its pass, is counted under its own name, and is not timed', async () => {
    const server = await recordingServer(everyFifth);
    const report = await projectFor(server, { steps, iterations: 10, 'allow-failures': '20%' }).run();
    const counts = namesOf(report).map((name) => [
      name,
      summaryOf(report, name).n,
      summaryOf(report, name, 'checks').mean,
    ]);
    expect(counts).toEqual([
      ['a', 8, 0.8],
      ['a/first', 10, 1],
      ['a/flaky', 8, 0.8],
      ['a/last', 8, 1],
    ]);
    expect(server.urls().filter((url) => url === '/last')).toHaveLength(8);
    expect(benchmarkOf(report, 'a/flaky').notes.join()).toMatch(/2 of 10 requests failed.*no stock/);
  });

  test('fails the benchmark by default, and the steps are not called missing', async () => {
    let isBroken = false;
    const project = projectFor(await recordingServer((request) => (isBroken ? everyFifth(request) : {})), {
      steps,
      iterations: 10,
    });
    await project.run();
    isBroken = true;
    const { exitCode, report } = await project.report(['run']);
    expect([exitCode, report.doubts]).toEqual([3, undefined]);
    expect(report.run.benchmarks).toMatchObject([{ name: 'a', state: 'failed', metrics: [] }]);
    expect(report.run.benchmarks[0].error).toMatch(
      /1 of 5 passes failed.*in the step "flaky", expected status 2xx, but got 500/,
    );
  });

  test('that never passes fails, however rarely it is chosen', async () => {
    const server = await recordingServer(({ url }) => ({ status: url === '/bad' ? 404 : 200 }));
    const choice = { good: { http: '/good', weight: 4 }, bad: { http: '/bad', weight: 1 } };
    const report = await projectFor(server, { steps: choice, iterations: 40, 'allow-failures': '90%' }).run();
    expect(report.run.benchmarks.map(({ state }) => state)).toEqual(['ok', 'ok', 'failed']);
  });

  test.each([
    [
      'json.tokn',
      /Virtual user 1 could not start: in the step "login", the response has no json.tokn to save \(the body has the keys: token, items\)/,
    ],
    ['json.items[0].id', /"items" is a list of 0/],
    ['header.location', /has no header.location to save/],
  ])('says why %s cannot be saved', async (source, message) => {
    const server = await recordingServer(() => ({ token: 'never-shown', items: [] }));
    const all = { login: { http: '/', once: true, save: { token: source } }, call: { http: '/' } };
    const { exitCode, all: printed } = await projectFor(server, { steps: all }).pacenote(['run']);
    expect([exitCode, printed]).toEqual([3, expect.stringMatching(message)]);
    expect(printed).not.toContain('never-shown');
  });
});

describe('sides', () => {
  const steps = {
    make: { http: '/make/{{ user }}/{{ counter }}/{{ uuid }}/{{ random(1, 1000) }}' },
    left: { http: '/left/{{ uuid }}', weight: 1 },
    right: { http: '/right/{{ random }}', weight: 1, gate: { ttfb: '50%' } },
  };
  const serverTaking = (ms) => `require('node:http').createServer((request, response) => {
      console.log(request.url);
      setTimeout(() => response.end(), ${ms});
    }).listen(process.env.PORT, '127.0.0.1');`;

  test('get the same data in the same order, whatever their warm-ups did, and each step is compared', async () => {
    const benchmarks = { a: { data: 'users.csv', warmup: '20ms', iterations: 20, steps } };
    const project = Project.withConfig(
      { server: { run: 'node server.js' }, rounds: 2, benchmarks },
      { ...USERS, 'server.js': serverTaking(0) },
    );
    project.commit();
    project.write({ 'server.js': serverTaking(3), 'users.csv': 'user\nnew\n' });
    const { comparisons } = await project.run({ against: 'HEAD' });
    const [before, after] = ['server-base.log', 'server.log'].map((log) => {
      const urls = project.read(`pacenote-results/${log}`).split('\n');
      return urls.flatMap((url, at) => (/^\/make\/new\/\d{1,3}\//.test(url) ? [url, urls[at + 1]] : []));
    });
    expect(before).toHaveLength(80);
    expect(after).toEqual(before);
    expect(comparisons.map(({ benchmark, metric }) => `${benchmark} ${metric}`)).toEqual([
      'a latency',
      'a/make latency',
      'a/left latency',
      'a/right ttfb',
    ]);
  });

  test('are ranked for the pass and for each step', async () => {
    const [one, two] = [await recordingServer(), await recordingServer()];
    const variants = { one: { server: { url: one.url } }, two: { server: { url: two.url } } };
    const project = projectFor(one, { steps: { call: { http: '/' } }, iterations: 10 }, {}, { variants, rounds: 4 });
    const { report } = await project.report(['versus']);
    expect(report.rankings.map(({ benchmark, blocks }) => [benchmark, blocks])).toEqual([
      ['a', 4],
      ['a/call', 4],
    ]);
    expect([one.requests.length, two.requests.length]).toEqual([40, 40]);
  });
});

test('saved values, cookies and secret columns reach no output, even from the log of the server', async () => {
  const server = `
    let count = 0;
    require('node:http').createServer(async (request, response) => {
      const body = await require('node:stream/consumers').text(request);
      const said = [request.url, request.headers.cookie, body].join(' ');
      console.log(said);
      if (request.url === '/login') response.setHeader('set-cookie', 'sid=cookie-value-' + ++count);
      if (request.url === '/login') return response.end(JSON.stringify({ session: 'saved value/' + count }));
      response.writeHead(count < 30 ? 200 : 403).end(said.replace(/"/g, ' ') + ' {"refresh_token":"unsaved-value"}');
    }).listen(process.env.PORT, '127.0.0.1');`;
  const steps = {
    login: {
      http: { path: '/login', form: { p: '{{ password }}', e: '{{ $DB_SECRET }}' } },
      save: { session: 'json.session' },
    },
    call: { http: { path: '/call/{{ session }}', body: ['{{ password }}', '{{ session }}'] } },
  };
  const project = Project.withConfig(
    { server: { run: 'node server.js' }, warmup: 0, iterations: 40, benchmarks: { a: { data: 'users.csv', steps } } },
    { 'server.js': server, 'users.csv': 'user,password\nu1,hunter & two\n' },
  );
  const { exitCode, all } = await project.pacenote(['run'], { DB_SECRET: 'from-the-environment' });
  const files = ['server.log', 'report.json', 'run.json'].map((name) => project.read(`pacenote-results/${name}`));
  expect(exitCode).toBe(3);
  expect(files[0].match(/\/call\/\*\*\* sid=\*\*\* \["\*\*\*","\*\*\*"\]/g)).toHaveLength(30);
  expect([all, ...files].join()).not.toMatch(/hunter|saved.{1,3}value|cookie-value|from-the/);
});

test.each([
  ['setup', { setup: 'cat users.csv; false', server: { run: 'true' } }, { http: '/' }],
  ['a server', { server: { run: 'cat users.csv; false' } }, { steps: { call: { http: '/' } } }],
])('secret columns are masked when %s prints them and fails', async (_, launch, benchmark) => {
  const project = Project.withConfig({ ...launch, benchmarks: { a: { data: 'users.csv', ...benchmark } } }, USERS);
  expect((await project.run()).run.benchmarks[0].error).toContain('u2,***');
});

test('a short secret is masked where an error quotes it', async () => {
  const server = await recordingServer(({ body }) => ({ status: 401, body: `${body} is wrong` }));
  const project = projectFor(
    server,
    { data: 'pins.csv', http: { path: '/', body: '{{ pass }}' } },
    { 'pins.csv': 'pass\n4711\n' },
  );
  expect((await project.run()).run.benchmarks[0].error).toContain('the body starts: *** is wrong');
});
