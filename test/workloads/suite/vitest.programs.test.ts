import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AS_FOR_USERS } from '../../support/profiles.ts';
import { binOf, pathWith } from '../../support/programs.ts';
import { benchmarkOf, latencyRows, Project, ROOT, summaryOf } from '../../support/project.ts';

const ENV = pathWith('node24');
const ONCE = ['run', '--iterations=1', '--warmup=0'];
const SUITE = { harness: 'vitest' };

/** Each checkout links to one installation, so Vite's own files in node_modules stay apart. */
function projectOf(version, files, entry = SUITE) {
  const installed = join(version === 4 ? ROOT : join(binOf(`vitest${version}`), '..'), 'node_modules/vitest');
  const setup = `mkdir -p node_modules/.bin && ln -sfn "${installed}" node_modules/vitest && ln -sfn ../vitest/vitest.mjs node_modules/.bin/vitest`;
  const project = Project.withConfig(
    { setup, benchmarks: { bench: entry } },
    { '.gitignore': 'node_modules\nbaselines\n', 'package.json': { type: 'module' }, ...files },
  );
  project.commit();
  return project;
}

const namesIn = ({ run }) => run.benchmarks.map(({ name }) => name).sort();
const errorsIn = ({ run }) =>
  Object.fromEntries(run.benchmarks.flatMap(({ name, error }) => (error ? [[name, error]] : [])));
const SLEEP = 'const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));';
const BRIEF = '{ time: 0, iterations: 3, warmupTime: 0, warmupIterations: 1 }';

const SUITES = {
  'vitest.config.js': `export default { define: { WORD: '"configured"' }, test: { pool: 'threads', benchmark: { outputJson: 'own.json' } } };`,
  'a/cart.bench.js': `import { bench, describe } from 'vitest';
    const brief = ${BRIEF};
    bench('top', () => WORD, brief);
    describe('cart', () => {
      bench('twin', () => {}, brief);
      bench('twin', () => {}, brief);
      bench.skip('skipped', () => {});
      bench.todo('later');
      describe('inner', () => bench('a+b', async () => {}, brief));
    });`,
  'b/cart.bench.js': `import { bench } from 'vitest';
    bench('other', () => {});
    bench.only('chosen', () => {}, ${BRIEF});`,
};
const TESTS = {
  'vitest.config.js': `export default { define: { WORD: '"configured"' } };`,
  'a/cart.bench.js': `import { describe, test } from 'vitest';
    const brief = ${BRIEF};
    describe('cart', () => {
      test('twin', ({ bench }) => bench('a', () => WORD).run(brief));
      test('twin', ({ bench }) => bench('a', { writeResult: 'own.json' }, () => {}).run(brief));
      test.skip('skipped', ({ bench }) => bench('a', () => {}).run());
      test('race', ({ bench }) =>
        bench.compare(bench('a+b', async () => {}), bench('c', () => {}), bench.from('old', 'own.json'), { ...brief, name: 'group' }));
    });`,
  'b/cart.bench.js': `import { test } from 'vitest';
    test('other', ({ bench }) => bench('a', () => {}).run(${BRIEF}));`,
};

test.each([
  [3, SUITES, '--outputJson own.json'],
  [4, SUITES, '--outputJson own.json'],
  [5, TESTS, '--reporter=json --outputFile=own.json'],
])("Vitest %i's cases have the names and metrics of its format, and leave no file", async (version, files, flags) => {
  const project = projectOf(version, files);
  const { report, exitCode, stderr } = await project.report(ONCE, ENV);
  expect(exitCode, stderr).toBe(0);
  expect(project.git('status', '--porcelain')).toBe('');

  const own = await project.exec('node_modules/.bin/vitest', ['bench', '--run', ...flags.split(' ')], ENV);
  expect(own.exitCode, own.all).toBe(0);
  project.write({ 'pacenote.yml': { benchmarks: { bench: { command: 'cat own.json', format: 'vitest' } } } });
  const { report: expected } = await project.report(ONCE);
  expect(namesIn(report)).toEqual(namesIn(expected));
  expect(namesIn(report)).toHaveLength(5);
  const shapeIn = ({ run }) =>
    run.benchmarks[0].metrics.map(({ name, unit, summary }) => [name, unit, Object.keys(summary).sort()]);
  expect(shapeIn(report)).toEqual(shapeIn(expected));
});

