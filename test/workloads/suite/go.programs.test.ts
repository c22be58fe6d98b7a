import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { pathWith } from '../../support/programs.ts';
import { Project } from '../../support/project.ts';

const ENV = { ...pathWith('go'), GOTOOLCHAIN: 'local' };
const MODULE = { 'go.mod': 'module example.org/shop\n\ngo 1.24\n', '.gitignore': 'log\n' };
const CONFIG = { benchmarks: { go: { harness: 'go' } } };

const library = ({ steps = 1000, nap = 0, setUp = 0 } = {}) => `package shop
import "time"
var state uint32
func Spin(steps int) { for i := 0; i < steps; i++ { state = state*1664525 + 1 } }
func Work() { Spin(${steps}) }
func Fetch() { Spin(50000); time.Sleep(${nap} * time.Millisecond) }
func SetUp() { Spin(${setUp}) }
`;

const suite = (functions, imports = []) =>
  `package shop\nimport (${['testing', ...imports].map((name) => `"${name}"`).join(';')})\n${functions}\n`;

const BENCHMARKS = suite(`
func BenchmarkWork(b *testing.B) { b.SetBytes(1000); for b.Loop() { Work() } }
func BenchmarkFetch(b *testing.B) { for i := 0; i < b.N; i++ { Fetch() } }
func BenchmarkAfterSetUp(b *testing.B) { SetUp(); b.ResetTimer(); for i := 0; i < b.N; i++ { Spin(1000) } }
func BenchmarkParallel(b *testing.B) { b.RunParallel(func(pb *testing.PB) { for pb.Next() { Spin(1000) } }) }`);

const NAMES = suite(`
func BenchmarkOdd(b *testing.B) {
  for _, name := range []string{"size-16", "a+b (c)", "twin", "twin", "x/y", "x", "it's $HOME"} {
    b.Run(name, func(b *testing.B) { for b.Loop() { Spin(10) }; b.ReportMetric(3, "hits") })
  }
}
func BenchmarkSkipped(b *testing.B) { b.Skip() }
func BenchmarkPlain(b *testing.B) { println("noise"); for b.Loop() { Spin(10) } }`);

const short = (name) => name.replace('example.org/shop.Benchmark', '');
const namesIn = ({ run }) => run.benchmarks.map(({ name }) => short(name));
const gateOf = ({ comparisons }, name, wanted = 'latency') =>
  comparisons.find(({ benchmark, metric }) => short(benchmark) === name && metric === wanted);

test('more work and a new sleep are caught, and a longer set-up is not counted', async () => {
  const project = Project.withConfig(
    { budget: '8s', threshold: '40%', ...CONFIG },
    { ...MODULE, 'shop.go': library(), 'shop_test.go': BENCHMARKS },
  );
  const base = project.commit();
  project.commit({ 'shop.go': library({ steps: 4000, nap: 3, setUp: 3e7 }) });
  const { report, exitCode } = await project.report(['run', '--against', base], ENV);
  expect(exitCode).toBe(1);
  expect(report.doubts).toBeUndefined();
  expect(gateOf(report, 'Work')).toMatchObject({ verdict: 'regressed', method: 'one-core' });
  expect(gateOf(report, 'Work').change.estimate).toBeGreaterThan(1.5);
  expect(gateOf(report, 'Work', 'bandwidth').change.estimate).toBeLessThan(-0.5);
  expect(gateOf(report, 'Fetch').method).toBe('in-turn');
  expect(gateOf(report, 'Fetch').change.estimate).toBeGreaterThan(2);
  expect(gateOf(report, 'Parallel').method).toBe('in-turn');
  expect(Math.abs(gateOf(report, 'AfterSetUp').change.estimate)).toBeLessThan(0.5);
  expect(project.read('pacenote-results/samples.csv')).toContain('BenchmarkWork,latency_on_one_core,s,base');
  expect(project.git('status', '--porcelain')).toBe('');
});

