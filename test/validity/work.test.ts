import { expect, test } from 'vitest';
import { llmServer } from '../support/llm-servers.ts';
import { serve } from '../support/loopback.ts';
import { against, change, codesOf, configOf, headlineOf, measure, sizes, textOf, verdictsOf } from './change.ts';
import { asPullRequest } from './pull-request.ts';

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
  const api = { http: url, warmup: 0, iterations: 5, gate: { bytes_received: null, throughput: 'off' } };
  const project = change({ 'pacenote.yml': { benchmarks: { api } } });
  await measure(project);
  body = 'x'.repeat(800);
  const slimmer = await measure(project);
  expect([verdictsOf(slimmer), codesOf(slimmer)]).toEqual([['api improved'], []]);
  body = '[]';
  const broken = await measure(project);
  expect([verdictsOf(broken), codesOf(broken)]).toEqual([['api inconclusive'], ['different-work']]);
  expect(headlineOf(project)).toContain('⚠️ No clear change (different work');
});

/** These servers are really timed, so a busy machine can move their rates. */
const UNTIMED = { throughput: 'off', output_throughput: 'off' };

function chatProject(url) {
  const chat = { llm: { 'prompt-tokens': 16, 'max-output-tokens': 64 }, gate: { output_tokens: null, ...UNTIMED } };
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
  expect([report.comparisons[0].verdict, codesOf(report)]).toEqual([verdict, codes]);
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
  expect(codesOf(await measure(project))).toEqual([]);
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

test("runs that did different work are not each other's baseline", async () => {
  let isBroken = false;
  const { url } = await serve((_, response) =>
    isBroken ? response.end('{"error":"db down"}') : setTimeout(() => response.end('x'.repeat(500)), 100),
  );
  const project = change({ 'pacenote.yml': { benchmarks: { api: { http: url, warmup: 0, iterations: 3 } } } });
  const good = await measure(project);
  isBroken = true;
  const broken = await measure(project);
  expect([verdictsOf(broken), codesOf(broken)]).toEqual([['api incomparable'], ['different-work']]);
  await measure(project);
  isBroken = false;
  const [repaired] = (await measure(project)).comparisons;
  expect(repaired.recent).toEqual([good.comparisons[0].head, repaired.head]);
});

/** It answers with the file `body`, after the milliseconds in `delay`. */
const serving = (body, delay = 0) => ({
  'pacenote.yml': {
    server: { run: `"${process.execPath}" server.cjs` },
    rounds: 5,
    benchmarks: {
      api: {
        http: '/',
        warmup: 1,
        iterations: 2,
        gate: { latency: '400%', throughput: 'off', server_cpu_time: 'off' },
      },
    },
  },
  'server.cjs': `const [body, delay] = ['body', 'delay'].map((name) => require('fs').readFileSync(name, 'utf8'));
    require('http').createServer((_, to) => setTimeout(() => to.end(body), +delay)).listen(process.env.PORT, '127.0.0.1')`,
  body,
  delay: String(delay),
});

test('on a pull request, answers that shrink to under half fail until the label accepts them', async () => {
  const { project, job, label } = await asPullRequest(change(serving('x'.repeat(60), 20), { body: 'x'.repeat(40) }));
  expect((await job()).exitCode).toBe(0);
  project.commit({ body: '{"error":"db down"}' });
  const { exitCode, report } = await job();
  expect([exitCode, codesOf(report)]).toEqual([1, ['different-work']]);
  expect(report.comparisons.at(-1)).toMatchObject({ metric: 'bytes_received', verdict: 'regressed' });
  label();
  expect((await job()).exitCode).toBe(0);
});

test('answers that grew do not hide the slowdown of a pull request from the stored runs', async () => {
  const project = change(serving('x'.repeat(100), 10), { body: 'x'.repeat(1000), delay: '400' });
  project.git('checkout', '--quiet', 'main');
  await measure(project);
  project.git('checkout', '--quiet', 'feature');
  const { exitCode, report } = await (await asPullRequest(project)).plainJob();
  expect([exitCode, report.comparisons[0]]).toMatchObject([1, { verdict: 'regressed', pairs: 5 }]);
});

test('a few refusals are left out of the times', async () => {
  let count = 0;
  const refusal = 'data: {"choices":[{"delta":{"refusal":"No"},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n';
  const alter = ({ response }) => ++count === 2 && response.end(refusal) !== null;
  const { run } = await measure(chatProject((await llmServer('vllm', { tokenMs: 0, alter })).url));
  expect(run.benchmarks[0].metrics[0].summary.n).toBe(3);
  expect(run.benchmarks[0].notes).toContain('The model refused 1 request. A refusal is not timed.');
});
