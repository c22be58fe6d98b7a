import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cargo } from '../../../src/workloads/suite/cargo/harness.ts';
import { markedParts, placeIn as plainPlaceIn } from '../../support/marks.ts';
import { benchmarkOf, Project, summaryOf, temporaryFolder } from '../../support/project.ts';

/** RUSTC_BOOTSTRAP lets a stable compiler build #[bench]. */
const ENV = { RUSTC_BOOTSTRAP: '1', CARGO_NET_OFFLINE: 'true', RUSTUP_HOME: process.env.RUSTUP_HOME };
const ONCE = ['run', '--iterations=1', '--warmup=0'];
const DEBIAN_CRATES = `
[source.crates-io]
replace-with = "debian"
[source.debian]
directory = "/usr/share/cargo/registry"
`;
const WORK = 'pub fn work(steps: u64) -> u64 { (0..steps).fold(1, |sum, step| std::hint::black_box(sum ^ step)) }';

const manifest = (name, more = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;
const benches = (bodies, more = '') =>
  [
    '#![feature(test)]\nextern crate test;',
    more,
    ...Object.entries(bodies).map(([name, body]) => `#[bench] fn ${name}(b: &mut test::Bencher) { ${body} }`),
  ].join('\n');
const configOf = (entry = {}) => ({ 'pacenote.yml': { benchmarks: { rust: { harness: 'cargo', ...entry } } } });
const untracked = (project) => project.git('status', '--porcelain', '--', ':!baselines');

const placeIn = (project, env = {}) => plainPlaceIn(project, { ...ENV, PACENOTE_SIDE: 'head', ...env });

async function timingOf(suite, place, name, work) {
  const runner = suite.open(place, [name]);
  try {
    return await runner.run(name, { seconds: 0.05, ready: async () => {}, ...work });
  } finally {
    await runner.close();
  }
}

const secondsIn = ({ result }) => result.metrics[0].summary.p50 ?? result.metrics[0].summary.mean;

test('Criterion is run case by case, whatever times its groups set', async () => {
  const project = new Project({
    ...configOf(),
    '.cargo/config.toml': DEBIAN_CRATES,
    'Cargo.toml': manifest(
      'shop',
      `[dev-dependencies]\ncriterion = "0.3"\n[lib]\nbench = false\n[[bench]]\nname = "cart"\nharness = false
      [profile.bench]\nopt-level = 0`,
    ),
    'src/lib.rs': WORK,
    'benches/cart.rs': `
      use criterion::*;
      use shop::work;
      use std::{thread, time::{Duration, Instant}};
      static IS_LOGGING: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
      fn log(text: &str) {
        if !IS_LOGGING.load(std::sync::atomic::Ordering::Relaxed) { return }
        let mut file = std::fs::File::options().create(true).append(true).open(std::env::var("MARK_LOG").unwrap()).unwrap();
        std::io::Write::write_all(&mut file, text.as_bytes()).unwrap();
      }
      fn all(c: &mut Criterion) {
        IS_LOGGING.store(std::env::var("MARK_LOG").is_ok(), std::sync::atomic::Ordering::Relaxed);
        let mut group = c.benchmark_group("cart");
        group.measurement_time(Duration::from_secs(3600)).sample_size(100_000).throughput(Throughput::Bytes(1000));
        group.bench_function("add \\"é\\" (1)", |b| b.iter(|| work(100)));
        group.bench_function("broken", |b| b.iter(|| panic!("out of stock")));
        group.bench_function("stated", |b| b.iter_custom(|calls| { work(calls); Duration::from_micros(2 * calls) }));
        group.finish();
        c.bench_function("set-up", |b| b.iter_batched(|| { log("s"); work(100_000) }, |_| { log("c"); work(10) }, BatchSize::SmallInput));
        c.bench_function("slow", |b| b.iter(|| work(100_000)));
        c.bench_function("sleep", |b| b.iter(|| thread::sleep(Duration::from_millis(10))));
        c.bench_function("threads", |b| b.iter(|| thread::scope(|s| { s.spawn(|| work(400_000)); work(100_000) })));
        c.bench_function("deadline", |b| b.iter(|| {
          let start = Instant::now();
          while start.elapsed() < Duration::from_millis(10) {}
        }));
      }
      criterion_group!(benches, all);
      criterion_main!(benches);`,
  });
  project.commit();
  const { report } = await project.report(ONCE, ENV);
  expect(report.run.benchmarks.map(({ name, state }) => `${name}: ${state}`)).toEqual([
    'cart/add "é" (1): ok',
    'cart/broken: failed',
    ...['cart/stated', 'set-up', 'slow', 'sleep', 'threads', 'deadline'].map((name) => `${name}: ok`),
  ]);
  expect(benchmarkOf(report, 'cart/broken').error).toContain('out of stock');
  expect(summaryOf(report, 'cart/stated').mean).toBeCloseTo(2e-6, 9);
  expect(summaryOf(report, 'cart/stated', 'bandwidth').mean / 5e8).toBeCloseTo(1, 3);
  expect(summaryOf(report, 'sleep').mean).toBeGreaterThanOrEqual(0.01);
  expect(untracked(project)).toBe('');

  // The build is warm now.
  const place = placeIn(project);
  const suite = await cargo.build({ args: [] }, place, temporaryFolder());
  const usageOf = async (name) => (await timingOf(suite, place, name, { purpose: 'probe' })).usage;
  const [sleep, threads, slow] = [await usageOf('sleep'), await usageOf('threads'), await usageOf('slow')];
  expect(sleep.blocked / sleep.wall).toBeGreaterThan(0.5);
  expect(threads.elsewhere).toBeGreaterThan(20 * slow.elsewhere + 0.001);
  expect(slow.blocked / slow.wall).toBeLessThan(0.5);

  const paired = (name, operations) => timingOf(suite, place, name, { purpose: 'pair', operations });
  // In a pair the clock stands still while the thread is off the core, and only then.
  expect(secondsIn(await paired('sleep', 5))).toBeLessThan(0.005);
  expect(secondsIn(await paired('deadline', 2))).toBeGreaterThanOrEqual(0.01);
  expect(secondsIn(await paired('set-up', 20))).toBeLessThan(secondsIn(await paired('slow', 20)) / 5);
  expect(await markedParts(suite, place, 'set-up', 4)).toEqual({ marked: 'cccc', operations: 4 });

  const asLibtest = await cargo.build({ args: ['--', '--output-format=bencher', 'stated'] }, place, temporaryFolder());
  expect(asLibtest.cases).toEqual(['cart/stated']);
  const { result } = await timingOf(asLibtest, place, 'cart/stated', { purpose: 'value' });
  expect(result.metrics).toMatchObject([{ name: 'latency', summary: { p50: 2e-6 } }]);
});

test('a slower #[bench] is caught on one core, though both sides are given one target folder', async () => {
  const library = (steps) => ({ 'src/lib.rs': benches({ total: `b.iter(|| work(${steps}))` }, WORK) });
  const project = new Project({ ...configOf({ budget: '1s' }), 'Cargo.toml': manifest('shop'), ...library(1000) });
  const base = project.commit();
  project.commit(library(8000));
  const shared = temporaryFolder();
  const { report, exitCode } = await project.report(['run', '--against', base], { ...ENV, CARGO_TARGET_DIR: shared });
  expect(report.comparisons).toMatchObject([{ benchmark: 'total', verdict: 'regressed', method: 'one-core' }]);
  expect(exitCode).toBe(1);
  expect(readdirSync(shared)).toEqual([]);
  expect(untracked(project)).toBe('');
});

test("programs run as Cargo would run them, with aligned functions beside the user's flags", async () => {
  const checks = `
    assert!(cfg!(own_flag));
    assert!(std::path::Path::new("here").exists());
    assert_eq!(std::env::var("CARGO_MANIFEST_DIR").unwrap(), env!("CARGO_MANIFEST_DIR"));
    assert_eq!(std::env::var("GREETING").unwrap(), "50%\\nof it");
    assert!([a as fn() -> u8, b2, c, d].iter().all(|function| *function as usize % 64 == 0));`;
  const functions = ['a', 'b2', 'c', 'd'].map((name, at) => `fn ${name}() -> u8 { ${at} }`).join('\n');
  const project = new Project({
    '.cargo/config.toml': '[build]\nrustflags = "--cfg own_flag"\n[env]\nGREETING = "50%\\nof it"',
    'Cargo.toml': '[workspace]\nmembers = ["csv", "xml"]\nresolver = "2"',
    'csv/Cargo.toml': manifest('csv'),
    'csv/here': '',
    'csv/src/lib.rs': benches({ parse: checks, parse_badly: 'panic!("no header")' }, `${functions}\n#[test] fn t() {}`),
    'xml/Cargo.toml': manifest('xml'),
    'xml/src/lib.rs': benches({ parse: '' }, '#[bench] #[ignore] fn later(_: &mut test::Bencher) {}'),
  });
  const place = placeIn(project);
  const suite = await cargo.build({ args: [] }, place, temporaryFolder());
  expect(suite.cases).toEqual(['parse', 'parse_badly', 'parse (xml)']);
  const resultOf = async (name) => (await timingOf(suite, place, name, { purpose: 'value' })).result;
  expect((await resultOf('parse')).error).toBeUndefined();
  expect((await resultOf('parse_badly')).error).toContain('no header');
});

test('sides that share a checkout, or a target folder by a link, get builds of their own', async () => {
  const files = { 'Cargo.toml': manifest('shop'), 'src/lib.rs': benches({ idle: '' }) };
  const [one, other] = [new Project(files), new Project(files)];
  mkdirSync(one.path('target'));
  symlinkSync(one.path('target'), other.path('target'));
  const programOf = async (project, side) => {
    const place = placeIn(project, { PACENOTE_ROOT: one.folder, PACENOTE_SIDE: side });
    return realpathSync((await cargo.build({ args: [] }, place, temporaryFolder())).programs[0]);
  };
  const programs = [await programOf(one, 'head'), await programOf(one, 'tuned'), await programOf(other, 'base')];
  expect(new Set(programs).size).toBe(3);
});

test('a released config still reads a program of another tool, and a program that crashes fails alone', async () => {
  const targets = ['own', 'crash'].map((name) => `[[bench]]\nname = "${name}"\nharness = false`).join('\n');
  const project = new Project({
    'pacenote.yml': { benchmarks: { rust: { command: 'cargo bench --no-fail-fast', format: 'auto' } } },
    'Cargo.toml': manifest('shop', targets),
    'benches/own.rs': 'fn main() { println!(r#"[{{"name": "size", "unit": "B", "value": 7}}]"#) }',
    'benches/crash.rs': 'fn main() { panic!("no corpus") }',
  });
  const { report } = await project.report(ONCE, ENV);
  expect(benchmarkOf(report, 'size').metrics).toMatchObject([{ unit: 'B', summary: { p50: 7 } }]);
  expect(benchmarkOf(report, 'crash (the whole target)').error).toContain('no corpus');
});

test.each([
  ['has no benchmark', '', {}, /Cargo found no benchmark/],
  ['does not compile', 'fn f() -> u8 { "text" }', {}, /mismatched types/],
  ['needs nightly', benches({ a: '' }), { RUSTC_BOOTSTRAP: '-1' }, /needs a nightly compiler/],
])('a crate that %s is an error with its cause', async (_, source, env, cause) => {
  const project = new Project({ 'Cargo.toml': manifest('shop'), 'src/lib.rs': source });
  await expect(cargo.build({ args: [] }, placeIn(project, env), temporaryFolder())).rejects.toThrow(cause);
});
