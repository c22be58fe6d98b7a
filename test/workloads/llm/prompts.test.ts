import { expect, test } from 'vitest';
import { runAgainst } from '../../support/llm.ts';
import { llmServer, promptOf } from '../../support/llm-servers.ts';
import { Project } from '../../support/project.ts';

const sentTo = (server) => server.jobs.map(({ body }) => promptOf(body));
const ONE = { 'output-tokens': 1 };

test('synthetic prompts never repeat in a run, and are the same in the next, however long it warms up', async () => {
  const run = async (warmup) => {
    const server = await llmServer('vllm');
    await runAgainst(server, {
      a: { llm: { ...ONE, 'prompt-tokens': 12 }, concurrency: [1, 2], warmup, iterations: 30 },
    });
    expect(server.jobs.map(({ usage }) => usage.prompt_tokens)).toEqual(Array(2 * (warmup + 30)).fill(12));
    return sentTo(server);
  };
  const [first, second] = [await run(5), await run(9)];
  expect(new Set(first).size).toBe(70);
  expect(second.slice(9, 39)).toEqual(first.slice(5, 35));
});

test('a server that outlives its rounds sees no prompt twice', async () => {
  const server = await llmServer('plain', { tokenMs: 0 });
  const short = { llm: { 'prompt-tokens': 1, 'max-output-tokens': 1 }, iterations: 10 };
  await runAgainst(
    server,
    { short, twin: short, listed: { llm: { dataset: 'p.txt', 'max-output-tokens': 1 }, iterations: 2 } },
    { rounds: 2, files: { 'p.txt': 'First?\nSecond?' } },
  );
  expect([server.jobs.length, new Set(sentTo(server)).size]).toEqual([44, 44]);
});

test('prompts are exact for a tokenizer that joins text across spaces', async () => {
  const server = await llmServer('vllm', { countText: (text) => Math.ceil(text.length / 3) });
  const { of } = await runAgainst(server, {
    a: { llm: { ...ONE, 'prompt-tokens': 60 }, iterations: 10 },
    small: { llm: { ...ONE, 'prompt-tokens': 3 } },
    large: { llm: { 'prompt-tokens': 500, 'output-tokens': 13 } },
  });
  expect(of('a').has.prompt_tokens).toMatchObject({ n: 10, min: 60, max: 60 });
  expect(of('small').error).toContain('one word already has 6. Raise "prompt-tokens"');
  expect(of('large').error).toContain('need 513, and it has 512');
});

const PROMPTS = ['Größe?', 'Was ist 日本?', 'Say "hi"', '[x] 42'];
const SHARE_GPT = [
  ...PROMPTS.map((value) => ({
    id: 1,
    conversations: [
      { from: 'human', value },
      { from: 'gpt', value: 'no' },
    ],
  })),
  { conversations: [] },
  { conversations: [{ from: 'human', value: PROMPTS[0] }] },
];
const [a, b, c, d] = PROMPTS;
const LINES = [{ prompt: a }, { text: b }, { messages: [{ role: 'User', content: c }] }, d].map((line) =>
  JSON.stringify(line),
);

test('a dataset gives the same prompts in every format and encoding', async () => {
  const clean = {
    'share.json': JSON.stringify(SHARE_GPT, null, 1),
    'lines.jsonl': LINES.join('\n'),
    'lines.json': LINES.join('\n'),
    'plain.txt': `${PROMPTS.join('\n\n')}\n`,
  };
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const files = Object.fromEntries(
    Object.entries(clean).flatMap(([name, text]) => [
      [name, text],
      [`bom-${name}`, windows(text)],
      [`utf16-${name}`, Buffer.from(windows(text), 'utf16le')],
    ]),
  );
  const server = await llmServer('plain', { tokenMs: 0 });
  const benchmarks = Object.keys(files).map((dataset) => [dataset, { llm: { dataset, 'max-output-tokens': 1 } }]);
  await runAgainst(server, Object.fromEntries(benchmarks), { files });
  const sent = sentTo(server);
  expect(sent).toHaveLength(48);
  expect(new Set(sent).size).toBe(48);
  for (let start = 0; start < sent.length; start += 4) {
    expect(
      sent
        .slice(start, start + 4)
        .map((text) => text.replace(/^\d+\. /, ''))
        .sort(),
    ).toEqual(PROMPTS.toSorted());
  }
});

