import { describe, expect, test } from 'vitest';
import { parseResults } from '../../../src/formats/parse-results.ts';
import { Secrets } from '../../../src/model/secrets.ts';
import { googlebench } from '../../../src/workloads/suite/googlebench/harness.ts';
import { binOf } from '../../support/programs.ts';
import { benchmarkOf, CLEAN_ENV, latencyRows, Project, summaryOf, temporaryFolder } from '../../support/project.ts';

const CURRENT = `${binOf('googlebench')}/..`;
/** Debian's is 1.7, which takes no count of calls. */
const BUILDS = {
  "Debian's": 'g++ -O1 bench.cc -o bench -lbenchmark -lpthread',
  'the current': `g++ -O1 bench.cc -o bench -I${CURRENT}/include -L${CURRENT}/lib -Wl,-rpath,${CURRENT}/lib -lbenchmark -lpthread`,
};

const source = (cases, beforeCases = '') => `#include <benchmark/benchmark.h>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>
using benchmark::State;
static void spin(int count) { for (int i = 0; i < count; i++) benchmark::DoNotOptimize(i); }
${cases}
int main(int count, char** words) {
  ${beforeCases}
  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
}`;

const SUITE = { harness: 'googlebench', program: './bench' };

function projectWith(setup, code, benchmark = SUITE) {
  return Project.withConfig(
    { setup, benchmarks: { suite: benchmark } },
    { 'bench.cc': code, '.gitignore': '/bench\n' },
  );
}

const ODD_CASES = String.raw`
static void Short(State& state) {
  for (auto _ : state) spin(1000);
  state.SetBytesProcessed(state.iterations());
  state.counters["depth"] = 3;
}
static void Long(State& state) { for (auto _ : state) spin(1000000); }
static void Lazy(State& state) { for (auto _ : state) { static int once = (spin(200000000), 1); spin(1000 * once); } }
static void Manual(State& state) { for (auto _ : state) state.SetIterationTime(0.25); }
static void Grows(State& state) { for (auto _ : state) spin(state.range(0)); state.SetComplexityN(state.range(0)); }
static void Refuses(State& state) { state.SkipWithError("no data"); }
static void Crashes(State&) { abort(); }
BENCHMARK(Crashes);
BENCHMARK(Short)->Name("a+b<c[1], (d|e)*>{2}^$\\.?'");
BENCHMARK(Short)->Name("Same");
BENCHMARK(Long)->Name("Same");
BENCHMARK(Short)->Arg(8)->Arg(8)->Arg(80);
BENCHMARK(Short)->Threads(2)->UseRealTime();
BENCHMARK(Short)->Iterations(100);
BENCHMARK(Short)->MinTime(0.01)->Repetitions(2)->ReportAggregatesOnly();
BENCHMARK(Lazy);
BENCHMARK(Manual)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(Grows)->Arg(100)->Arg(1000)->Complexity();
BENCHMARK(Refuses);`;

const shapeOf = ({ name, state, metrics }) => [name, state, metrics.map(({ name, unit }) => `${name} in ${unit}`)];

describe.each(Object.entries(BUILDS))('with %s Google Benchmark', (_, build) => {
  test('each case gives what the format reads from the tool, and a crash costs no other case', async () => {
    const project = projectWith(build, source(ODD_CASES, 'printf("Loaded as %d\\n", getpid());'));
    const { report } = await project.report(['run', '--iterations=2']);
    const flags = ['--benchmark_filter=-Crashes', '--benchmark_min_time=0.001', '--benchmark_out=own.json'];
    await project.exec('./bench', flags);
    const own = parseResults(project.read('own.json'), 'own.json').results.benchmarks();
    expect(own).toHaveLength(13);
    expect(report.run.benchmarks.map(shapeOf).sort()).toEqual([['Crashes', 'failed', []], ...own.map(shapeOf)].sort());

    expect(benchmarkOf(report, 'Crashes').error).toContain('SIGABRT');
    expect(benchmarkOf(report, 'Refuses').error).toContain('no data');
    expect(summaryOf(report, 'Manual/manual_time').p50).toBeCloseTo(0.25);
    const [short, long, lazy] = ['Same #1 of 2', 'Same #2 of 2', 'Lazy'].map(
      (name) => summaryOf(report, name, 'cpu_time').p50,
    );
    expect(long / short).toBeGreaterThan(100);
    expect(lazy / short).toBeLessThan(10);
  });
});

