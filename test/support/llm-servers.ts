// Stand-ins for the LLM servers that cannot run in the tests. Each follows that server's source:
//   vLLM       entrypoints/openai/serving_{chat,completion,tokenization}.py
//   SGLang     srt/entrypoints/http_server.py, openai/serving_{completions,tokenize}.py, srt/managers/scheduler.py
//   Ollama     middleware/openai.go, openai/openai.go, runner/llamarunner/runner.go
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from './loopback.ts';

export const TEMPLATE_TOKENS = 5;
/** Where the model stops, unless end-of-sequence is banned. */
export const NATURAL_LENGTH = 6;
const CONTEXT = 512;
const ENGINE_CONTEXT = 1600;

export const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
export const DONE = 'data: [DONE]\n\n';

/** A start token, and one for each four letters of a word. */
const countWords = (text) => text.split(/\s+/).reduce((sum, word) => sum + Math.ceil(word.length / 4), 1);
export const promptOf = (body) => body.prompt ?? body.messages.map(({ content }) => content).join(' ');

const choice = (chat, delta, reason = null) => ({
  choices: [{ index: 0, ...(chat ? { delta } : { text: delta.content ?? '' }), finish_reason: reason }],
});
const usageChunk = ({ body, usage }) => (body.stream_options?.include_usage ? [event({ choices: [], usage })] : []);
const pieces = ({ usage }) => Array.from({ length: usage.completion_tokens }, () => ' é');
const tokenize = ({ body, count }) => ({
  count: count(body),
  tokens: Array(count(body)).fill(7),
  max_model_len: CONTEXT,
});
const models = (owner, more = {}) => ({
  object: 'list',
  data: [{ id: 'tiny', object: 'model', owned_by: owner, ...more }],
});

const KINDS = {
  vllm: {
    routes: {
      'GET /health': () => '',
      'GET /v1/models': () => models('vllm', { max_model_len: CONTEXT }),
      'POST /tokenize': tokenize,
      'GET /metrics': ({ state }) =>
        [
          '# TYPE vllm:num_requests_running gauge',
          `vllm:num_requests_running{engine="0",model_name="tiny"} ${state.running}.0`,
          '# TYPE vllm:num_requests_waiting gauge',
          `vllm:num_requests_waiting{engine="0",model_name="tiny"} ${state.waiting.length}.0`,
          '# TYPE vllm:generation_tokens_total counter',
          `vllm:generation_tokens_total{model_name="tiny"} ${state.generated}.0`,
          '# TYPE vllm:generation_tokens_created gauge',
          'vllm:generation_tokens_created{model_name="tiny"} 1.7e+09',
          '# TYPE vllm:time_to_first_token_seconds histogram',
          'vllm:time_to_first_token_seconds_bucket{le="+Inf"} 3.0',
          'vllm:time_to_first_token_seconds_count 3.0',
          '# TYPE vllm:cache_config_info gauge',
          `vllm:cache_config_info{block_size="16",num_gpu_blocks="${ENGINE_CONTEXT / 16}"} 1.0`,
        ].join('\n'),
    },
    bansStop: (body) => body.ignore_eos,
    stream: (job) => [
      ...(job.chat ? [event(choice(true, { role: 'assistant', content: '' }))] : []),
      ...pieces(job).map((content, index, all) =>
        event(choice(job.chat, { content }, index === all.length - 1 ? job.reason : null)),
      ),
      ...usageChunk(job),
      DONE,
    ],
  },
  sglang: {
    routes: {
      'GET /v1/models': () => models('sglang', { max_model_len: CONTEXT }),
      'POST /tokenize': tokenize,
      'GET /server_info': ({ slots }) => ({ max_running_requests: slots, max_total_num_tokens: ENGINE_CONTEXT }),
      'POST /flush_cache': ({ state, response }) => {
        if (state.running > 0) response.statusCode = 400;
        else state.flushes++;
        return state.running > 0 ? 'Flush cache failed.\n' : 'Cache flushed.\n';
      },
    },
    bansStop: (body) => body.ignore_eos,
    reserve: 2,
    stream: (job) => [
      ...(job.chat ? [event(choice(true, { role: 'assistant', content: '', reasoning_content: null }))] : []),
      ...pieces(job).map((content) => event({ ...choice(job.chat, { content }), usage: null })),
      event(choice(job.chat, { content: null }, job.reason)),
      ...usageChunk(job),
      DONE,
    ],
  },
  ollama: {
    routes: {
      'GET /v1/models': () => models('library'),
      'GET /api/version': () => ({ version: '0.24.0' }),
      'GET /api/ps': ({ state }) => ({
        models: state.jobs.length > 0 ? [{ name: 'tiny', context_length: CONTEXT }] : [],
      }),
    },
    cutsPrompts: true,
    bansStop: () => false,
    // Until the end, each chunk of a completion has a usage of zeros.
    stream: (job) => {
      const zeros = job.chat ? {} : { usage: { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 } };
      return [
        ...pieces(job).map((content, index) =>
          event({ ...choice(job.chat, { ...(index === 0 && { role: 'assistant' }), content }), ...zeros }),
        ),
        event({ ...choice(job.chat, {}, job.reason), ...zeros }),
        ...usageChunk(job),
        DONE,
      ];
    },
  },
};

