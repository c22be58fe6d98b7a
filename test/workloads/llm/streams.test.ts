import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { runAgainst } from '../../support/llm.ts';
import { DONE, event, llmServer } from '../../support/llm-servers.ts';

const delta = (fields, reason = null) => event({ choices: [{ delta: fields, finish_reason: reason }] });
const ROLE = delta({ role: 'assistant', content: '' });
const TOKEN = delta({ content: '日本' });
const STOP = delta({}, 'stop');
const USAGE = event({ choices: [], usage: { prompt_tokens: 9, completion_tokens: 3 } });
const WHOLE = ROLE + TOKEN.repeat(3) + STOP + USAGE + DONE;
const byteByByte = (text) => [...Buffer.from(text)].map((byte) => Buffer.from([byte]));
const CUT = (response) => response.destroy();
const HANG = () => new Promise(() => {});

/** One benchmark for each script. A step is something to write, a pause in milliseconds, or a function. */
async function play(scripts, settings = {}) {
  const alter = async ({ body, response }) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const step of scripts[body.script]) {
      if (typeof step === 'number') await sleep(step);
      else if (typeof step === 'function') await step(response);
      else await new Promise((resolve) => response.write(step, resolve));
    }
    return response.end();
  };
  const benchmarks = Object.keys(scripts).map((script) => [
    script,
    { iterations: 1, ...settings, llm: { 'extra-body': { script }, ...settings.llm } },
  ]);
  return runAgainst(await llmServer('plain', { alter }), Object.fromEntries(benchmarks), { spawn: true });
}

test('every legal spelling of a stream reads the same', async () => {
  const scripts = {
    split: byteByByte(WHOLE),
    crlf: byteByByte(WHOLE.replaceAll('\n', '\r\n')),
    cr: [WHOLE.replaceAll('\n', '\r')],
    'no space': [WHOLE.replaceAll('data: ', 'data:')],
    pings: [`: ping\n\n${WHOLE.replaceAll('\n\n', '\n\n: ping\n\nevent: ping\ndata: 1\n\n')}`],
    'several data lines': [WHOLE.replaceAll('{"choices"', '{\ndata: "choices"')],
    reasoning: [
      ROLE,
      delta({ reasoning: 'a' }),
      delta({ reasoning_content: 'b' }),
      delta({ tool_calls: [{ index: 0 }] }),
      STOP,
      USAGE,
      DONE,
    ],
    'open after the end': [WHOLE, HANG],
    'cut after the end': [WHOLE, 20, CUT],
  };
  const { of } = await play(scripts);
  for (const name of Object.keys(scripts)) {
    expect(of(name).has, `${name}: ${of(name).error}`).toMatchObject({
      events: { p50: 7 },
      itl: { n: 2 },
      output_tokens: { p50: 3 },
      stopped: { p50: 1 },
    });
  }
  expect(of('open after the end').said).toContain('1 of 1 answer stayed open after [DONE]');
  expect(of('split').has.bytes.p50).toBe(Buffer.byteLength(WHOLE));
});

test('the first token is the first real output, and what a stream cannot show is left out', async () => {
  const lastWithUsage = event({
    choices: [{ delta: { content: 'c' }, finish_reason: 'length' }],
    usage: { prompt_tokens: 9, completion_tokens: 5 },
  });
  const { of } = await play({
    late: [ROLE, ': ping\n\n', delta({ content: null, tool_calls: [] }), 300, TOKEN, 10, lastWithUsage, DONE],
    buffered: [WHOLE],
    silent: [ROLE, STOP, USAGE, DONE],
  });
  expect(of('late').has.ttft.p50).toBeGreaterThan(0.29);
  expect(of('late').has).toMatchObject({ output_tokens: { p50: 5 }, truncated: { p50: 1 } });
  expect([of('buffered').has.tpot, of('silent').has.ttft]).toEqual([undefined, undefined]);
  expect(of('buffered').said).toContain('came in one piece');
  expect(of('silent').said).toContain('had no output');
});

