import { transformSync } from 'esbuild';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { AS_FOR_USERS } from '../../support/profiles.ts';
import { Project } from '../../support/project.ts';

const loop = (name, count) => `function ${name}(x = 1) {
  for (let i = 0; i < ${count}; i++) x = Math.imul(x ^ (x >>> 7), 31) + i | 0;
  return x;
}
`;
const ONCE = { warmup: 0, iterations: 1 };

test('a function that a change makes slower is named, though its lines moved', async () => {
  const app = (count) => `${loop('steady', 5e6)}${loop('grown', count)}console.log(steady(), grown());\n`;
  const config = { ...ONCE, budget: '10m', benchmarks: { app: { command: 'node app.js' } } };
  const project = Project.withConfig(config, { 'app.js': app(10) });
  const base = project.commit();
  project.commit({ 'app.js': `// An app.\n${app(4e7)}` });
  const [{ profiler, functions }] = (await project.run({ against: base, profile: true })).profiles;
  expect([profiler, functions[0]]).toMatchObject([
    'node',
    { name: 'grown', file: 'app.js', line: 6, touched: true, standsOut: true },
  ]);
});

test('a child process is profiled too, and its minified code is found in its source', async () => {
  const source = `type Seed = number;\n\n${loop('scramble', 4e7).replace('x = 1', 'x: Seed = 1')}console.log([1, 2].map(scramble));\n`;
  const settings = { loader: 'ts', minify: true, format: 'iife', sourcemap: true, sourcefile: '../src/app.ts' };
  const { code, map } = transformSync(source, settings);
  const project = Project.withConfig(
    { ...ONCE, benchmarks: { app: { command: 'node start.js' } } },
    {
      'start.js': "require('node:child_process').fork('out/app.js');",
      'src/app.ts': source,
      'out/app.js': `${code}//# sourceMappingURL=app.js.map\n`,
      'out/app.js.map': map,
    },
  );
  const [{ functions }] = (await project.run({ profile: true })).profiles;
  expect(functions).toContainEqual(expect.objectContaining({ name: 'scramble', file: 'src/app.ts', line: 3 }));
});

test('a function that V8 would inline keeps its time', async () => {
  const app = `${loop('checksum', 200)}let x = 1;\nfor (let round = 0; round < 500000; round++) x = checksum(x);\n`;
  const project = Project.withConfig({ ...ONCE, benchmarks: { app: { command: 'node app.js' } } }, { 'app.js': app });
  const [{ functions }] = (await project.run({ profile: true })).profiles;
  const timeOf = (name) => functions.find((each) => each.name === name && each.file === 'app.js')?.head ?? 0;
  expect(timeOf('(top level)')).toBeLessThan(timeOf('checksum') / 2);
});

test('minified classes and functions of every form get their names back', async () => {
  const body =
    '{ let x = 1; for (let i = 0; i < size; i++) x = Math.imul(x ^ (x >>> 7), 31) + i | 0; globalThis.sink = x; }';
  const source = `const size = Number(process.argv[2]);
class Table { before(a, b, c, d, e, f) { return class {} } constructor() ${body} }
const Assigned = class { constructor() ${body} };
class Derived extends Table { constructor() { super(); ${body} } }
const arrow = () => ${body};
const waiting = async () => ${body};
const expression = function () ${body};
function Old() {}
Old.prototype.method = function () ${body};
new Assigned(), new Derived(), arrow(), waiting(), expression(), new Old().method();
`;
  const { code, map } = transformSync(source, { minify: true, format: 'iife', sourcemap: true, sourcefile: 'app.js' });
  const project = Project.withConfig(
    { ...ONCE, benchmarks: { app: { command: 'node min.js 20000000' } } },
    { 'app.js': source, 'min.js': `${code}//# sourceMappingURL=min.js.map\n`, 'min.js.map': map },
  );
  await project.run({ profile: true });
  const { frames } = project.json('pacenote-results/profile.speedscope.json').shared;
  const names = frames.filter(({ name, file }) => file === 'app.js' && !name.startsWith('(')).map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(['Table', 'Assigned', 'Derived', 'arrow', 'waiting', 'expression', 'Old.method']),
  );
});