test('a case that computes is paired though the program is slow to start, and the others take turns', async () => {
  const code = (factor) =>
    source(
      `static void Sum(State& state) { for (auto _ : state) spin(${10000 * factor}); }
        static void Waits(State& state) { for (auto _ : state) { spin(100000); usleep(${2000 * factor}); } }
        static void Manual(State& state) { for (auto _ : state) state.SetIterationTime(${0.001 * factor}); }
        BENCHMARK(Sum);
        BENCHMARK(Sum)->Threads(2);
        BENCHMARK(Waits);
        BENCHMARK(Manual)->UseManualTime();`,
      'usleep(30000);',
    );
  const project = projectWith(BUILDS['the current'], code(1), {
    ...SUITE,
    program: 'cd . && NAME=value ./bench',
    budget: '1s',
  });
  project.commit();
  project.write({ 'bench.cc': code(20) });
  const { exitCode, report } = await project.report(['run', '--against', 'HEAD']);
  const rows = Object.fromEntries(latencyRows(report).map((row) => [row.benchmark, row]));
  expect(exitCode).toBe(1);
  expect(rows).toMatchObject({
    Sum: { method: 'one-core', verdict: 'regressed' },
    'Sum/threads:2': { method: 'in-turn' },
    Waits: { method: 'in-turn' },
    'Manual/manual_time': { method: 'in-turn' },
  });
  for (const name of ['Sum', 'Waits', 'Manual/manual_time'])
    expect(rows[name].head / rows[name].base).toBeGreaterThan(2);
  expect(project.git('status', '--porcelain', '--', ':!baselines').trim()).toBe('M bench.cc');
});

test('only the cases that run no changed function are untouched', async () => {
  const signal = new AbortController().signal;
  const sideWith = async (count) => {
    const project = new Project({
      'bench.cc': source(`static void Edited(State& state) { for (auto _ : state) spin(${count}); }
        static void Kept(State& state) { for (auto _ : state) spin(300); }
        BENCHMARK(Edited);
        BENCHMARK(Kept);`),
    });
    await project.exec('sh', ['-c', `${BUILDS["Debian's"]} -g1`]);
    const place = {
      cwd: project.folder,
      env: CLEAN_ENV,
      ownEnv: CLEAN_ENV,
      secrets: new Secrets(),
      signal,
      timeout: 60,
    };
    return { place, suite: await googlebench.build({ program: './bench', args: [] }, place, temporaryFolder()) };
  };
  const [base, head] = [await sideWith(1000), await sideWith(2000)];
  expect(await head.suite.untouchedAmong(head.place, base.suite, head.suite.cases)).toEqual(['Kept']);
});

test('a case that hangs fails alone, and the filter of a plain call is kept', async () => {
  const cases = `static void Hangs(State&) { pause(); }
    static void Sum(State& state) { for (auto _ : state) spin(1000); }
    BENCHMARK(Hangs);
    BENCHMARK(Sum)->Arg(1)->Arg(2);`;
  const command = "./bench --benchmark_format=json '--benchmark_filter=-/2'";
  const project = projectWith(BUILDS["Debian's"], source(cases), { command, format: 'auto', timeout: '2s' });
  const { report } = await project.report(['run', '--iterations=1', '--warmup=0']);
  expect(report.run.benchmarks).toMatchObject([
    { name: 'Hangs', error: expect.stringContaining('timed out') },
    { name: 'Sum/1', state: 'ok' },
  ]);
});

test.each([
  ['./missing', 'Cannot start ./missing. Build it in "setup"'],
  ['true', 'true lists no case'],
])('the program %s is refused with the way out', async (program, message) => {
  const { exitCode, report } = await projectWith('true', '', { ...SUITE, program }).report(['run']);
  expect(exitCode).toBe(3);
  expect(report.run.benchmarks[0].error).toContain(message);
});