test('a case that throws or crashes, or a file that does not load, costs no other case', async () => {
  const project = projectOf(4, {
    'broken.bench.js': "import './absent.js';",
    'cart.bench.js': `import { bench } from 'vitest';
      ${SLEEP}
      bench('throws', () => { throw new Error('no stock'); });
      bench('crashes', () => { process.kill(process.pid, 'SIGKILL'); });
      let stock;
      bench('set up', () => stock.length, { async setup() { await sleep(300); stock = []; }, teardown() { stock = undefined; } });
      bench('waits', () => sleep(20));`,
  });
  const { report } = await project.report(ONCE, ENV);
  expect(errorsIn(report)).toEqual({
    'broken.bench.js': expect.stringContaining('absent.js'),
    'cart.bench.js > throws': expect.stringContaining('no stock'),
    'cart.bench.js > crashes': expect.stringContaining('in this case'),
  });
  expect(summaryOf(report, 'cart.bench.js > set up').p50).toBeLessThan(0.001);
  expect(summaryOf(report, 'cart.bench.js > waits').p50).toBeGreaterThan(0.01);
});

test("Vitest 5's hooks stay out of the figure, and a test that checks its results goes on to its next case", async () => {
  const project = projectOf(5, {
    'cart.bench.js': `import { expect, test } from 'vitest';
      ${SLEEP}
      test('cart', async ({ bench }) => {
        const results = await bench.compare(
          bench('hooked', { beforeEach: () => sleep(20) }, () => {}),
          bench('own clock', () => ({ overriddenDuration: 5000 })),
          ${BRIEF},
        );
        expect(results.get('hooked')).toBeFasterThan(results.get('own clock'));
        await bench('after', () => {}).run(${BRIEF});
      });
      test('fails', () => { throw new Error('no stock'); });`,
  });
  const { report } = await project.report(ONCE, ENV);
  expect(errorsIn(report)).toEqual({ 'cart.bench.js > fails': expect.stringContaining('no stock') });
  expect(summaryOf(report, 'cart.bench.js > cart > hooked').p50).toBeLessThan(0.01);
  expect(summaryOf(report, 'cart.bench.js > cart > own clock').p50).toBe(5);
  expect(benchmarkOf(report, 'cart.bench.js > cart > after').state).toBe('ok');
});

test("a released config's script runs once, and a chosen case finds the state that earlier ones leave", async () => {
  const scripts = { prebench: 'echo built >> node_modules/builds', bench: 'SHOP=open vitest bench --run' };
  const project = projectOf(
    4,
    {
      'package.json': { type: 'module', scripts },
      'cart.bench.js': `import { bench } from 'vitest';
        let stock;
        bench('fill', () => { stock = process.env.SHOP; });
        bench('take', () => stock.length);
        bench('later', () => { process.kill(process.pid, 'SIGKILL'); });`,
    },
    { command: 'npm run bench -- --run --outputJson bench.json', format: 'auto', 'result-file': 'bench.json' },
  );
  const { report, exitCode, stderr } = await project.report(
    ['run', '--iterations=2', '--warmup=0', '--only=*take'],
    ENV,
  );
  expect(exitCode, stderr).toBe(0);
  expect(namesIn(report)).toEqual(['cart.bench.js > take']);
  expect(project.read('node_modules/builds')).toBe('built\n');
  expect(project.git('status', '--porcelain')).toBe('');
});

test.each([
  [{}, SUITE, 'Vitest found no benchmark'],
  [{ 'vitest.config.js': 'throw new Error("bad config");' }, SUITE, 'bad config'],
  [{}, { ...SUITE, program: 'true' }, 'must end in a call of "vitest bench"'],
])('%j with %j is refused', async (files, entry, cause) => {
  const { exitCode, stdout, stderr } = await projectOf(4, files, entry).pacenote(ONCE, ENV);
  expect(exitCode).not.toBe(0);
  expect(stdout + stderr).toContain(cause);
});

const library = (rounds) => `export function total() {
  let sum = 0;
  for (let item = 0; item < ${rounds}; item++) sum = (sum * 31 + item) % 1009;
  return sum;
}
export function stock() {
  let sum = 0;
  for (let item = 0; item < 3e7; item++) sum = (sum * 31 + item) % 1009;
  return sum;
}`;

test('a slower case of Vitest 5 regresses on one core, and its profile holds only what is timed', async () => {
  const project = projectOf(
    5,
    {
      'cart.js': library(2000),
      'cart.bench.js': `import { test } from 'vitest';
      import { stock, total } from './cart.js';
      test('cart', ({ bench }) => bench('total', { beforeAll: (phase) => phase === 'warmup' && stock() }, async () => { await 0; total(); }).run());`,
    },
    { ...SUITE, budget: '10s' },
  );
  project.commit({ 'cart.js': library(10_000) });
  const { report } = await project.report(['run', '--against=HEAD^', '--warmup=0'], { ...ENV, ...AS_FOR_USERS });
  expect(latencyRows(report)).toMatchObject([{ verdict: 'regressed', method: 'one-core' }]);
  const functions = report.profiles[0].functions.map(({ name, file }) => `${name} ${file}`);
  expect(functions).toContain('total cart.js');
  expect(functions).not.toContain('stock cart.js');
});
