import { describe, expect, test } from 'vitest';
import { fixture, jsonLines, lines, metricsOf, read, resultsOf } from './reading.ts';

/** By name, the value of each benchmark's first metric. */
const firstValues = (text, format) =>
  Object.fromEntries(Object.entries(read(text, format)).map(([name, values]) => [name, Object.values(values)[0]]));

const running = (name, hash = 'a') =>
  `     Running benches/${name}.rs (target/release/deps/${name}-${hash.repeat(16)})`;
const criterion = (time) => `new   time:   [${time} s ${time} s ${time} s]`;
const iai = (count) => `new\n  Instructions:   ${count}\n  Estimated Cycles:   9`;
const serving = (time, more) => ({
  completed: 10,
  request_throughput: 1,
  median_ttft_ms: time * 1000,
  total_input_tokens: 1280,
  total_output_tokens: 640,
  ...more,
});
const llama = (avg_ts, more) => ({ model_filename: 'a.gguf', n_prompt: 0, n_gen: 8, avg_ts, ...more });
const jmh = (score, more) => ({ benchmark: 'add', mode: 'avgt', primaryMetric: { score, scoreUnit: 's/op' }, ...more });
const google = (real_time, family_index) => ({ name: 'BM_Add', family_index, real_time, time_unit: 's' });
const pytest = (mean, python_version) => ({
  machine_info: { python_version },
  benchmarks: [{ fullname: 'add', stats: { mean } }],
});
const both = (make) => [make(1), make(2)];

test.each([
  [
    "Criterion's targets",
    lines(running('cart'), criterion(1), running('stock'), criterion(2)),
    'new (cart)',
    'new (stock)',
  ],
  [
    'targets of one name in two crates',
    lines(running('all'), criterion(1), running('all', 'b'), criterion(2)),
    'new #1 of 2',
    'new #2 of 2',
  ],
  ["iai's targets", lines(running('cart'), iai(1), running('stock'), iai(2)), 'new (cart)', 'new (stock)'],
  [
    "vLLM's prompts",
    jsonLines(serving(1), serving(2, { total_input_tokens: 1300, total_output_tokens: 9000 })),
    'vllm serving (input_len=128)',
    'vllm serving (input_len=130)',
  ],
  [
    "vLLM's answers",
    jsonLines(serving(1), serving(2, { total_output_tokens: 2557 })),
    'vllm serving (output_len=64)',
    'vllm serving (output_len=260)',
  ],
  [
    "vLLM's labels",
    jsonLines(serving(1, { label: 'a' }), serving(2, { label: 'b' })),
    'vllm serving (label=a)',
    'vllm serving (label=b)',
  ],
  [
    "vLLM's metadata",
    jsonLines(...both((n) => serving(n, { tp: `${n}` }))),
    'vllm serving (tp=1)',
    'vllm serving (tp=2)',
  ],
  [
    "llama-bench's back ends",
    jsonLines(llama(1, { backends: 'CPU', gpu_info: '' }), llama(2, { backends: 'CUDA', gpu_info: 'A' })),
    'a.gguf tg8 (backends=CPU)',
    'a.gguf tg8 (backends=CUDA)',
  ],
  [
    "llama-bench's builds",
    jsonLines(...both((n) => llama(n, { build_commit: `c${n}` }))),
    'a.gguf tg8 (build_commit=c1)',
    'a.gguf tg8 (build_commit=c2)',
  ],
  [
    "Go's machines",
    lines('goarch: amd64', 'BenchmarkA 1 1 s/op', 'goarch: arm64', 'BenchmarkA 1 2 s/op'),
    'BenchmarkA (goarch=amd64)',
    'BenchmarkA (goarch=arm64)',
  ],
  [
    "JMH's runtimes",
    jsonLines([jmh(1, { jdkVersion: '17' })], [jmh(2, { jdkVersion: '21' })]),
    'add (mode=avgt, jdkVersion=17)',
    'add (mode=avgt, jdkVersion=21)',
  ],
  ["pytest's interpreters", jsonLines(pytest(1, '3.11'), pytest(2, '3.12')), 'add (python=3.11)', 'add (python=3.12)'],
  [
    "Google Benchmark's programs",
    jsonLines(...both((n) => ({ context: { executable: `out/p${n}` }, benchmarks: [google(n)] }))),
    'BM_Add (p1)',
    'BM_Add (p2)',
  ],
  [
    "Google Benchmark's families",
    jsonLines({ benchmarks: both((n) => google(n, n)) }),
    'BM_Add #1 of 2',
    'BM_Add #2 of 2',
  ],
  [
    "hyperfine's equal commands",
    jsonLines({ results: both((mean) => ({ command: 'make', mean })) }),
    'make #1 of 2',
    'make #2 of 2',
  ],
  [
    "Vitest's equal titles",
    jsonLines({ files: [{ groups: [{ fullName: 'a', benchmarks: both((n) => ({ name: 'b', mean: n * 1000 })) }] }] }),
    'a > b #1 of 2',
    'a > b #2 of 2',
  ],
  [
    "BenchmarkDotNet's runtimes",
    jsonLines(
      ...both((n) => ({
        HostEnvironmentInfo: { RuntimeVersion: `${n}` },
        Benchmarks: [{ FullName: 'Add', Statistics: { Mean: n * 1e9 } }],
      })),
    ),
    'Add (runtime=1)',
    'Add (runtime=2)',
  ],
  [
    "asv's shortened names",
    lines('[ 50.00%] ··· ...time_add 1.00±0s', '[100.00%] ··· ...time_add 2.00±0s'),
    '...time_add #1 of 2',
    '...time_add #2 of 2',
  ],
])('%s stay apart', (_, text, first, second) => {
  expect(firstValues(text)).toEqual({ [first]: 1, [second]: 2 });
});

