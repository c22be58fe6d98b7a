import { describe, expect, test } from 'vitest';
import { binOf, pathWith } from '../../support/programs.ts';
import { benchmarkOf, latencyRows, Project, summaryOf } from '../../support/project.ts';

const DEBIAN = '/usr/bin/python3 -m pytest';
const CURRENT = `${binOf('pytest')}/python -m pytest`;
const SPIN = 'def spin(count):\n    x = 0\n    for i in range(count): x += i\n    return x\n';

function projectWith(entry, files) {
  return Project.withConfig({ benchmarks: { suite: { harness: 'pytest', program: DEBIAN, ...entry } } }, files);
}

const EVERY_FORM = `import gc, os, time, pytest
def log(text):
    with open(os.environ["LOG"], "a") as file: file.write(text + "\\n")
@pytest.fixture(scope="session")
def server():
    log("session up"); yield; log("session down")
@pytest.fixture(scope="module", params=[1, 2])
def table(request, server):
    log("table up"); yield request.param; log("table down")
@pytest.fixture
def slow():
    time.sleep(0.2)

def test_crashes(benchmark):
    os._exit(9)
def test_plain():
    log("not a benchmark")
def test_fails(benchmark):
    assert benchmark(abs, -1) == 2
@pytest.mark.skip
def test_skipped(benchmark):
    benchmark(abs, 1)
class TestCart:
    @pytest.mark.parametrize("text", ["a b", "é'"])
    def test_add(self, benchmark, table, text):
        assert benchmark(dict, function=text) == {"function": text}
def test_decorated(benchmark, slow):
    @benchmark
    def result():
        time.sleep(0.002)
        return 7
    assert result == 7 and benchmark.stats["mean"] > 0
@pytest.mark.benchmark(disable_gc=True)
def test_without_gc(benchmark):
    seen = set()
    benchmark(lambda: seen.add(gc.isenabled()))
    assert False in seen
def test_pedantic(benchmark):
    inputs = iter(range(3))
    def setup():
        time.sleep(0.1)
        return (next(inputs),), {}
    assert benchmark.pedantic(abs, setup=setup, rounds=3) == 2
`;

describe.each([
  ["Debian's pytest", DEBIAN, '--benchmark-skip --benchmark-autosave --junitxml=junit.xml -x'],
  ['a current pytest', CURRENT, '--benchmark-disable -n 2 --cov=. --benchmark-json=bench.json'],
])('%s', (_, program, addopts) => {
  test('runs every form of benchmark, and leaves nothing in the checkout', async () => {
    const outside = new Project();
    const project = projectWith(
      { program, iterations: 1, warmup: 0, env: { LOG: outside.path('log') } },
      { 'pytest.ini': `[pytest]\naddopts = ${addopts}\n`, 'tests/test_a.py': EVERY_FORM },
    );
    project.commit();
    const { report } = await project.report(['run']);
    const of = (name) => `tests/test_a.py::${name}`;
    const added = ["1-\\xe9'", '1-a b', "2-\\xe9'", '2-a b'].map((id) => `TestCart::test_add[${id}]`);
    const passed = report.run.benchmarks.filter(({ state }) => state === 'ok').map(({ name }) => name);
    expect(passed.sort()).toEqual([...added, 'test_decorated', 'test_pedantic', 'test_without_gc'].map(of));
    expect(report.run.benchmarks).toHaveLength(passed.length + 2);
    expect(benchmarkOf(report, of('test_crashes')).error).toContain('pytest exited with code 9 in this case.');
    expect(benchmarkOf(report, of('test_fails')).error).toMatch(/^It failed: assert 1 == 2.*\(test_a\.py:\d+\)$/s);
    expect(summaryOf(report, of('test_decorated')).min).toSatisfy((time) => time >= 0.002 && time < 0.1);
    expect(summaryOf(report, of('test_pedantic')).min).toBeLessThan(0.01);
    expect(outside.read('log')).toBe('session up\ntable up\ntable down\ntable up\ntable down\nsession down\n');
    expect(project.git('status', '--porcelain', '--', ':!baselines')).toBe('');
  });
});

