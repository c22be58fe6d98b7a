import { expect, test } from 'vitest';
import { callgrind } from '../../../../src/probes/counters/callgrind.ts';
import { runCounted } from '../../../../src/probes/counters/counter.ts';
import { eventCounter } from '../../../../src/probes/counters/hardware.ts';
import { pytest } from '../../../../src/workloads/suite/pytest/harness.ts';
import { vitest } from '../../../../src/workloads/suite/vitest/harness.ts';
import { markedParts, placeIn } from '../../../support/marks.ts';
import { AS_FOR_USERS } from '../../../support/profiles.ts';
import { binOf, pathWith } from '../../../support/programs.ts';
import { Project, ROOT, summaryOf, temporaryFolder } from '../../../support/project.ts';

const BUILD = 'gcc -O1 -fno-toplevel-reorder -g app.c -o app';
const loop = (name, steps) =>
  `__attribute__((noinline)) void ${name}(void) {\n  for (volatile int step = 0; step < ${steps}; step++);\n}\n`;

async function totalOf(counter, project, command) {
  const folder = temporaryFolder();
  await runCounted({ ...placeIn(project), launcher: counter.launcher(folder) }, command, 300);
  return counter.total(folder);
}

function projectOf(entry, source) {
  const project = Project.withConfig(
    { setup: BUILD, benchmarks: { app: { command: './app', warmup: 0, ...entry } } },
    { '.gitignore': 'app\n', 'app.c': source },
  );
  project.commit();
  return project;
}

test('0.3% more instructions fail the run, and their function is named', async () => {
  const source = (steps) => `${loop('bulk', 1e6)}${loop('check', steps)}int main(void) { bulk(); check(); }`;
  const project = projectOf({ iterations: 5, gate: { instructions: '0.1%' } }, source(1000));
  project.write({ 'app.c': source(4100) });
  const { report, exitCode } = await project.report(['run', '--against', 'HEAD'], AS_FOR_USERS);
  const row = report.comparisons.find(({ metric }) => metric === 'instructions');
  expect(row).toMatchObject({ verdict: 'regressed', method: 'counted', pairs: 5 });
  expect(row.change.estimate).toBeCloseTo(0.003, 3);
  // No counted run is among the timed ones.
  expect(summaryOf(report, 'app').n).toBe(5);
  const profile = report.profiles.find(({ unit }) => unit === 'instructions');
  expect(profile.functions[0]).toMatchObject({ name: 'check', file: 'app.c', line: 4, standsOut: true, touched: true });
  expect(exitCode).toBe(1);
});

test('each child is counted once, also one that is left in the background', async () => {
  const project = new Project({
    'app.c': `#include <unistd.h>\n${loop('work', 1e6)}
      int main(int children, char **_) { work(); while (--children) if (!fork()) { usleep(50000); work(); _exit(0); } }`,
  });
  await project.exec('sh', ['-c', BUILD]);
  const counter = callgrind(placeIn(project));
  const [alone, withTwo] = [await totalOf(counter, project, './app'), await totalOf(counter, project, './app 1 2')];
  expect(withTwo / alone).toBeGreaterThan(2.85);
  expect(withTwo / alone).toBeLessThan(3);
});

test("a counter of the kernel's has the command's children, and not the shell's start", async () => {
  const project = new Project();
  const pageFaults = eventCounter(placeIn(project), { type: 1, config: 2 });
  const touching = `perl -e 'vec($text, $_ * 4096, 8) = 1 for 1 .. 2000'`;
  const [nothing, one, two] = [':', touching, `${touching} & ${touching}`].map((command) =>
    totalOf(pageFaults, project, command),
  );
  expect(await nothing).toBeLessThan(100);
  expect((await two) / (await one)).toBeCloseTo(2, 0);
  await expect(totalOf(eventCounter(placeIn(project), { type: 1, config: 999 }), project, ':')).rejects.toThrow(
    'did not count',
  );
});