test("results have the names and metrics of Go's own output, and --only and --shard run only their cases", async () => {
  const project = Project.withConfig(CONFIG, { ...MODULE, 'shop.go': library(), 'shop_test.go': NAMES });
  const shapeOf = async (...args) =>
    (await project.report(['run', '--no-confirm', ...args], ENV)).report.run.benchmarks.map(({ name, metrics }) => [
      short(name),
      metrics.map((metric) => `${metric.name} ${metric.unit}`),
    ]);
  const all = await shapeOf();
  expect(all).toHaveLength(8);
  expect(all).toEqual(await shapeOf('--format', 'go', '--', 'go test -bench . -benchmem -benchtime 1x 2>/dev/null'));
  const shards = [await shapeOf('--shard', '1/2'), await shapeOf('--shard', '2/2')];
  expect(shards.flat().sort()).toEqual(all.toSorted());
  expect(Math.min(...shards.map(({ length }) => length))).toBeGreaterThan(0);
  expect((await shapeOf('--only', '*twin*')).map(([name]) => name)).toEqual(['Odd/twin', 'Odd/twin#01']);
  const { stderr, exitCode } = await project.pacenote(['run', '--only', 'example.org/shop.BenchmarkPlian'], ENV);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('BenchmarkPlain')]);
});

test('a panic, a hang and a package that does not build cost the other cases nothing', async () => {
  const functions = `
func BenchmarkPanics(b *testing.B) { panic("out of stock") }
func BenchmarkHangs(b *testing.B) { if b.N > 1 { time.Sleep(time.Hour) } }
func BenchmarkPasses(b *testing.B) { for b.Loop() { Work() } }`;
  const project = Project.withConfig(
    { timeout: '5s', ...CONFIG },
    {
      ...MODULE,
      'shop.go': library(),
      'shop_test.go': suite(functions, ['time']),
      'cart/cart_test.go': suite('func BenchmarkAdd(b *testing.B) { missing() }'),
    },
  );
  const { report, exitCode } = await project.report(['run'], ENV);
  expect(exitCode).toBe(3);
  expect(Object.fromEntries(report.run.benchmarks.map(({ name, error }) => [short(name), error]))).toEqual({
    Panics: expect.stringContaining('out of stock'),
    Hangs: expect.stringContaining('timed out after 5 s'),
    Passes: undefined,
    'example.org/shop/cart': expect.stringContaining('undefined: missing'),
  });
});

test.each([
  ['no benchmark', 'func TestNothing(t *testing.T) {}', /Go found no benchmark/],
  ['only skipped ones', 'func BenchmarkSkipped(b *testing.B) { b.Skip() }', /Every case skipped itself/],
])('a suite with %s fails', async (_, functions, message) => {
  const project = Project.withConfig(CONFIG, { ...MODULE, 'shop_test.go': suite(functions) });
  const { all, exitCode } = await project.pacenote(['run'], ENV);
  expect([exitCode, all]).toEqual([3, expect.stringMatching(message)]);
});

test("functions are aligned beside the user's own linker flags, also with a toolchain in the module cache", async () => {
  const check = `var version string
func BenchmarkAligned(b *testing.B) {
  for _, each := range []any{Spin, Work, Fetch, SetUp} {
    if reflect.ValueOf(each).Pointer() % 64 != 0 || version != "1" { b.Fatal("not built as expected") }
  }
  if _, hasStopwatch := reflect.TypeOf(b).Elem().FieldByName("pacenote"); !hasStopwatch { b.Fatal("no stopwatch") }
  for b.Loop() { Work() }
}`;
  const project = Project.withConfig(
    { benchmarks: { go: { harness: 'go', args: ['-ldflags', '-X example.org/shop.version=1'] } } },
    { ...MODULE, 'shop.go': library(), 'shop_test.go': suite(check, ['reflect']) },
  );
  const { stdout: root } = await project.exec('go', ['env', 'GOROOT'], ENV);
  const { report } = await project.report(['run'], { ...ENV, GOMODCACHE: dirname(root) });
  expect(report.run.benchmarks.map(({ name, error }) => [short(name), error])).toEqual([['Aligned', undefined]]);
});

