// The files of test/fixtures/formats, and the series that each holds, worked out from its text.
// The README.md there says which of them a tool wrote, and in which version.
import { fixture } from './reading.ts';
import { TOOL_OUTPUTS } from './tool-outputs.ts';

const rounded = (value) => Number(value.toPrecision(12));
const load = (latency, throughput, failed = 0) => ({
  ...(latency && { latency }),
  throughput: rounded(throughput),
  failed_requests: rounded(failed),
});
const timed = (times, unit = 1) =>
  Object.fromEntries(
    Object.entries(times).map(([name, time]) => [name, time === 'failed' ? time : { latency: rounded(time * unit) }]),
  );
const streamed = (latency, rate, failed) => ({
  ...load(latency, rate, failed),
  ttft: 0.04,
  tpot: 0.0075,
  output_throughput: rate * 128,
  total_token_throughput: rate * 384,
});
const MITATA_NAMES = [
  ...['join labels', 'small > sort', 'small > copy 8', 'small > copy 64', 'large > sort', 'large > drop'],
  ...['a name that is much too long for the column of names', 'empty'],
];
const mitata = (times) => timed(Object.fromEntries(MITATA_NAMES.map((name, at) => [name, times[at]])), 1e-9);
const gungraun = {
  'shop::cart::add small:8': {
    instructions: 900,
    l1_hit_rate: 97.5,
    cachegrind_instructions: 950,
    at_t_gmax_bytes: 64,
  },
};

const FIXTURES = [
  ['wrk.txt', 'wrk', { 'wrk /shelves (connections=4)': load(0.00861, 456.51) }],
  ['wrk-flaky.txt', 'wrk', { 'wrk /flaky (connections=4)': load(undefined, (620.78 * 465) / 621, 156 / 621) }],
  ['wrk-slow.txt', 'wrk', { 'wrk /slow (connections=4)': load(0.01303, (14.73 * 48) / 60, 12 / 60) }],
  ['wrk2.txt', 'wrk', { 'wrk /shelves (connections=2)': load(0.01234, 4.08) }],
  ['wrk2-idle.txt', 'wrk', { 'wrk /shelves (connections=10)': load(0.01186, 2.48) }],
  ['autocannon.json', 'autocannon', { 'autocannon /shelves (connections=4)': load(0.008, 450) }],
  ['autocannon-flaky.json', 'autocannon', { 'autocannon /flaky (connections=4)': load(undefined, 445, 149 / 594) }],
  ['oha.json', 'oha', { oha: load(0.01, 250) }],
  ['bombardier.json', 'bombardier', { 'bombardier /shelves (connections=8)': load(0.0096, 800) }],
  ['vegeta.json', 'vegeta', { vegeta: load(0.0065, 50) }],
  [
    'locust_stats.csv',
    'locust',
    {
      'GET /broken': 'failed',
      'POST /crates': load(0.022, 56.07922588658117),
      'GET /shelves': load(0.01, 57.080640634555834),
      Aggregated: load(undefined, 169.23909240771818 - 56.07922588658117, 112 / 338),
    },
  ],
  ['jmeter.jtl', 'jmeter', { 'list, sorted': load(0.05, 3), pay: load(0.1, 2, 0.5), refund: 'failed' }],
  [
    'jmeter-statistics.json',
    'jmeter',
    { list: load(0.03, 30), pay: load(undefined, 8, 0.2), Total: load(undefined, 38, 0.05) },
  ],
  [
    'guidellm.json',
    'guidellm',
    { 'guidellm tiny synchronous': streamed(1, 0.75), 'guidellm tiny constant (step=2)': streamed(2, 3, 0.1) },
  ],
  ['guidellm-0.3.json', 'guidellm', { 'guidellm tiny concurrent (streams=4)': streamed(2, 2) }],
  [
    'sglang.jsonl',
    'sglang',
    {
      'sglang serving (max_concurrency=4, random_input_len=128)': {
        latency: 0.4,
        ttft: 0.04,
        throughput: 8,
        output_throughput: 256,
      },
      'sglang serving (max_concurrency=4, random_input_len=2048)': {
        latency: 1.6,
        ttft: 0.16,
        throughput: 2,
        output_throughput: 64,
      },
    },
  ],
  ['mitata.txt', 'mitata', mitata([9340, 2440, 58.07, 135.55, 44360, 'failed', 9290, 0.20142])],
  [
    'mitata.json',
    'mitata',
    mitata(
      JSON.parse(fixture('mitata.json')).benchmarks.flatMap(({ runs }) =>
        runs.map(({ stats }) => stats?.p50 ?? 'failed'),
      ),
    ),
  ],
  [
    'divan.txt',
    'divan',
    {
      'cart::copy': { latency: 2e-6, bandwidth: 512e6, throughput: 64e6, alloc_count: 2, alloc_bytes: 1024 },
      ...timed({ 'cart::find::8': 12.25e-9, 'cart::find::10 ms': 0.00105, 'cart::sort::Vec<u8>::8': 72e-9 }),
    },
  ],
  ['gungraun.txt', 'iai', gungraun],
  ['gungraun-6.jsonl', 'iai', gungraun],
  ['gungraun-7.jsonl', 'iai', gungraun],
  ['hyperfine-2.json', 'hyperfine', timed({ 'sort (size=1M)': 0.5, 'sort none.txt': 'failed' })],
  ['k6-machine-readable.json', 'k6', { k6: { checks: 0.75, latency: 0.015, http_req_failed: 0, throughput: 50 } }],
  [
    'asv-0.4.json',
    'asv',
    timed({
      'cart.time_add': 5.657000201608753e-6,
      'cart.time_sort(10)': 8.747999800107209e-6,
      'cart.time_sort(20)': 'failed',
    }),
  ],
  ['go-one-processor.jsonl', 'go', timed({ 'example.org/shop.BenchmarkSizes/rows-8': 0.001075866 })],
  [
    'go-prints.txt',
    'go',
    {
      'example.org/shop.BenchmarkFirst': { latency: 0.001092408 },
      'example.org/shop.BenchmarkDots': { latency: 0.001102926 },
      'example.org/shop.BenchmarkTalks': { latency: 0.00111448 },
      'example.org/shop.BenchmarkCounts': { 'rows/s': 12 },
      'example.org/shop.BenchmarkSizes/rows-8': { latency: 0.001119859 },
    },
    // One of its log lines looks like a result, and is counted.
    1,
  ],
];

/** Every example of every format, as `[name, {text, format, series, skipped}]`. */
export const EXAMPLES = [
  ...Object.entries(TOOL_OUTPUTS).map(([name, example]) => [name, { format: name, skipped: 0, ...example }]),
  ...FIXTURES.map(([name, format, series, skipped = 0]) => [name, { text: fixture(name), format, series, skipped }]),
];
