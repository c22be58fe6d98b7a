import { join } from 'node:path';
import { expect, test } from 'vitest';
import { versus } from '../../src/index.ts';
import { answering } from '../support/answering-model.js';
import { serve } from '../support/loopback.ts';
import { CLEAN_ENV, Project, ROOT } from '../support/project.ts';
import { change, codesOf, command, headlineOf, measure, textOf } from './change.ts';
import { asPullRequest } from './pull-request.ts';

const LLM = { 'prompt-tokens': 20, 'max-output-tokens': 10 };
const EMBEDDINGS = { api: 'embeddings', 'max-output-tokens': undefined, inputs: 4 };
/** No gate on time, which a busy machine could move. */
const UNTIMED = { output_tokens: null, throughput: 'off', output_throughput: 'off' };
const GENERATED = /zz[\da-f]{6}/;

async function model(settings) {
  const bodies = [];
  const settingsFor = (body) => bodies.push(body) && (typeof settings === 'function' ? settings(body) : settings);
  return { bodies, url: (await serve(answering(settingsFor))).url };
}

async function deployments(stable, canary, { llm, ...chat } = {}, rounds = 2) {
  const servers = { stable: await model(stable), canary: await model(canary) };
  const variants = Object.fromEntries(Object.entries(servers).map(([name, { url }]) => [name, { server: { url } }]));
  const benchmarks = { chat: { llm: { ...LLM, ...llm }, warmup: 0, iterations: 16, ...chat } };
  const project = Project.withConfig({ server: { url: servers.stable.url }, rounds, variants, benchmarks });
  return { ...servers, project, rank: (options) => versus({ cwd: project.folder, env: CLEAN_ENV, ...options }) };
}

const TEXT_ONLY = { givesProbabilities: false };
const TIED = { nearTieAt: 0 };
const REASONING = { ...TEXT_ONLY, field: 'reasoning_content' };
const BASE64 = { ...EMBEDDINGS, 'extra-body': { encoding_format: 'base64' } };
const refusing = (settings) => (body) => (body.logprobs ? { status: 400 } : settings);
const erratic = () => ({ weights: Math.random() });

test.each([
  ['other weights', {}, { weights: 2 }, {}, [true, 'probabilities', 16, 16]],
  ['other weights for completions', {}, { weights: 2 }, { api: 'completions' }, [true, 'probabilities', 16, 16]],
  ['a late departure', {}, { weights: 2, from: 8 }, {}, [true, 'probabilities', 16, 16]],
  ['the same text from other probabilities', {}, { certainty: 0.5 }, {}, [true, 'probabilities', 0, 16]],
  ['a near tie that rounding turns', TIED, { ...TIED, rounding: 0.01 }, {}, [false, 'probabilities', 16, 0]],
  ['drafted tokens', {}, { isDrafted: true }, {}, [false, 'text', 0, 0]],
  ['a base that never repeats itself', erratic, erratic, {}, [false, 'probabilities', 16, 16]],
  ['other weights where probabilities are refused', refusing({}), refusing({ weights: 2 }), {}, [true, 'text', 16, 16]],
  ['other reasoning', REASONING, { ...REASONING, weights: 2 }, {}, [true, 'text', 16, 16]],
  ['a late departure in text alone', TEXT_ONLY, { ...TEXT_ONLY, weights: 2, from: 8 }, {}, [false, 'text', 16, 0]],
  ['a fault in timed requests alone', {}, (body) => ({ weights: body.logprobs ? 1 : 2 }), {}, [true, 'text', 16, 16]],
  ['other vectors', {}, { weights: 2 }, EMBEDDINGS, [true, 'vectors', 16, 16]],
  ['other vectors in base64', {}, { weights: 2 }, BASE64, [true, 'vectors', 16, 16]],
  ['rounded vectors', {}, { rounding: 0.02 }, EMBEDDINGS, [false, 'vectors', 16, 0]],
])('answers are compared: %s', async (_, stable, canary, llm, expected) => {
  const { answers } = await (await deployments(stable, canary, { llm }, 1)).rank();
  expect(answers.map(({ differs, by, unequal, different }) => [differs, by, unequal, different])).toEqual([expected]);
});