test('the time per token ends at the last token', async () => {
  const usage = (completion_tokens) => event({ choices: [], usage: { prompt_tokens: 9, completion_tokens } });
  const three = [TOKEN, 60, TOKEN, 60, TOKEN];
  const blank = delta({ content: '' });
  const { of } = await play({
    'late usage': [...three, STOP, 150, blank, usage(3), DONE],
    'counted end': [...three, 150, STOP, usage(4), DONE],
    'tokens without text': [...three, 150, blank, delta({}, 'length'), usage(4), DONE],
  });
  for (const name of ['late usage', 'counted end'])
    expect(of(name).has.tpot.mean, name).toBeCloseTo(of(name).has.itl.mean, 8);
  const { tpot, itl } = of('tokens without text').has;
  expect(3 * tpot.mean).toBeGreaterThan(2 * itl.mean + 1e-6);
});

test('the time per token counts only the tokens that were made after the first chunk', async () => {
  const usage = (completion_tokens, more) => ({ prompt_tokens: 9, completion_tokens, ...more });
  const end = (...counts) => [delta({}, 'length'), event({ choices: [], usage: usage(...counts) }), DONE];
  const thought = (reasoning_tokens) => ({ completion_tokens_details: { reasoning_tokens } });
  const words = (count) => delta({ content: ' word'.repeat(count) });
  const call = (count) => delta({ tool_calls: [{ function: { arguments: ' word'.repeat(count) } }] });
  const counting = (count) => event({ choices: [{ delta: { content: 'a' } }], usage: usage(count) });
  const spaced = (...chunks) => chunks.flatMap((chunk) => [chunk, 60]);
  const reply = spaced(words(1), words(1), words(1));
  // Each with the tokens that are made in one gap between its chunks.
  const cases = {
    hidden: [1, ROLE, ...reply, ...end(43, thought(40))],
    'hidden by SGLang': [1, ...reply, ...end(43, { reasoning_tokens: 40 })],
    'counted beside the output': [1, ...reply, ...end(3, { ...thought(2), total_tokens: 14 })],
    streamed: [1, ...spaced(delta({ reasoning: 'So' }), delta({ reasoning: ' yes' })), ...reply, ...end(5, thought(2))],
    polled: [2, ...spaced(words(35), words(2), words(2)), ...end(39)],
    batched: [8, ...spaced(words(1), words(8), words(8)), ...end(17)],
    'call held back': [1, ...spaced(call(12), call(1), call(1)), ...end(14)],
    'running count': [3, ...spaced(counting(41), counting(44), counting(47)), ...end(47)],
    summary: [1, delta({ reasoning: 'In short' }), 60, ...reply, ...end(403, thought(400))],
  };
  const { of } = await play(Object.fromEntries(Object.entries(cases).map(([name, [, ...steps]]) => [name, steps])));
  const { summary, ...evenlySpaced } = cases;
  for (const [name, [tokens]] of Object.entries(evenlySpaced))
    expect(of(name).has.tpot.mean * tokens, name).toBeCloseTo(of(name).has.itl.mean, 8);
  const { tpot, itl } = of('summary').has;
  expect(tpot.mean).toBeGreaterThanOrEqual(itl.min - 1e-8);
  expect([of('hidden').has.prefill_rate, of('streamed').has.prefill_rate.n]).toEqual([undefined, 1]);
});

test('a model that refuses, or says nothing, has failed the benchmark', async () => {
  const usage = (completion_tokens) => event({ choices: [], usage: { prompt_tokens: 9, completion_tokens } });
  const scripts = {
    refused: [ROLE, delta({ refusal: 'I' }), delta({ refusal: ' cannot' }), STOP, usage(2), DONE],
    filtered: [ROLE, TOKEN, delta({}, 'content_filter'), usage(2), DONE],
    empty: [ROLE, STOP, usage(0), DONE],
  };
  const { of } = await play(scripts);
  for (const name in scripts) expect(of(name).error, name).toContain('refused, or said nothing, in 1 of 1 answer');
});