test('a time that moves with the place of the code is cleared, but not one whose code was edited', async () => {
  // The wait stands for what an address can cost. It takes the same instructions on both sides.
  const source = ({ padding, nap }) => `#include <unistd.h>
    void first(void) {}
    void unused(void) { asm(".skip ${padding}"); }
    ${loop('work', 1e5)}
    __attribute__((noinline)) void moved(void) { usleep(((char *)work - (char *)first) * 10); }
    __attribute__((noinline)) void edited(void) { usleep(${nap}); }
    int main(int count, char **_) { work(); count > 1 ? edited() : moved(); }`;
  const entry = { gate: { instructions: '1%', latency: '5%' } };
  const project = projectOf(entry, source({ padding: 1000, nap: 10_000 }));
  const benchmarks = { moved: { command: './app', ...entry }, edited: { command: './app 1', ...entry } };
  project.commit({ 'pacenote.yml': { setup: BUILD, warmup: 0, benchmarks } });
  project.write({ 'app.c': source({ padding: 30_000, nap: 300_000 }) });
  const { report } = await project.report(['run', '--against', 'HEAD']);
  const [moved, edited] = report.comparisons.filter(({ metric }) => metric === 'latency');
  expect(moved).toMatchObject({ verdict: 'inconclusive', movedByLayout: true });
  expect(edited.verdict).toBe('regressed');
  expect(edited.notes.join()).toContain('but the instructions did not');
});

test("a Go case's count leaves out its set-up, also that of each call", async () => {
  const project = Project.withConfig(
    {
      benchmarks: {
        go: {
          harness: 'go',
          iterations: 1,
          warmup: 0,
          args: ['-benchtime=1ms'],
          limits: ['*Paused instructions < 1e5'],
        },
      },
    },
    {
      'go.mod': 'module shop\n\ngo 1.24\n',
      'shop_test.go': `package shop
        import "testing"
        var state int
        func spin(steps int) { for i := 0; i < steps; i++ { state += i } }
        func BenchmarkOther(b *testing.B) { for b.Loop() { spin(1) } }
        func BenchmarkPaused(b *testing.B) {
          spin(1e6); b.ResetTimer()
          for i := 0; i < b.N; i++ { b.StopTimer(); spin(1e5); b.StartTimer(); spin(5000) }
        }`,
    },
  );
  const { report, exitCode } = await project.report(['run'], { ...pathWith('go'), GOTOOLCHAIN: 'local' });
  const { n, p50 } = summaryOf(report, 'shop.BenchmarkPaused', 'instructions');
  expect(n).toBe(3);
  expect(p50).toBeGreaterThan(3 * 5000);
  expect(summaryOf(report, 'shop.BenchmarkOther', 'instructions')).toBeUndefined();
  expect(report.limits).toMatchObject([{ passed: true }]);
  expect(exitCode).toBe(0);
});

test("pytest's marks enclose the timed calls alone", async () => {
  const project = new Project({
    'test_a.py': `import os
def log(text):
    with open(os.environ["MARK_LOG"], "a") as file: file.write(text)
def test_plain(benchmark):
    log("s"); benchmark(log, "c"); log("t")
def test_pedantic(benchmark):
    benchmark.pedantic(lambda: log("c"), setup=lambda: log("s"), rounds=2, warmup_rounds=1)
`,
  });
  const place = placeIn(project);
  const suite = await pytest.build(
    { program: `${binOf('pytest')}/python -m pytest`, args: [] },
    place,
    temporaryFolder(),
  );
  expect(await markedParts(suite, place, 'test_a.py::test_plain', 16)).toEqual({
    marked: 'c'.repeat(16),
    operations: 16,
  });
  expect(await markedParts(suite, place, 'test_a.py::test_pedantic', 16)).toEqual({ marked: 'ccc', operations: 3 });
});

test("Vitest's marks enclose the timed calls alone, and only its worker is under the counter", async () => {
  const project = new Project({
    'package.json': { type: 'module' },
    'vitest.config.js': 'if (process.env.MARK_LOG) throw new Error("counted"); export default {};',
    'a.bench.js': `import { appendFileSync } from 'node:fs'; import { bench } from 'vitest';
      const log = (text) => appendFileSync(process.env.MARK_LOG, text);
      bench('a', () => log(process.execArgv.includes('--predictable') ? 'c' : '?'), { setup: () => log('s') });`,
  });
  await project.exec('sh', ['-c', `mkdir node_modules && ln -s "${ROOT}/node_modules/vitest" node_modules`]);
  const place = placeIn(project);
  const suite = await vitest.build(
    { program: 'node node_modules/vitest/vitest.mjs bench', args: [] },
    place,
    temporaryFolder(),
  );
  expect(await markedParts(suite, place, suite.cases[0], 4)).toEqual({ marked: 'cccc', operations: 4 });
});