test('one path on two servers stays apart', () => {
  const text = fixture('wrk.txt');
  expect(Object.keys(read(text.replace(/:\d+\//, ':81/') + text.replace(/:\d+\//, ':82/')))).toEqual([
    'wrk /shelves (connections=4, host=127.0.0.1:81)',
    'wrk /shelves (connections=4, host=127.0.0.1:82)',
  ]);
});

test.each([
  ['one target run twice', lines(running('cart'), criterion(1), running('cart'), criterion(2)), 'new'],
  [
    'answers that stop a little early',
    jsonLines(serving(1, { date: '1' }), serving(2, { date: '2', total_output_tokens: 611 })),
    'vllm serving',
  ],
  ['one back end twice', jsonLines(...both((n) => llama(n, { backends: 'CPU' }))), 'a.gguf tg8'],
  ["two of hyperfine's files", jsonLines(...both((mean) => ({ results: [{ command: 'make', mean }] }))), 'make'],
])('%s is a repeat, under its plain name', (_, text, name) => {
  expect([firstValues(text), metricsOf(text)[0].samples, resultsOf(text).notes()]).toEqual([
    { [name]: 1.5 },
    [1, 2],
    [],
  ]);
});

test('a log that does not name its targets gets a note where that matters', () => {
  expect(resultsOf(lines(criterion(1))).notes()).toEqual([]);
  expect(resultsOf(lines(criterion(1), criterion(2))).notes()).toEqual([expect.stringContaining('(2>&1)')]);
});

test("SGLang's file is SGLang's, also in a config that names vLLM", () => {
  expect(read(fixture('sglang.jsonl'), 'vllm')).toEqual(read(fixture('sglang.jsonl')));
});

test.each([
  [{ server_info: { model_path: 'big', random_seed: 2 } }, ['(model_path=small)', '(model_path=big)']],
  [{ completed: 1000 }, ['(requests=100)', '(requests=1000)']],
  [{ completed: 99, server_info: { model_path: 'small', random_seed: 2 } }, ['']],
])("SGLang's runs are told apart by their server and their number of requests: %j", (change, ends) => {
  const first = {
    completed: 100,
    median_e2e_latency_ms: 5,
    output_throughput: 9,
    server_info: { model_path: 'small', random_seed: 1 },
  };
  expect(Object.keys(read(jsonLines(first, { ...first, ...change })))).toEqual(
    ends.map((end) => `sglang serving ${end}`.trim()),
  );
});

describe("the number that ends a Go benchmark's name", () => {
  const names = (...printed) =>
    Object.keys(read(lines(...printed.map((name) => (name.includes(':') ? name : `${name} 1 5 ns/op`)))));

  test('stays when it cannot be a number of processors', () => {
    for (const end of ['1024', '1', '0', '08']) expect(names(`BenchmarkA/n-${end}`)).toEqual([`BenchmarkA/n-${end}`]);
    expect(names('BenchmarkA/n', 'BenchmarkA/n-1024')).toEqual(['BenchmarkA/n', 'BenchmarkA/n-1024']);
  });

  test('stays when another package shows that Go added none', () => {
    expect(names('pkg: a', 'BenchmarkA/n-8', 'pkg: b', 'BenchmarkB')).toEqual(['a.BenchmarkA/n-8', 'b.BenchmarkB']);
  });

  test('is otherwise taken for GOMAXPROCS', () => {
    expect(names('BenchmarkA/n-8')).toEqual(['BenchmarkA/n']);
  });
});
