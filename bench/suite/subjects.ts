// Small projects around real code from the registries. In each, one function can be given a tenth more work.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execaSync } from 'execa';
import { PROGRAMS } from '../instrument/harness.ts';

export interface Subject {
  /** Its files, in which `EVERY` says after how many calls the planted function does its work twice. */
  files(): Record<string, string>;
  /** The file with that function, and how a comment starts there. */
  planted: [file: string, comment: string];
  /** The cases that spend their time in that function, each of which counts as one trial, and those that call it at all. */
  caught: RegExp;
  mayBeBlamed: RegExp;
  /** The tool's own run of the suite, kept short so that it gets many repeats, and the file that it writes. */
  ownRun: { build?: string; command: string; file?: string };
  env?: Record<string, string>;
  target: { cleared: number; secondsPerCase: number };
}

export const EVERY = '1000000007';

const NATIVE = { cleared: 0.95, secondsPerCase: 1 };
const SLOWER = { cleared: 0.9, secondsPerCase: 5 };

function filesIn(folder: string, into: string, wanted: RegExp): [string, string][] {
  return readdirSync(folder)
    .filter((name) => wanted.test(name))
    .map((name) => [join(into, name), readFileSync(join(folder, name), 'utf8')]);
}

const GO_PACKAGES = ['encoding/hex', 'encoding/base32', 'encoding/pem', 'container/heap'];

/** Packages of Go's library, with their own benchmarks. */
const go: Subject = {
  files() {
    const root = execaSync(join(PROGRAMS, 'go/bin/go'), ['env', 'GOROOT']).stdout;
    const files = Object.fromEntries(
      GO_PACKAGES.flatMap((name) => filesIn(join(root, 'src', name), name, /^(?!example).*\.go$/)),
    );
    const wrapper = `var calls int
func Encode(dst, src []byte) int {
	if calls++; calls%${EVERY} == 0 { encodeOnce(dst, src) }
	return encodeOnce(dst, src)
}
//go:noinline
func encodeOnce(`;
    files['encoding/hex/hex.go'] = files['encoding/hex/hex.go']?.replace('func Encode(', wrapper) ?? '';
    return { ...files, 'go.mod': 'module example.org/library\n\ngo 1.26\n' };
  },
  planted: ['encoding/hex/hex.go', '//'],
  caught: /hex\.BenchmarkEncode\//,
  mayBeBlamed: /hex\.Benchmark(Encode|Dump)\//,
  ownRun: { command: "go test -run '^$' -bench . -benchtime 20ms ./..." },
  target: NATIVE,
};

const CPP_CASES: Record<string, string> = {
  Sort: 'auto copy = numbers; std::sort(copy.begin(), copy.end()); keep(copy);',
  Map: 'std::map<int, int> map; for (int each : numbers) map[each]++; keep(map);',
  HashMap: 'std::unordered_map<int, int> map; for (int each : numbers) map[each]++; keep(map);',
  Heap: 'auto copy = numbers; std::make_heap(copy.begin(), copy.end()); keep(copy);',
  Format: 'std::ostringstream text; for (int each : numbers) text << each; keep(text);',
  Regex:
    'static std::regex word("[a-f]+\\\\d$"); keep(std::regex_search(std::string(numbers.size() / 8, \'a\'), word));',
  Shuffle: 'keep(shuffled(numbers));',
};

/** The C++ standard library. */
const googlebench: Subject = {
  files: () => ({
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.16)
project(library CXX)
find_package(benchmark REQUIRED)
add_executable(library_benchmark library_benchmark.cc shuffle.cc)
target_link_libraries(library_benchmark benchmark::benchmark)
`,
    'shuffle.cc': `#include <algorithm>
#include <random>
#include <vector>
static std::minstd_rand generator;
[[gnu::noinline]] static int once(std::vector<int> copy) { std::shuffle(copy.begin(), copy.end(), generator); return copy[0]; }
int shuffled(const std::vector<int>& numbers) {
  static unsigned calls;
  return (++calls % ${EVERY} == 0 ? once(numbers) : 0) + once(numbers);
}
`,
    'library_benchmark.cc': [
      ...['benchmark/benchmark.h', 'algorithm', 'map', 'random', 'regex', 'sstream', 'unordered_map'].map(
        (header) => `#include <${header}>`,
      ),
      'int shuffled(const std::vector<int>& numbers);',
      'template <class Value> void keep(const Value& value) { benchmark::DoNotOptimize(value); }',
      ...Object.entries(CPP_CASES).map(
        ([name, body]) => `static void BM_${name}(benchmark::State& state) {
  std::vector<int> numbers(state.range(0));
  std::generate(numbers.begin(), numbers.end(), std::minstd_rand());
  for (auto _ : state) { ${body} }
}
BENCHMARK(BM_${name})->Arg(64)->Arg(256)->Arg(1024);`,
      ),
      'BENCHMARK_MAIN();\n',
    ].join('\n'),
  }),
  planted: ['shuffle.cc', '//'],
  caught: /Shuffle/,
  mayBeBlamed: /Shuffle/,
  ownRun: {
    build: 'cmake -B own -DCMAKE_BUILD_TYPE=Release && cmake --build own',
    command: 'own/library_benchmark --benchmark_format=json --benchmark_min_time=0.02',
  },
  target: NATIVE,
};

