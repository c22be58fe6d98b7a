// A stand-in for KoboldCpp 1.76, as a real build of it answered. It reports times that it does not spend.
import { text as readText } from 'node:stream/consumers';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { DONE, event, NATURAL_LENGTH } from './llm-servers.ts';
import { serve } from './loopback.ts';

const CONTEXT = 512;
const ALPACA = {
  system: ['\n### Instruction:\n', ''],
  user: ['\n### Instruction:\n', ''],
  assistant: ['\n### Response:\n', ''],
};

/** A start token, and one for each line break and each four letters. A space belongs to the word after it. */
const tokenize = (text) => ['<s>', ...(text.match(/\n| ?[^\s]{1,4}/g) ?? [])];

/**
 * Options: `template`, the `prefillMs` and `decodeMs` of a token, `waitMs` (350 in the real one), `sendsUsage` as later
 * versions do, `holdsHead` as a proxy may, and `alterPerf(perf)`.
 */
export async function koboldServer(options = {}) {
  const { template = ALPACA, prefillMs = 0.37, decodeMs = 2, waitMs = 60 } = options;
  const state = { running: 0, generations: [] };
  let perf = { last_process: 0, last_eval: 0, last_token_count: 0, last_seed: -1, total_gens: 0, stop_reason: -1 };
  let cache = [];
  let lock = Promise.resolve();

  function generate(body) {
    const chat = body.messages?.map(({ role, content }) => template[role].join(content)).join('');
    const own = tokenize(chat === undefined ? body.prompt : chat + template.assistant[0]);
    const prompt = body.memory ? [...tokenize(body.memory), ...own.slice(1)] : own;
    const shared = prompt.findIndex((token, at) => token !== cache[at] || at === prompt.length - 1);
    const prefilled = prompt.length - shared;
    const stops = !body.ban_eos_token && NATURAL_LENGTH < body.max_tokens;
    const output = stops ? NATURAL_LENGTH : body.max_tokens;
    const text = ' word'.repeat(output);
    const wholeMs = Math.floor(prefilled * prefillMs);
    cache = [...prompt, ...tokenize(text).slice(1)];
    perf = {
      last_process: Math.fround(wholeMs / prefilled),
      last_eval: Math.fround(((output - 1) * decodeMs) / output),
      last_token_count: output,
      last_seed: body.seed > 0 ? body.seed : 759_134,
      total_gens: perf.total_gens + 1,
      stop_reason: stops ? 1 : 0,
    };
    if (body.stream) state.generations.push({ body, prompt: prompt.length, prefilled, prefillSeconds: wholeMs / 1000 });
    return {
      text,
      reason: stops ? 'stop' : 'length',
      usage: { prompt_tokens: prompt.length, completion_tokens: output },
    };
  }

  async function answer({ socket }, response, body) {
    const { text, reason, usage } = generate(body);
    if (!body.stream) return response.end(JSON.stringify({ usage: { prompt_tokens: 100, completion_tokens: 100 } }));
    const chunk = (content, finish_reason) =>
      event({ choices: [{ finish_reason, ...(body.messages ? { delta: { content } } : { text: content }) }] });
    // It promises to keep the connection, gives no length, and closes it.
    const head = 'HTTP/1.0 200 OK\r\nconnection: keep-alive\r\ncontent-type: text/event-stream\r\n\r\n';
    if (!options.holdsHead) socket.write(head);
    // So that a client in this process has read the head before the wait starts.
    await nextTurn();
    await nextTurn();
    await sleep(waitMs);
    const asked = new Promise((resolve) => Object.assign(state, { onPerf: resolve }));
    const parts = [chunk(text.slice(0, -1), 'null'), chunk(text.slice(-1), reason)];
    if (options.sendsUsage) parts.push(event({ choices: [], usage }));
    socket.write((options.holdsHead ? head : '') + parts.join('') + DONE.trim());
    // The real one idles for 200 ms, and then overwrites its record. This does not depend on the client's speed.
    if (body.max_tokens > 1 && !body.logprobs) await asked;
    socket.end();
  }

  const routes = {
    '/v1/models': () => ({ data: [{ id: 'koboldcpp/tiny', owned_by: 'koboldcpp' }] }),
    '/api/extra/version': () => ({ result: 'KoboldCpp', version: '1.76' }),
    '/api/extra/true_max_context_length': () => ({ value: CONTEXT }),
    '/api/extra/tokencount': ({ prompt }) => ({ value: tokenize(prompt).length, ids: tokenize(prompt) }),
    '/api/extra/perf': () => {
      state.onPerf?.();
      return { ...perf, ...options.alterPerf?.(perf), idle: state.running > 0 ? 0 : 1, queue: 0 };
    },
  };
  const { url } = await serve(async (request, response) => {
    const body = JSON.parse((await readText(request)) || '{}');
    const route = routes[request.url];
    if (route) return response.end(JSON.stringify(route(body)));
    if (!request.url.endsWith('/completions')) return response.writeHead(404).end();
    lock = lock.then(async () => {
      state.running++;
      await answer(request, response, body);
      state.running--;
    });
  });
  return Object.assign(state, { url });
}