test('a released command catches more work on one core, and a new wait or a slower cold start too', async () => {
  const source = `import functools, time, shop
${SPIN}
def test_work(benchmark):
    benchmark(spin, 2000 * shop.FACTOR)
def test_wait(benchmark):
    benchmark(time.sleep, 0.002 * shop.FACTOR)
loads = []
def test_unfit_to_repeat(benchmark):
    loads.append(1)
    assert len(loads) == 1
    benchmark(spin, 2000 * shop.FACTOR)
load = functools.lru_cache(spin)
def test_cold(benchmark):
    benchmark.pedantic(load, (100000 * shop.FACTOR,))
`;
  const command = `${DEBIAN} --benchmark-only --benchmark-json=bench.json`;
  const project = Project.withConfig(
    { benchmarks: { pytest: { command, format: 'auto', 'result-file': 'bench.json', budget: '5m' } } },
    { 'test_a.py': source, 'shop.py': 'FACTOR = 1\n' },
  );
  const base = project.commit();
  project.commit({ 'shop.py': 'FACTOR = 10\n' });
  const report = await project.run({ against: base });
  const rows = latencyRows(report).map(({ benchmark, verdict, method }) => [benchmark, verdict, method]);
  expect(rows.sort()).toEqual([
    ['test_a.py::test_cold', 'regressed', expect.any(String)],
    ['test_a.py::test_unfit_to_repeat', 'regressed', expect.any(String)],
    ['test_a.py::test_wait', 'regressed', 'in-turn'],
    ['test_a.py::test_work', 'regressed', 'one-core'],
  ]);
  expect(summaryOf(report, 'test_a.py::test_cold').min).toBeGreaterThan(0.001);
  expect(project.has('bench.json')).toBe(false);
});

test('a parameterised case gets a profile of its timed calls', async () => {
  const source = `import pytest
${SPIN}
def prepare():
    return sum(i * i for i in range(5000000))
@pytest.mark.parametrize("count", [20000])
def test_a(benchmark, count):
    prepare()
    benchmark(spin, count)
`;
  const project = projectWith({ iterations: 1, warmup: 0 }, { 'test_a.py': source });
  const { profiles, notes } = await project.run({ profile: true, env: pathWith('py-spy') });
  expect(profiles, notes.join('\n')).toMatchObject([{ benchmark: 'test_a.py::test_a[20000]', profiler: 'py-spy' }]);
  expect(profiles[0].functions[0]).toMatchObject({ name: 'spin', file: 'test_a.py' });
  expect(project.read('pacenote-results/profile.speedscope.json')).not.toContain('prepare');
});

test.each([
  [{}, 'def test_a(): pass', 'found no test that uses the "benchmark" fixture'],
  [{}, 'import absent', "No module named 'absent'"],
  [{ args: ['-p', 'no:benchmark'] }, '', 'pytest-benchmark is not installed'],
])('with %j, the test %j is an error that says: %s', async (entry, source, complaint) => {
  const { exitCode, stdout, stderr } = await projectWith(entry, { 'test_a.py': source }).pacenote(['run']);
  expect(exitCode).toBe(3);
  expect(stdout + stderr).toContain(complaint);
});

test('a .venv that only the working tree has is refused', async () => {
  const project = projectWith({ program: undefined }, { '.gitignore': '.venv\n' });
  const base = project.commit({ 'test_a.py': 'def test_a(benchmark): benchmark(abs, 1)' });
  project.commit({ 'README.md': '' });
  await project.exec('/usr/bin/python3', ['-m', 'venv', '--system-site-packages', '--without-pip', '.venv']);
  const { stdout, stderr } = await project.pacenote(['run', '--against', base]);
  expect(stdout + stderr).toContain('they would run different Pythons');
});
