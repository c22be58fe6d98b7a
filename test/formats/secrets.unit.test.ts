import { expect, test } from 'vitest';
import { parseResults } from '../../src/formats/parse-results.ts';
import { Secrets } from '../../src/model/secrets.ts';
import { fixture, jsonLines, lines, read } from './reading.ts';
import { dataJs } from './tool-outputs.ts';

const SECRETS = new Secrets({ API_TOKEN: 'planted-variable' });
const jmh = (params, score = 1) => ({
  benchmark: 'login',
  mode: 'avgt',
  params,
  primaryMetric: { score, scoreUnit: 's/op' },
});
const custom = (name, value = 1) => ({ name, unit: 's', value });

function everythingIn(text) {
  const { runs, notes, results } = parseResults(text, 'out.txt', 'auto', SECRETS);
  return JSON.stringify(results ? [results.benchmarks(), results.notes()] : [runs, notes]);
}

test.each([
  ["JMH's parameter", jsonLines([jmh({ dbPassword: 'planted' })])],
  ["JMH's long key", jsonLines([jmh({ key: 'planted-0123456789' })])],
  ...['apiKey', 'keyPassword', 'token', 'pass'].map((name) => [
    `JMH's ${name}`,
    jsonLines([jmh({ [name]: 'planted' })]),
  ]),
  ["a key's password in a title", lines('BenchmarkSign/keyBits=8/keyPassword=planted-4 1 5 ns/op')],
  ["an address in JMH's parameter", jsonLines([jmh({ url: 'jdbc:postgresql://shop:planted@db/shop' })])],
  ["JMH's JVM arguments", jsonLines([1, 2].map((n) => ({ ...jmh({}), jvmArgs: [`-Ddb.password=planted${n}`] })))],
  [
    "BenchmarkDotNet's argument",
    jsonLines({ Benchmarks: [{ FullName: 'Login(N: 8, Password: "planted, too")', Statistics: { Mean: 1 } }] }),
  ],
  ["a Go benchmark's name", lines('BenchmarkLogin/password=planted-4 1 5 ns/op')],
  [
    "hyperfine's parameter in its command",
    jsonLines({ results: [{ command: 'login planted', parameters: { password: 'planted' }, mean: 1 }] }),
  ],
  ["wrk's address", fixture('wrk.txt').replace('/shelves', '/shelves?key=planted')],
  ["Locust's path", fixture('locust_stats.csv').replace('/shelves', '/shelves?token=planted')],
  [
    "k6's metric and threshold",
    jsonLines({
      root_group: {},
      metrics: { 'http_req_duration{url:/a?token=planted}': { med: 1, thresholds: { 'med<1': true } } },
    }),
  ],
  ["vLLM's metadata", jsonLines(...[1, 2].map((n) => ({ request_throughput: 1, api_key: `planted${n}` })))],
  ["a failure's message", lines('--- FAIL: BenchmarkA', '    a_test.go:4: cannot reach redis://:planted@db')],
  ['a note', jsonLines([custom('a'), custom('get --token planted', 'none')])],
  ['a variable in a name', jsonLines([custom('get planted-variable')])],
  [
    'a history',
    dataJs({ api: [{ tool: 'jmh', benches: [custom('login ( {"dbPassword":"planted"} ) planted-variable')] }] }),
  ],
])('%s is masked', (_, text) => {
  expect(everythingIn(text)).toContain('***');
  expect(everythingIn(text)).not.toContain('planted');
});

test.each(['k6-machine-readable.json', 'bombardier.json', 'sglang.jsonl'])(
  'the script and settings of %s are not kept',
  (name) => {
    expect(fixture(name)).toContain('planted');
    expect(everythingIn(fixture(name))).not.toContain('planted');
  },
);

test('a refusal is masked', () => {
  expect(() => everythingIn(lines('Benchmarking get planted-variable: Warming up for 3 s'))).toThrow('"get ***"');
});

test('benchmarks that differ only in a secret stay apart, and still join their history', () => {
  const passwords = ['planted-a', 'planted-b'];
  const text = jsonLines(passwords.map((dbPassword, at) => jmh({ dbPassword, pool: '4' }, at + 1)));
  expect(read(text)).toEqual({
    'login (dbPassword=***, pool=4, mode=avgt) #1 of 2': { latency: 1 },
    'login (dbPassword=***, pool=4, mode=avgt) #2 of 2': { latency: 2 },
  });
  const benches = passwords.map((dbPassword) => custom(`login ( ${JSON.stringify({ dbPassword, pool: '4' })} )`));
  const [stored] = parseResults(dataJs({ api: [{ tool: 'jmh', benches }] }), 'data.js').runs;
  const formerNames = parseResults(text, 'out.json')
    .results.benchmarks()
    .map(({ details }) => details.formerNames[0]);
  expect(formerNames).toEqual(stored.benchmarks.map(({ name }) => name));
});

test("JMH's parameters that describe a key keep their values, also in the name that joins a history", () => {
  const params = { key: 'int64', keyBits: '2048', signatureAlgorithm: 'SHA256withRSA' };
  expect(parseResults(jsonLines([jmh(params)]), 'out.json').results.benchmarks()).toMatchObject([
    {
      name: 'login (key=int64, keyBits=2048, signatureAlgorithm=SHA256withRSA, mode=avgt)',
      details: { formerNames: [`login ( ${JSON.stringify(params)} )`, 'login'] },
    },
  ]);
});

test.each([
  'BenchmarkMap/Key=int64/len=6',
  'BenchmarkSign/keyBits=2048',
  'Rsa.Sign(KeyBits: 2048)',
  'lex token=string',
  'Map.Get(key: 5)',
  'test_get[auth=none]',
])('%s keeps its name', (name) => {
  expect(Object.keys(read(jsonLines([custom(name)])))).toEqual([name]);
});