test("a dataset's system messages are sent, and count towards its limit", async () => {
  const user = (content) => ({ role: 'user', content });
  const records = [
    {
      conversations: [
        { from: 'system', value: 'Be brief' },
        { from: 'human', value: 'one' },
      ],
    },
    { messages: [{ role: 'developer', content: [{ type: 'text', text: 'Be kind' }] }, user('two')] },
    { system: 'Be true', messages: [user('six')] },
    { system: 'Be long '.repeat(10), prompt: 'ten' },
  ];
  const sent = async (api) => {
    const server = await llmServer('vllm');
    const llm = { ...ONE, api, dataset: 'd.json', 'max-prompt-tokens': 14 };
    await runAgainst(server, { a: { llm } }, { files: { 'd.json': records } });
    return server.jobs.map(({ body }) => body.prompt ?? body.messages);
  };
  const expected = Object.entries({ 'Be brief': 'one', 'Be kind': 'two', 'Be true': 'six' });
  const [chats, texts] = [await sent('chat'), await sent('completions')];
  for (const [system, text] of expected) {
    expect(chats).toContainEqual([{ role: 'system', content: system }, user(text)]);
    expect(texts).toContain(`${system}\n\n${text}`);
  }
  expect(JSON.stringify([chats, texts])).not.toContain('Be long');
});

test('"max-prompt-tokens" filters by the server\'s count, and a short dataset is reused with a note', async () => {
  const server = await llmServer('vllm');
  const llm = { ...ONE, dataset: 'p.txt', 'max-prompt-tokens': 9 };
  const { of } = await runAgainst(
    server,
    { a: { llm, warmup: 1, iterations: 3 }, none: { llm: { ...llm, 'max-prompt-tokens': 6 } } },
    { files: { 'p.txt': 'one\na b c d\ntwo\rsix' } },
  );
  expect(sentTo(server).slice(0, 3).sort()).toEqual(['one', 'six', 'two']);
  expect(sentTo(server).slice(3)).toEqual([`2. ${sentTo(server)[0]}`]);
  expect(of('a').said).toContain('1 request repeated a prompt with a number in front');
  expect(of('none').error).toContain('No prompt of the dataset is left within "max-prompt-tokens" (6)');
});

test('a dataset larger than the heap is streamed, and sampled from end to end', async () => {
  const record = (number) =>
    JSON.stringify({
      conversations: [
        { from: 'human', value: `${number}` },
        { from: 'gpt', value: 'word '.repeat(400) },
      ],
    });
  const files = { 'big.json': `[${Array.from({ length: 45_000 }, (_, number) => record(number))}]` };
  const server = await llmServer('plain', { tokenMs: 0 });
  const { exitCode } = await runAgainst(
    server,
    { a: { llm: { dataset: 'big.json', 'max-output-tokens': 1 }, iterations: 40 } },
    { files, env: { NODE_OPTIONS: '--max-old-space-size=64' } },
  );
  expect(exitCode).toBe(0);
  expect(new Set(sentTo(server).map((number) => Math.floor(number / 15_000))).size).toBe(3);
});

test.each([
  ['a.json', '[{"prompt": "a"}, {"prompt": "b', 'it ends inside record 2'],
  ['a.json', '[{"prompt": "a"}, {prompt}]', 'record 2 is not valid JSON'],
  ['a.jsonl', '{"prompt": "a"}\n\n{"prompt"\n', 'line 3 is not valid JSON'],
  ['a.jsonl', '{"question": "a"}', 'holds no prompt. A record needs "prompt" or "text"'],
  ['a.json.gz', 'x', 'Convert or unpack it first'],
])('the dataset %s with %j is refused before anything starts', async (dataset, content, message) => {
  const project = Project.withConfig(
    { server: { run: 'touch started' }, benchmarks: { a: { llm: { dataset } } } },
    { [dataset]: content },
  );
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect(stderr).toContain(message);
  expect([exitCode, project.has('started')]).toEqual([2, false]);
});

test.each([
  ['a.jsonl', (prompt) => JSON.stringify({ prompt }), 'record 1'],
  ['a.json', (prompt) => JSON.stringify([{ prompt }]), 'record 1'],
])('a record past the limit in %s is refused', async (dataset, save, place) => {
  const project = Project.withConfig(
    { server: { run: 'false' }, benchmarks: { a: { llm: { dataset } } } },
    { [dataset]: save('x'.repeat(17e6)) },
  );
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect(stderr).toContain(`${place} is over the limit of 16,000,000 characters`);
  expect(exitCode).toBe(2);
});

test('"setup" may write the dataset', async () => {
  const server = await llmServer('vllm');
  const { of } = await runAgainst(
    server,
    { made: { llm: { ...ONE, dataset: 'made.txt' }, iterations: 1 }, lost: { llm: { ...ONE, dataset: 'lost.txt' } } },
    { setup: 'echo hello > made.txt' },
  );
  expect(sentTo(server)).toEqual(['hello']);
  expect(of('lost').error).toBe('Cannot read the dataset lost.txt: there is no such file.');
});
