import { describe, expect, test } from 'vitest';
import { fixture, jsonLines, lines, metricsOf, notesOf, read, resultsOf } from './reading.ts';

/** A JSON fixture, after `change` has altered it. */
function altered(name, change) {
  const document = JSON.parse(fixture(name));
  change(document);
  return jsonLines(document);
}
const only = (text) => Object.values(read(text))[0];

describe('failed requests', () => {
  test.each([
    ['wrk', fixture('wrk-flaky.txt').replace('responses: 156', 'responses: 621')],
    ['autocannon', altered('autocannon-flaky.json', (run) => Object.assign(run, { '2xx': 0, '5xx': 594 }))],
    ['oha', altered('oha.json', (run) => Object.assign(run, { statusCodeDistribution: { 500: 1000 } }))],
    ['bombardier', altered('bombardier.json', ({ result }) => Object.assign(result, { req2xx: 0, others: 4000 }))],
    ['vegeta', altered('vegeta.json', (run) => Object.assign(run, { success: 0, throughput: 0 }))],
    [
      'guidellm',
      altered('guidellm-0.3.json', (run) =>
        Object.assign(run.benchmarks[0].request_totals, { successful: 0, errored: 60 }),
      ),
    ],
  ])('%s: with no other, the benchmark fails', (tool, text) => {
    expect(resultsOf(text).benchmarks()).toMatchObject([
      { error: `${tool} reports that every request failed.`, metrics: [] },
    ]);
  });

  test.each([
    ['oha', altered('oha.json', (run) => Object.assign(run, { statusCodeDistribution: { 200: 800, 503: 200 } })), 200],
    [
      'bombardier',
      altered('bombardier.json', ({ result }) => Object.assign(result, { req2xx: 3200, req5xx: 800 })),
      640,
    ],
    ['vegeta', altered('vegeta.json', (run) => Object.assign(run, { success: 0.8, throughput: 40 })), 40],
  ])('%s: where they are timed with the others, there is no latency', (_, text, throughput) => {
    expect(only(text)).toEqual({ throughput, failed_requests: 0.2 });
    expect(notesOf(resultsOf(text))).toEqual([
      expect.stringMatching(/^20% of the requests failed.*latency is left out/),
    ]);
  });

  test('where a tool also times the successes alone, that is the latency', () => {
    const oha = altered('oha.json', (run) =>
      Object.assign(run, {
        statusCodeDistribution: { 200: 800, 503: 200 },
        latencyPercentilesSuccessful: { p50: 0.02 },
      }),
    );
    expect(metricsOf(oha)[0].summary).toEqual({ p50: 0.02 });
    expect(
      only(altered('autocannon-flaky.json', (run) => Object.assign(run.latency, { totalCount: 445 }))).latency,
    ).toBe(0.008);
    expect(metricsOf(fixture('k6-flaky.json')).find(({ name }) => name === 'latency').summary).toMatchObject({
      min: 0.008416502,
      mean: 0.0085915014,
    });
  });
});

test("autocannon's throughput is per second at any sampling interval", () => {
  expect(only(altered('autocannon.json', (run) => Object.assign(run, { sampleInt: 250 }))).throughput).toBe(1800);
});

test("of vegeta's running reports, only the last counts", () => {
  const early = altered('vegeta.json', (run) => Object.assign(run.latencies, { '50th': 9e9 }));
  const beforeAnyAnswer = altered('vegeta.json', (run) =>
    Object.assign(run, { requests: 0, rate: 0, earliest: '0001-01-01T00:00:00Z', latest: '0001-01-01T00:00:00Z' }),
  );
  const beforeFirstAnswer = early.replace('10:00:00Z', '10:00:00.020000001Z');
  for (const start of [early, beforeAnyAnswer, beforeFirstAnswer])
    expect(read(start + fixture('vegeta.json'))).toEqual(read(fixture('vegeta.json')));
});

test("vegeta's later attack is a repeat", () => {
  const text = fixture('vegeta.json');
  expect(metricsOf(text + text.replaceAll('T10:', 'T11:'))[0].summary.n).toBe(2);
});

test("k6's machine-readable summary of a script with no checks is read", () => {
  const text = altered('k6-machine-readable.json', ({ results }) => Object.assign(results, { checks: {} }));
  expect(only(text)).toEqual({ latency: 0.015, http_req_failed: 0, throughput: 50 });
});