test('a buffered answer does not pass for a fast one, even when it takes several reads', async () => {
  const scripts = {
    whole: [200, WHOLE],
    apart: [200, WHOLE.replace(DONE, ''), 5, DONE],
    large: [1500, WHOLE.replace(TOKEN, delta({ content: 'x'.repeat(1000) }).repeat(200))],
  };
  const { of } = await play(scripts, { llm: { goodput: { tpot: '50ms' } } });
  for (const name of Object.keys(scripts))
    expect([of(name).has.tpot, of(name).has.goodput.p50]).toEqual([undefined, 0]);
});

test("the server's own decode rate leaves out the first token", async () => {
  const timed = (predicted_n, predicted_ms) => [
    TOKEN + STOP + event({ timings: { prompt_n: 9, prompt_ms: 3, predicted_n, predicted_ms } }) + DONE,
  ];
  const { of } = await play({ one: timed(1, 0.001), four: timed(4, 6) });
  expect(of('four').has).toMatchObject({ server_prefill_rate: { p50: 3000 }, server_decode_rate: { p50: 500 } });
  expect([of('one').has.server_prefill_rate.p50, of('one').has.server_decode_rate]).toEqual([3000, undefined]);
});

test('a bad stream fails with its cause, and gives no number', async () => {
  const failure = event({ error: { message: 'mémoire épuisée' } });
  const cases = {
    'error, then done': [[TOKEN, ...byteByByte(failure), DONE], 'reported an error (mémoire épuisée)'],
    'error alone': [[failure], 'reported an error (mémoire épuisée)'],
    'error, unfinished': [[TOKEN, failure.trim()], 'reported an error (mémoire épuisée)'],
    'error object': [[event({ object: 'error', message: 'oom' }), DONE], 'oom'],
    'error event': [['event: error\ndata: overloaded\n\n'], 'reported an error (overloaded)'],
    'error field': [['error: {"code":500}\n\n', DONE], 'reported an error ({"code":500})'],
    aborted: [[TOKEN, delta({}, 'abort'), USAGE, DONE], 'the finish reason "abort"'],
    'no reason': [[TOKEN, USAGE, DONE], 'ended with no finish reason'],
    'no end': [[TOKEN, STOP, USAGE], 'cut after 3 events, before [DONE]'],
    'half an event': [[TOKEN, TOKEN.slice(0, 20)], 'the stream was cut'],
    reset: [[TOKEN, 20, CUT], 'closed the connection before the response ended'],
    malformed: [[TOKEN, 'data: {"choices": [\n\n', STOP, DONE], 'event 2 is malformed JSON ({"choices": [)'],
    'not an object': [['data: null\n\n', STOP, DONE], 'event 1 is malformed JSON'],
    'not a stream': [['{"choices": []}'], 'no server-sent events (the body starts: {"choices": []})'],
    'endless event': [[`data: ${'x'.repeat(1_100_000)}`, HANG], 'over the limit of 1,000,000 characters'],
  };
  const { exitCode, of } = await play(
    Object.fromEntries(Object.entries(cases).map(([name, [script]]) => [name, script])),
  );
  expect(exitCode).toBe(3);
  for (const [name, [, cause]] of Object.entries(cases)) {
    expect(of(name), name).toMatchObject({ state: 'failed', metrics: [], error: expect.stringContaining(cause) });
  }
});

test('a stall says how far the stream had come', async () => {
  const { of } = await play({ early: [ROLE, HANG], late: [TOKEN, TOKEN, HANG] }, { timeout: '1s' });
  expect(of('early').error).toContain('stalled before its first token when it timed out after 1 s');
  expect(of('late').error).toMatch(/stalled.*chunk 2.*Raise "timeout"/);
});