test('a server is profiled under the load, and not while it starts or warms up', async () => {
  const server = `${loop('starting', 1e7)}${loop('warming', 5e6)}${loop('serving', 2e6)}
starting();
let requests = 0;
require('node:http')
  .createServer((request, response) => {
    const answer = String(request.url === '/work' && requests++ < 2 ? warming() : serving());
    setTimeout(() => response.end(answer), 20);
  })
  .listen(process.env.PORT, '127.0.0.1');
`;
  const project = Project.withConfig(
    { server: { run: 'node server.js' }, benchmarks: { work: { http: '/work', warmup: 2, iterations: 1 } } },
    { 'server.js': server },
  );
  expect((await project.run({ profile: true })).profiles).toMatchObject([{ profiler: 'node', per: 'request' }]);
  const names = project.json('pacenote-results/profile.speedscope.json').shared.frames.map(({ name }) => name);
  expect(names.filter((name) => ['starting', 'warming', 'serving'].includes(name))).toEqual(['serving']);
});

test('a loop that was optimised during the warm-up keeps its name', async () => {
  const server = `${loop('serving', 3e7)}
const respond = (request, response) => response.end(String(serving()));
require('node:http').createServer(respond).listen(process.env.PORT, '127.0.0.1');
`;
  const project = Project.withConfig(
    { server: { run: 'node server.js' }, benchmarks: { work: { http: '/', warmup: 1, iterations: 1 } } },
    { 'server.js': server },
  );
  const [{ functions }] = (await project.run({ profile: true })).profiles;
  const timeOf = (name) => functions.find((each) => each.name === name)?.head ?? 0;
  expect(timeOf('respond')).toBeLessThan(timeOf('serving') / 20);
});

/** `/work` runs `serving`. Each launch counts its requests in a file of its own. */
const counting = (count) => `${loop('serving', count)}
const log = 'requests-' + String(Date.now());
require('node:http')
  .createServer((request, response) => {
    if (request.url === '/work') require('node:fs').appendFileSync(log, '.');
    response.end(request.url === '/work' ? String(serving()) : '');
  })
  .listen(process.env.PORT, '127.0.0.1');
`;

test('a scenario of which one step regressed has one profile, of the whole pass', async () => {
  const steps = {
    home: { http: '/', gate: { latency: '1000000%' } },
    work: { http: '/work', gate: { latency: '5%' } },
  };
  // With failures allowed, the count is kept. Two passes of the base are too short to get a sample.
  const shop = { steps, warmup: 1, iterations: 2, 'allow-failures': '1%', gate: { bytes_sent: '5%' } };
  // The base's step takes a millisecond, so one stall leaves a set number of rounds unclear. They go on until proved.
  const config = { server: { run: 'node server.js' }, budget: '10m', benchmarks: { shop } };
  const project = Project.withConfig(config, { 'server.js': counting(10) });
  const base = project.commit();
  project.commit({ 'server.js': counting(3e7) });
  const { comparisons, profiles, notes } = await project.run({ against: base, env: AS_FOR_USERS });
  expect(comparisons.filter(({ verdict }) => verdict === 'regressed')).toMatchObject([{ benchmark: 'shop/work' }]);
  expect(profiles, notes.join('\n')).toMatchObject([{ benchmark: 'shop', per: 'pass', finding: 'functions' }]);
  expect(profiles[0].functions[0]).toMatchObject({ name: 'serving', touched: true });
  expect(project.read('pacenote-results/junit.xml')).toContain('serving at server.js:1');
});

test('a search for capacity is profiled at half the rate that held', async () => {
  const capacity = { while: 'latency.p50 < 1m', 'max-rate': '60/s' };
  const project = Project.withConfig(
    { server: { run: 'node server.js' }, benchmarks: { work: { http: '/work', ...ONCE, capacity } } },
    { 'server.js': counting(1e6) },
  );
  const { run, profiles } = await project.run({ profile: true });
  const held = run.benchmarks[0].metrics.find(({ name }) => name.startsWith('capacity')).summary.p50;
  const [, ...profiled] = globSync('requests-*', { cwd: project.folder }).sort();
  expect(profiled.map((log) => project.read(log).length)).toEqual(Array(3).fill(Math.ceil(held / 2)));
  expect(profiles).toMatchObject([{ per: 'request' }]);
  expect(profiles[0].functions).toContainEqual(expect.objectContaining({ name: 'serving', line: 1 }));
});
