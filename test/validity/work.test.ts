import { expect, test } from 'vitest';
import { llmServer } from '../support/llm-servers.ts';
import { serve } from '../support/loopback.ts';
import { against, change, codesOf, configOf, headlineOf, measure, sizes, textOf, verdictsOf } from './change.ts';

/** These servers are really timed, so a busy machine can move their ungated throughput. */
const untimedCodesOf = (report) => codesOf(report).filter((code) => code !== 'worse-ungated');

const BROKEN_BUILD = [
  { 'build.sh': `echo '${sizes({ a: 600 })}' > results` },
  { 'build.sh': `echo '${sizes({ a: 100 })}' > results; exit 1` },
];
const build = (setup) => change({ ...configOf({}, { setup }), ...BROKEN_BUILD[0] }, BROKEN_BUILD[1]);

test('a build that fails in the middle of its script is no improvement, unless `set +e` allows it', async () => {
  expect((await against(build('sh build.sh\necho done\n'))).verdict).toBe('failed');
  expect(verdictsOf(await against(build('set +e\nsh build.sh\necho done\n')))).toEqual(['a improved']);
});

test('a response that shrank is a warning, and is not called improved', async () => {
  let body = 'x'.repeat(900);
  const { url } = await serve((_, response) => response.end(body));
  const api = { http: url, warmup: 0, iterations: 5, gate: { bytes_received: null } };
  const project = change({ 'pacenote.yml': { benchmarks: { api } } });
  await measure(project);
  body = 'x'.repeat(800);
  const slimmer = await measure(project);
  expect([verdictsOf(slimmer), untimedCodesOf(slimmer)]).toEqual([['api improved'], []]);
  body = '[]';
  const broken = await measure(project);
  expect([verdictsOf(broken), untimedCodesOf(broken)]).toEqual([['api inconclusive'], ['different-work']]);
  expect(headlineOf(project)).toContain('⚠️ No clear change (different work');
});

function chatProject(url) {
  const chat = { llm: { 'prompt-tokens': 16, 'max-output-tokens': 64 }, gate: { output_tokens: null } };
  return change({ 'pacenote.yml': { server: { url }, warmup: 0, iterations: 4, benchmarks: { chat } } });
}

test.each([
  [14, 'inconclusive', ['different-work']],
  [56, 'inconclusive', []],
  [64, 'regressed', []],
])('%d output tokens after 60 are %s', async (now, verdict, codes) => {
  let tokens = 60;
  const alter = ({ usage }) => void Object.assign(usage, { completion_tokens: tokens });
  const project = chatProject((await llmServer('vllm', { tokenMs: 0, alter })).url);
  await measure(project);
  tokens = now;
  const report = await measure(project);
  expect([report.comparisons[0].verdict, untimedCodesOf(report)]).toEqual([verdict, codes]);
});

test("a change of the server's model or build is recorded, and is a warning", async () => {
  let [root, version] = ['/models/small', '0.11.0'];
  const routes = {
    'GET /v1/models': () => ({ data: [{ id: 'tiny', owned_by: 'vllm', root }] }),
    'GET /version': () => ({ version }),
  };
  const project = chatProject((await llmServer('vllm', { tokenMs: 0, routes })).url);
  expect((await measure(project)).run.benchmarks[0].details.served).toEqual({ model: 'small', build: '0.11.0' });
  root = '/elsewhere/small';
  expect(untimedCodesOf(await measure(project))).toEqual([]);
  [root, version] = ['/models/large', '0.12.0'];
  expect(textOf(await measure(project))).toContain('model was `small`, and is now `large`; its build was `0.11.0`');
});

test.each([
  ['the input that it names', 'input.txt', true],
  ['a folder of benchmarks', 'benches/join.rs', true],
  ['the test file that holds it', 'join_test.go', true],
  ['another test file', 'split_test.go', false],
  ['the program', 'app.js', false],
  ['the data that its source names', 'data/rows.csv', true],
  ['a fixture that its source names', 'testdata/wide.golden', true],
  ['a fixture that the program names', 'fixtures/words', true],
  ["a unit test's fixture", 'testdata/split.json', false],
  ["the program's own settings", 'settings.json', false],
])('a regression that comes with an edit to %s: %s, %s', async (_, file, isNamed) => {
  const files = {
    'input.txt': '',
    'benches/join.rs': 'read("../data/rows.csv")',
    'join_test.go': 'BenchmarkJoin load("wide")',
    'split_test.go': 'load("split.json")',
    'app.js': 'read("settings.json", "fixtures/words")',
  };
  const config = configOf({ command: 'cat app.js input.txt >&2; cat results' });
  const project = change(
    { ...config, [file]: '', ...files, results: sizes({ BenchmarkJoin: 1 }) },
    { [file]: `${files[file]} more`, results: sizes({ BenchmarkJoin: 12 }) },
  );
  const expected = [{ code: 'benchmark-changed', benchmarks: ['BenchmarkJoin'], text: expect.stringContaining(file) }];
  expect((await against(project)).doubts).toEqual(isNamed ? expected : undefined);
});

test('a large change outside the gates is a warning with a line that does gate it', async () => {
  const k6 = (rate, p99) => ({
    'results.json': {
      root_group: {},
      metrics: { http_req_duration: { avg: 2, med: 2, 'p(99)': p99 }, http_reqs: { count: 1000, rate } },
    },
  });
  const load = {
    command: 'cat results.json',
    format: 'k6',
    exact: undefined,
    iterations: 4,
    gate: { 'latency.p50': null },
  };
  const project = change({ ...configOf(load), ...k6(2867, 5) }, k6(431, 41));
  const report = await against(project);
  expect([report.verdict, codesOf(report)]).toEqual(['unchanged', ['worse-ungated']]);
  expect(textOf(report)).toMatch(/throughput .* -85%; latency p99 .* \+720%/);
  const [, line] = /`(gate: .*)`/.exec(textOf(report));
  project.write({
    'pacenote.yml': `benchmarks:\n  tool:\n    command: cat results.json\n    format: k6\n    iterations: 4\n    ${line}\n`,
  });
  expect((await against(project)).comparisons.map(({ verdict }) => verdict)).toEqual([
    'unchanged',
    'regressed',
    'regressed',
  ]);
  expect(codesOf(await against(project.write({ ...configOf(load), ...k6(2500, 6) })))).toEqual([]);
});