test('probabilities are asked for once, and never by a timed request, however few those are', async () => {
  const { stable, canary, rank } = await deployments({}, { weights: 2 }, { iterations: 2 });
  const { answers } = await rank();
  expect(answers).toMatchObject([{ variant: 'canary', differs: true, compared: 16, control: { compared: 16 } }]);
  const asked = ({ bodies }) => bodies.map(({ logprobs }) => (logprobs ? 'p' : 't')).join('');
  expect([asked(stable), asked(canary)]).toEqual([`tt${'p'.repeat(33)}tt`, `tt${'p'.repeat(17)}tt`]);
});

test('`compare-answers: false` asks nothing more, and a server that fails when asked again is a warning', async () => {
  const off = await deployments({}, { weights: 2 }, { llm: { 'compare-answers': false } }, 1);
  expect([(await off.rank()).answers, off.canary.bodies.length]).toEqual([undefined, 16]);
  let requests = 0;
  const report = await (await deployments({}, () => (++requests > 16 ? { status: 500 } : {}), {}, 1)).rank();
  expect([report.answers, report.verdict === 'failed']).toEqual([undefined, false]);
  expect(report.notes.join()).toMatch(/Warning: The answers of `chat` were not compared, because asking .*canary/);
});

test('a variant that is fast and wrong has not improved, and fails under --fail-on regression', async () => {
  const chat = { iterations: 1, gate: { prompt_tokens: null, ...UNTIMED, output_tokens: 'off' } };
  const { project } = await deployments({ promptTokens: 22 }, { weights: 2, from: 2 }, chat, 5);
  const { exitCode, report } = await command(project, ['versus', '--json']);
  expect([exitCode, report.comparisons.map(({ verdict }) => verdict)]).toEqual([0, ['inconclusive']]);
  expect(report.comparisons[0].notes[0]).toContain('not called an improvement');
  expect(headlineOf(project)).toContain('(different answers)');
  const failing = await command(project, ['versus', '--fail-on', 'regression']);
  expect(failing.exitCode).toBe(1);
  expect(failing.stderr).toMatch(
    /16 of 16 answers of .chat. differ between .stable. and .canary., typically from character 22 on/,
  );
  expect(failing.stdout).toMatch(/stable: +(zz\w+ zz\w+) .*\n +canary: +\1 /);
});

test('--fail-on regression fails for a variant that is worse than the reference, and for no other', async () => {
  const chat = { iterations: 1, gate: { prompt_tokens: null, ...UNTIMED, output_tokens: 'off' } };
  const worse = await deployments({}, { promptTokens: 23 }, chat, 5);
  const { exitCode, stderr } = await command(worse.project, ['versus', '--fail-on', 'regression']);
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/canary. is worse than .stable. in .chat.: prompt_tokens/),
  ]);
  expect((await worse.rank({ failOn: 'regression' })).notes[0]).toContain('fails under "--fail-on regression"');
  expect((await command(worse.project, ['versus', '--fail-on', 'limits'])).exitCode).toBe(0);
  const better = await deployments({ promptTokens: 23 }, {}, chat, 5);
  expect((await command(better.project, ['versus', '--fail-on', 'regression'])).exitCode).toBe(0);
});

function launched(head) {
  const server = { run: `node ${join(ROOT, 'test/support/answering-model.js')} $PORT model.json` };
  const benchmarks = { chat: { llm: LLM, warmup: 0, gate: UNTIMED } };
  return change(
    { 'pacenote.yml': { server, rounds: 1, benchmarks }, 'model.json': '{}' },
    { 'model.json': JSON.stringify(head) },
  );
}