describe('timeouts', () => {
  test("wrk2's get a note, though they are no failures", () => {
    expect(notesOf(resultsOf(fixture('wrk2-idle.txt')))).toEqual([expect.stringContaining('an idle connection')]);
  });

  test("wrk's may be the answers with an error status, and are not counted twice", () => {
    const text = fixture('wrk-slow.txt').replace('Requests/sec', '  Non-2xx or 3xx responses: 12\n$&');
    expect(only(text).failed_requests).toBe(0.2);
    expect(notesOf(resultsOf(text))).toContainEqual(expect.stringContaining('more may have failed'));
  });

  test('other socket errors are requests beside the answered ones', () => {
    expect(only(fixture('wrk2-idle.txt').replace('read 0', 'read 5')).failed_requests).toBe(0.2);
  });
});

test("in JMH's mode `sample`, the means of iterations are no samples", () => {
  const scorePercentiles = { '50.0': 2, '99.0': 70, '100.0': 300 };
  const primaryMetric = { score: 9, scoreUnit: 's/op', scorePercentiles, rawData: [[8, 9, 10]] };
  expect(metricsOf(jsonLines([{ benchmark: 'add', mode: 'sample', primaryMetric }]))).toMatchObject([
    { summary: { mean: 9, p50: 2, p99: 70, max: 300 }, samples: undefined },
  ]);
});

test("asv's first files have bare values, and no name for their environment", () => {
  const results = { 'cart.time_add': 0.5, 'cart.mem_cart': 728, 'cart.time_drop': null };
  expect(
    read(jsonLines({ commit_hash: 'a', python: '2.7', requirements: { six: '', numpy: '1.8' }, results })),
  ).toEqual({
    'cart.time_add [py2.7-numpy1.8-six]': { latency: 0.5 },
    'cart.mem_cart [py2.7-numpy1.8-six]': { memory: 728 },
    'cart.time_drop [py2.7-numpy1.8-six]': 'failed',
  });
});

test('a divan benchmark that panics has failed, and the earlier ones stand', () => {
  const text = `${fixture('divan.txt').split('│  ╰─ 10 ms')[0]}│  ╰─ 10 ms     \nthread 'main' panicked at benches/cart.rs:9:5:\n`;
  expect(read(text)).toMatchObject({ 'cart::find::8': { latency: 12.25e-9 }, 'cart::find::10 ms': 'failed' });
});

test('a Go benchmark whose figures never come is not passed over', () => {
  const text = lines('BenchmarkA-4 \tprinted', 'BenchmarkB-4 \t       1\t 5 ns/op');
  expect(resultsOf(text).notes()).toEqual([expect.stringContaining('`line 1`')]);
  expect(() => read(`${text}BenchmarkC-4 \tprinted\n`)).toThrow('is cut off before the figures of line 3');
});

describe('a negative value', () => {
  test.each([
    ['a time', jsonLines([{ name: 'a', unit: 'ms', value: -5 }]), 'latency is negative (-5 ms)'],
    [
      'one sample of a time',
      jsonLines({ results: [{ command: 'a', times: [1, -2, 3] }] }),
      'latency is negative (-2 s)',
    ],
    ['a rate', lines('BenchmarkA 1 5 ns/op -3 MB/s'), 'bandwidth is negative (-3 MB/s)'],
    ['one request', lines('timeStamp,elapsed,label,success', '1,5,a,true', '2,-4,a,true', '3,5,a,true'), '(-4 ms)'],
  ])('of %s fails its benchmark', (_, text, error) => {
    expect(resultsOf(text).benchmarks()).toMatchObject([{ error: expect.stringContaining(error), metrics: [] }]);
  });

  test('of anything else is a value', () => {
    expect(read(jsonLines([{ name: 'growth', unit: 'kB', value: -5 }]))).toEqual({ growth: { value: -5000 } });
  });
});

describe('a refusal', () => {
  test.each(['{"tool": "stopwatch", "laps": [1, 2]}\n', 'lap,seconds\n1,0.5\n', 'lap 1 took 0.5 s\n'])(
    'of an unknown format points to `custom`: %j',
    (text) => {
      expect(() => read(text)).toThrow(/^out\.txt is not in a format that Pacenote knows.*"custom": \[/);
      expect(() => read(text)).not.toThrow('benchmarks ran');
    },
  );

  test('of another format than the named one says which it is', () => {
    expect(() => read(fixture('wrk.txt'), 'go')).toThrow("holds no go results, but looks like wrk's");
    expect(() => read(fixture('oha.json'), 'k6')).toThrow("holds no k6 results, but looks like oha's");
  });

  test.each([
    ['Timestamp,User Count,Type,Name,Requests/s\n', '_stats.csv'],
    ['<?xml version="1.0"?>\n<testResults version="1.2">\n', 'output_format=csv'],
    ['Requests      [total, rate, throughput]  50, 10.2, 10.1\n', 'report -type json'],
  ])("of a known tool's other output names the right one: %j", (text, advice) => {
    expect(() => read(text)).toThrow(advice);
  });
});