/** A server with nothing but OpenAI's own API. It gets no request that the config did not ask for. */
KINDS.plain = { ...KINDS.ollama, routes: { 'GET /v1/models': () => models('someone') }, cutsPrompts: false };

/**
 * Options: `slots`, `tokenMs`, `countText`, `key`, `routes` to replace some, `alter(job)`, which may change a job
 * before it is streamed, or answer it itself and return true, and `hold(job)`, which may keep it in its slot.
 */
export async function llmServer(name, options = {}) {
  const kind = KINDS[name];
  const { slots = 4, tokenMs = 1, countText = countWords, key, alter, routes = {} } = options;
  const state = { running: 0, waiting: [], generated: 0, flushes: 0, jobs: [], asked: [] };
  const count = (body) => countText(promptOf(body)) + (body.messages ? TEMPLATE_TOKENS : 0);

  async function generate(request, response, body) {
    const prompt = kind.cutsPrompts ? Math.min(count(body), CONTEXT) : count(body);
    const most = kind.cutsPrompts ? body.max_tokens : Math.min(body.max_tokens, CONTEXT - (kind.reserve ?? 0) - prompt);
    const stops = !kind.bansStop(body) && NATURAL_LENGTH < most;
    const usage = { prompt_tokens: prompt, completion_tokens: stops ? NATURAL_LENGTH : most };
    const job = { body, usage, options, response, chat: 'messages' in body, reason: stops ? 'stop' : 'length' };
    Object.assign(job, { number: state.jobs.push(job), headers: request.headers, socket: request.socket });
    if (await alter?.(job)) return;
    if (state.running >= slots) await new Promise((resolve) => state.waiting.push(resolve));
    else state.running++;
    await options.hold?.(job);
    const out = response.writeHead(200, { 'content-type': 'text/event-stream' });
    const parts = kind.stream(job);
    for (const part of parts.slice(0, -1)) {
      out.write(part);
      if (tokenMs > 0) await sleep(tokenMs);
    }
    state.generated += usage.completion_tokens;
    const next = state.waiting.shift();
    if (next) next();
    else state.running--;
    out.end(parts.at(-1));
  }

  function embed(response, body) {
    const tokens = body.input.reduce((sum, text) => sum + countText(text), 0);
    const data = body.input.map((_, index) => ({ object: 'embedding', index, embedding: [0.6, -0.8] }));
    const job = { body, reply: { object: 'list', data, usage: { prompt_tokens: tokens, total_tokens: tokens } } };
    job.number = state.jobs.push(job);
    alter?.(job);
    response.end(JSON.stringify(job.reply));
  }

  const { url } = await serve(async (request, response) => {
    const body = JSON.parse((await readText(request)) || '{}');
    state.asked.push({ url: request.url, running: state.running });
    if (key && request.headers.authorization !== `Bearer ${key}`)
      return response.writeHead(401).end('{"error":"Unauthorized"}');
    if (/^\/v1\/(chat\/)?completions$/.test(request.url)) return generate(request, response, body);
    if (request.url === '/v1/embeddings') return embed(response, body);
    const route = { ...kind.routes, ...routes }[`${request.method} ${request.url}`];
    if (!route) return response.writeHead(404).end('{"detail":"Not Found"}');
    const reply = route({ body, count, state, slots, response });
    response.end(typeof reply === 'string' ? reply : JSON.stringify(reply));
  });
  return Object.assign(state, { url });
}