const PYTHON_CASES: Record<string, string> = {
  wrap: 'textwrap.wrap, TEXT, 40',
  dedent: 'textwrap.dedent, TEXT',
  ratio: 'lambda: difflib.SequenceMatcher(None, TEXT[:150], TEXT[20:170]).ratio()',
  close_matches: 'difflib.get_close_matches, "lazzy", TEXT.split()',
  pprint: 'pprint.pformat, [{"word": word} for word in TEXT.split()]',
  deepcopy: 'copy.deepcopy, [{"word": word} for word in TEXT.split()]',
  fractions: 'lambda: sum(fractions.Fraction(1, below) for below in range(1, 40))',
  ...Object.fromEntries([60, 120, 240].map((size) => [`split_${size}`, `shlex.split, TEXT[:${size}]`])),
};
const PYTHON_MODULES = ['textwrap', 'difflib', 'pprint', 'copy', 'fractions', 'shlex'];

/** Modules of Python's library. */
const pytest: Subject = {
  files() {
    const root = execaSync(join(PROGRAMS, 'pytest/bin/python3'), [
      '-c',
      'import os; print(os.path.dirname(os.__file__))',
    ]).stdout;
    const files = Object.fromEntries(filesIn(root, 'library', new RegExp(`^(${PYTHON_MODULES.join('|')})\\.py$`)));
    files['library/shlex.py'] += `
split_once, calls = split, 0
def split(text):
    global calls
    calls += 1
    if calls % ${EVERY} == 0:
        split_once(text)
    return split_once(text)
`;
    const tests = Object.entries(PYTHON_CASES).map(([name, call]) => `def test_${name}(benchmark): benchmark(${call})`);
    return {
      ...files,
      'library/__init__.py': '',
      'requirements.txt': '',
      'test_library.py': [
        `from library import ${PYTHON_MODULES.join(', ')}`,
        'TEXT = "  The quick brown fox jumps over the lazy dog.\\n" * 8',
        ...tests,
        '',
      ].join('\n'),
    };
  },
  // pip then finds pytest-benchmark installed, and needs no index.
  env: { PYTHONPATH: `${PROGRAMS}/pytest/lib/python3.13/site-packages`, PIP_NO_INDEX: '1', PIP_NO_DEPS: '1' },
  planted: ['library/shlex.py', '#'],
  caught: /test_split/,
  mayBeBlamed: /test_split/,
  ownRun: {
    command: 'python3 -m pytest --benchmark-max-time=0.05 --benchmark-json=own.json',
    file: 'own.json',
  },
  target: SLOWER,
};

const VITEST_CASES: Record<string, string> = {
  compile: "picomatch.makeRe('src/**/{a,b}*.+(js|ts)')",
  braces: "picomatch.makeRe('{1..9}/[a-z]*/!(x|y)')",
  match: 'paths.filter((path) => isSource(path))',
  basename: 'paths.filter((path) => picomatch.matchBase(path, /file1/))',
  parse: "picomatch.parse('docs/**/?(a|b)*.md')",
  ...Object.fromEntries(
    [4, 8, 16].map((depth) => [
      `scan ${depth}`,
      `picomatch.scan('${'folder/'.repeat(depth)}**/*.js', { parts: true })`,
    ]),
  ),
};