test('confirming, bisect and versus measure case by case', async () => {
  const functions = `
func BenchmarkWork(b *testing.B) { for b.Loop() { Work() } }
func BenchmarkOther(b *testing.B) { for b.Loop() { Spin(10) } }`;
  const entry = { command: "go test -run '^$' -bench . ./...", format: 'auto' };
  const project = Project.withConfig(
    { threshold: '40%', budget: '20s', benchmarks: { go: entry } },
    { ...MODULE, 'shop.go': library(), 'shop_test.go': suite(functions) },
  );
  const good = project.commit();
  expect(namesIn((await project.report(['run'], ENV)).report)).toEqual(['Work', 'Other']);
  const culprit = project.commit({ 'shop.go': library({ steps: 100_000 }) });
  project.commit();
  const { report } = await project.report(['run', '--confirm'], ENV);
  expect(gateOf(report, 'Work')).toMatchObject({ verdict: 'regressed', method: 'one-core' });

  const name = 'example.org/shop.BenchmarkWork';
  const found = await project.report(['bisect', good, 'HEAD', '--benchmark', name], ENV);
  expect(found.report.commit).toBe(culprit);

  project.write({ 'pacenote.yml': { ...CONFIG, threshold: '40%', variants: { old: { ref: good }, new: {} } } });
  const { report: ranked } = await project.report(['versus', '--only', name], ENV);
  const { standings } = ranked.rankings.find(({ metric }) => metric === 'latency');
  expect(standings.map(({ variant, rank }) => [variant, rank])).toEqual([
    ['old', 1],
    ['new', 2],
  ]);
});

test('what a case does only once is not taken for its time, and its own ns/op sets no count', async () => {
  const functions = `var once sync.Once
func BenchmarkLazy(b *testing.B) { for i := 0; i < b.N; i++ { once.Do(func() { Spin(6e7) }); Work() } }
func BenchmarkOwnTime(b *testing.B) { for b.Loop() { Work() }; b.ReportMetric(0.001, "ns/op") }`;
  const project = Project.withConfig(
    { timeout: '60s', ...CONFIG },
    { ...MODULE, 'shop.go': library(), 'shop_test.go': suite(functions, ['sync']) },
  );
  const { report } = await project.report(['run'], ENV);
  expect(report.run.benchmarks.map(({ metrics }) => metrics[0].summary.p50 < 1e-3)).toEqual([true, true]);
});

test('a panic in the listing loses no sibling, and a package that does not build is named under --only', async () => {
  const functions = `var ran int
func BenchmarkSizes(b *testing.B) {
  for _, name := range []string{"a", "b", "c"} { b.Run(name, func(b *testing.B) { if name == "a" { ran++ } else if ran > 0 { panic("shared") }; for b.Loop() { Work() } }) }
}`;
  const project = Project.withConfig(CONFIG, { ...MODULE, 'shop.go': library(), 'shop_test.go': suite(functions) });
  const good = project.commit();
  expect(namesIn((await project.report(['run'], ENV)).report)).toEqual(['Sizes/a', 'Sizes/b', 'Sizes/c']);
  const broken = project.commit({ 'broken.go': 'package shop\nfunc Broken() { missing() }\n' });
  const { all, exitCode } = await project.pacenote(['run', '--against', good, '--only', '*Sizes/a'], ENV);
  expect([exitCode, all]).toEqual([3, expect.stringContaining('undefined: missing')]);
  project.commit({ 'broken.go': 'package shop\n' });
  const { report } = await project.report(['run', '--against', broken, '--only', '*Sizes/a'], ENV);
  expect(gateOf(report, 'Sizes/a').notes).toEqual([expect.stringContaining('It failed on the base')]);
});

test('a rule for a case binds only the shard that has it, and shards cannot pass with nothing gated', async () => {
  const limits = ['example.org/shop.BenchmarkPlain < 1s', '*Plain allocs/op < 5'];
  const project = new Project({ ...MODULE, 'shop.go': library(), 'shop_test.go': NAMES });
  const inShards = async (entry) => {
    project.write({ 'pacenote.yml': { benchmarks: { go: { harness: 'go', ...entry } } } });
    const shard = (index) =>
      project.report(['run', '--no-confirm', '--shard', `${index}/2`, '--out', `out${index}`], ENV);
    return [await shard(1), await shard(2)];
  };
  const limited = (await inShards({ limits })).flatMap(({ report }) => report.limits);
  expect(limited.map(({ benchmark, passed }) => [short(benchmark), passed])).toEqual(Array(2).fill(['Plain', true]));
  expect((await inShards({ gate: { latncy: '5%' } })).map(({ exitCode }) => exitCode)).toEqual([3, 3]);
  await inShards({ args: ['-bench', 'Skipped'] });
  expect((await project.pacenote(['publish', 'out*/report.json'], ENV)).exitCode).toBe(3);
});