test('other weights fail a pull request until the label accepts them, and the comment shows one pair', async () => {
  const { project, job, label } = await asPullRequest(launched({ weights: 2 }));
  const { exitCode, report } = await job();
  expect([exitCode, codesOf(report)]).toEqual([1, ['different-answers']]);
  expect(report.comparisons.at(-1)).toMatchObject({
    metric: 'different_answers',
    base: 0,
    head: 1,
    verdict: 'regressed',
  });
  const { base, head } = report.answers[0].example;
  expect([base, head, base === head]).toEqual([
    expect.stringMatching(GENERATED),
    expect.stringMatching(GENERATED),
    false,
  ]);
  expect(headlineOf(project)).toContain('1 regression (different answers)');
  expect(project.read('pacenote-results/run.json')).not.toMatch(GENERATED);
  await command(project, ['publish', 'pacenote-results/report.json', '--out', 'again']);
  for (const folder of ['pacenote-results', 'again']) expect(project.read(`${folder}/report.md`)).toContain(head);
  label();
  expect((await job()).exitCode).toBe(0);
});

test('on a pull request, answers that differ from the stored ones are measured beside the base', async () => {
  const project = launched({ weights: 2 });
  project.git('checkout', '--quiet', 'main');
  await measure(project);
  project.git('checkout', '--quiet', 'feature');
  const { exitCode, report } = await (await asPullRequest(project)).plainJob();
  expect([exitCode, report.baseline.kind]).toEqual([1, 'history']);
  expect(report.answers).toMatchObject([{ by: 'probabilities', differs: true }]);
});

test.each([
  ['answers', {}, { weights: 2, from: 8 }],
  ['vectors', EMBEDDINGS, { rounding: 0.05 }],
])('stored hashes show that %s have changed, and hold no text', async (_, llm, slightly) => {
  let settings = { promptTokens: 22 };
  const { url } = await model(() => settings);
  const chat = { llm: { ...LLM, ...llm }, warmup: 0, gate: { prompt_tokens: null, throughput: 'off' } };
  const project = change({ 'pacenote.yml': { server: { url }, benchmarks: { chat } } });
  await measure(project);
  settings = { ...settings, ...slightly };
  expect((await measure(project)).answers).toMatchObject([{ differs: false, compared: 16 }]);
  settings = { weights: 2 };
  const report = await measure(project);
  expect([report.comparisons[0].verdict, codesOf(report)]).toEqual(['inconclusive', ['different-answers']]);
  expect(textOf(report)).toContain('by their stored hashes. Between two tries of the base, 0 of 16 do.');
  expect(JSON.stringify(report.run)).not.toMatch(GENERATED);
});

test('a model that samples is not held to a single stored run', async () => {
  const chat = { llm: { ...LLM, 'extra-body': { temperature: 1 } }, warmup: 0, gate: UNTIMED };
  const project = change({ 'pacenote.yml': { server: { url: (await model(erratic)).url }, benchmarks: { chat } } });
  await measure(project);
  expect(codesOf(await measure(project))).toEqual([]);
});

test('a reply that `expect` does not allow fails its request', async () => {
  const { url } = await model({});
  const entry = (expected) => ({ llm: { ...LLM, expect: expected }, warmup: 0, iterations: 2 });
  const benchmarks = {
    right: entry({ contains: ' zz', matches: '^( zz\\w+){10}$' }),
    lacking: entry({ contains: 'Paris' }),
    unlike: entry({ matches: '^\\d+$' }),
  };
  const { exitCode, report } = await command(change({ 'pacenote.yml': { server: { url }, benchmarks } }), [
    'run',
    '--json',
  ]);
  expect([exitCode, ...report.run.benchmarks.map(({ error }) => error)]).toEqual([
    3,
    undefined,
    expect.stringContaining('the reply does not contain "Paris" (it starts: zz'),
    expect.stringContaining('the reply does not match /^\\d+$/'),
  ]);
});

test.each([
  [{ expect: { matches: '(' } }, 'a regular expression'],
  [{ ...EMBEDDINGS, expect: { contains: 'a' } }, '"expect" is for generated text'],
])('a bad `expect` is refused: %j', async (llm, message) => {
  const project = Project.withConfig({ server: { run: 'true' }, benchmarks: { chat: { llm } } });
  expect(await command(project, ['run'])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