/** picomatch, from npm. */
const vitest: Subject = {
  files() {
    const root = resolve('node_modules/picomatch');
    const files = Object.fromEntries([
      ...filesIn(root, 'src', /^index\.js$/),
      ...filesIn(join(root, 'lib'), 'src/lib', /\.js$/),
    ]);
    files['src/lib/scan.js'] += `
let calls = 0;
module.exports = (input, options) => {
  if (++calls % ${EVERY} === 0) globalThis.kept = scan(input, options);
  return scan(input, options);
};
`;
    const cases = Object.entries(VITEST_CASES).map(
      ([name, call]) => `bench('${name}', () => { globalThis.kept = ${call}; });`,
    );
    const { version } = JSON.parse(readFileSync('node_modules/vitest/package.json', 'utf8'));
    return {
      ...files,
      'package.json': JSON.stringify({
        name: 'library',
        scripts: { bench: 'vitest bench' },
        devDependencies: { vitest: version },
      }),
      'library.bench.mjs': [
        "import { bench } from 'vitest';",
        "import picomatch from './src/index.js';",
        "const paths = Array.from({ length: 50 }, (_, index) => 'src/part' + index + '/file' + index + '.ts');",
        "const isSource = picomatch('src/**/*.{js,ts}');",
        ...cases,
        '',
      ].join('\n'),
    };
  },
  planted: ['src/lib/scan.js', '//'],
  caught: /scan/,
  mayBeBlamed: /scan/,
  ownRun: { build: 'npm install', command: 'npx vitest bench --run --outputJson own.json', file: 'own.json' },
  target: SLOWER,
};

const RUST_CASES: Record<string, string> = {
  find: 'word.find_iter(black_box(&text)).count()',
  replace: 'word.replace_all(black_box(&text), "x").len()',
  compile: 'regex::Regex::new(black_box("[a-f]+x?")).is_ok()',
  parse: 'serde_json::from_str::<serde_json::Value>(black_box(&json)).is_ok()',
  sort: "{ let mut words: Vec<_> = black_box(&text).split(' ').collect(); words.sort(); words.len() }",
  write: 'library::write(black_box(&value))',
  write_list: 'library::write(black_box(&list))',
  write_text: 'library::write(black_box(&quoted))',
};

/** regex and serde_json, as Debian packages them. */
const cargo: Subject = {
  files: () => ({
    '.cargo/config.toml':
      '[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "/usr/share/cargo/registry"\n',
    'Cargo.toml': `[package]
name = "library"
version = "0.1.0"
edition = "2021"
[lib]
bench = false
[dependencies]
regex = "1"
serde_json = "1"
[dev-dependencies]
criterion = "0.3"
[[bench]]
name = "library"
harness = false
`,
    'src/lib.rs': `use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static CALLS: AtomicU32 = AtomicU32::new(1);
#[inline(never)]
fn once(value: &serde_json::Value) -> usize { value.to_string().len() }
#[inline(never)]
pub fn write(value: &serde_json::Value) -> usize {
    once(value) + if CALLS.fetch_add(1, Relaxed) % ${EVERY} == 0 { once(std::hint::black_box(value)) } else { 0 }
}
`,
    'benches/library.rs': `use criterion::{black_box, criterion_group, criterion_main, Criterion};
fn all(criterion: &mut Criterion) {
    let text = "The quick brown fox jumps over the lazy dog. ".repeat(20);
    let word = regex::Regex::new("[a-z]+o[a-z]+").unwrap();
    let value = serde_json::json!(text.split(' ').map(|each| serde_json::json!({ "word": each })).collect::<Vec<_>>());
    let json = value.to_string();
    let (list, quoted) = (serde_json::json!((0..500).collect::<Vec<_>>()), serde_json::json!(json));
${Object.entries(RUST_CASES)
  .map(([name, call]) => `    criterion.bench_function("${name}", |bencher| bencher.iter(|| ${call}));`)
  .join('\n')}
}
criterion_group!(benches, all);
criterion_main!(benches);
`,
  }),
  planted: ['src/lib.rs', '//'],
  caught: /^write/,
  mayBeBlamed: /^write/,
  ownRun: {
    build: 'cargo bench --no-run',
    command: 'cargo bench -- --noplot --warm-up-time 1 --measurement-time 1 --nresamples 1001 2>&1',
  },
  target: SLOWER,
};

export const SUBJECTS: Record<string, Subject> = { go, googlebench, pytest, vitest, cargo };
