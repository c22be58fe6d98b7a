// Everything that is particular to one LLM server.
import { randomUUID } from 'node:crypto';
import type { DialectName } from '../../config/config.ts';
import { KoboldRecords } from './koboldcpp/records.ts';
import { type Launch, llamaEngineContext } from './llama-launch.ts';
import { countIn, type ServerApi } from './server-api.ts';
import type { LlmRequest } from './settings.ts';

export type Fields = Record<string, unknown>;

/** What the server says of itself. What it does not say, or says wrongly, is left out. */
export interface Capacity {
  slots?: number;
  /** The tokens that all slots hold together. */
  engineContext?: number;
  /** The most tokens of one request, prompt and output together. */
  requestContext?: number;
  /** What `engineContext` assumes, where it is not known for sure. */
  doubt?: string;
}

export interface Dialect {
  title: string;
  /** Its `owned_by` in /v1/models. */
  owner?: string;
  /** Whether it batches requests, where it does not tell its slots. */
  batches?: boolean;
  /** What every result from this server must say. */
  caveat?: string;
  /** Whether prompts are sized by the usage of small requests, since it has no tokenizer to ask. */
  countsByUsage?: boolean;
  /** Whether it answers a prompt that is over its context, after it has cut it. */
  cutsPrompts?: boolean;
  /** Whether it cuts a prompt that leaves less room than the cap on the output. */
  reservesOutput?: boolean;
  /** Whether it uses a prompt cache that can be neither turned off nor seen in its usage. */
  hidesCache?: boolean;
  /** For a server whose stream tells neither true times nor counts. */
  openRecords?(api: ServerApi, settings: LlmRequest): KoboldRecords;
  /** Whether its prompt cache cannot be turned off, so that a few hits are no news. */
  keepsCache?: boolean;
  /** Keeps one request from the prompt cache. */
  bypassCache?(): Fields;
  /** Lets the requests that carry these fields use the prompt cache, apart from all others where it can. */
  shareCache?(): Fields;
  /** The flag with which it is launched to report its cache hits. */
  cacheReportFlag?: string;
  /** Bans end-of-sequence in one request. */
  forceLength?(tokens: number): Fields;
  /** Counts `body.prompt` as the completions API would. */
  countText?(api: ServerApi, body: Fields): Promise<number | undefined>;
  /** Counts `body.messages` with the chat template. */
  countChat?(api: ServerApi, body: Fields): Promise<number | undefined>;
  capacity?(api: ServerApi, launch: Launch | undefined, model: string | undefined): Promise<Capacity>;
  /** For a server that loads a model only when a request needs it. */
  hasLoaded?(api: ServerApi, model: string | undefined): Promise<boolean>;
  /** What it says of itself and of a model, beyond /v1/models. */
  describe?(api: ServerApi, model: unknown): Promise<{ build?: unknown; weights?: unknown; digest?: unknown }>;
  /** Nothing when it cannot be told. May clear the cache of an idle server. */
  isBusy?(api: ServerApi): Promise<boolean | undefined>;
}

async function tokenize(api: ServerApi, body: Fields): Promise<number | undefined> {
  const answer = await api.json<{ count: unknown; tokens: unknown[] }>('/tokenize', body);
  return countIn(answer?.count ?? answer?.tokens?.length);
}

async function versionAt(api: ServerApi, path: string): Promise<{ build?: unknown }> {
  return { build: (await api.json<{ version: unknown }>(path))?.version };
}

async function anyAboveZero(api: ServerApi, ...gauges: string[]): Promise<boolean | undefined> {
  const samples = [...(await api.metrics()), ...(await api.metricsOfReplicas())].filter(({ name }) =>
    gauges.includes(name),
  );
  return samples.length === 0 ? undefined : samples.some(({ value }) => value > 0);
}

const llamaCpp: Dialect = {
  title: 'llama.cpp',
  owner: 'llamacpp',
  bypassCache: () => ({ cache_prompt: false }),
  shareCache: () => ({ cache_prompt: true }),
  forceLength: () => ({ ignore_eos: true }),
  countText: (api, { model, prompt }) => tokenize(api, { model, content: prompt, add_special: true }),
  async countChat(api, body) {
    const { prompt } = (await api.json<{ prompt: string }>('/apply-template', body)) ?? {};
    return prompt === undefined ? undefined : this.countText?.(api, { model: body.model, prompt });
  },
  async capacity(api, launch) {
    const props = await api.json<{ total_slots: unknown; default_generation_settings: { n_ctx?: unknown } }>('/props');
    const slots = countIn(props?.total_slots);
    const requestContext = countIn(props?.default_generation_settings?.n_ctx);
    if (!slots || !requestContext) return { slots, requestContext };
    const engineContext = slots === 1 ? requestContext : launch && llamaEngineContext(launch, slots, requestContext);
    if (engineContext) return { slots, requestContext, engineContext };
    const doubt = `Each slot is taken to have a context of its own. If llama-server was started without -np, or with --kv-unified, set "cohort.context" to ${requestContext}.`;
    return { slots, requestContext, engineContext: slots * requestContext, doubt };
  },
  async describe(api) {
    const props = await api.json<{ build_info: unknown; model_path: unknown }>('/props');
    // A router of several models says `none`.
    return { build: props?.build_info, weights: props?.model_path === 'none' ? undefined : props?.model_path };
  },
  async isBusy(api) {
    const slots = await api.json('/slots');
    const gauges = ['llamacpp:requests_processing', 'llamacpp:requests_deferred'];
    if (!Array.isArray(slots)) return anyAboveZero(api, ...gauges);
    // A router passes on the slots of only one replica.
    const others = await api.metricsOfReplicas();
    return (
      slots.some((slot) => slot?.is_processing) || others.some(({ name, value }) => gauges.includes(name) && value > 0)
    );
  },
};

async function modelLength(api: ServerApi): Promise<number | undefined> {
  return countIn((await api.json<{ data: { max_model_len?: unknown }[] }>('/v1/models'))?.data?.[0]?.max_model_len);
}

/** Only requests with one salt share a cache. It is unseeded, since a server may outlive the run that filled that. */
function newSalt(): Fields {
  return { cache_salt: randomUUID() };
}

const vllm: Dialect = {
  title: 'vLLM',
  owner: 'vllm',
  batches: true,
  bypassCache: newSalt,
  shareCache: newSalt,
  cacheReportFlag: '--enable-prompt-tokens-details',
  // With speculative decoding, some versions refuse `min_tokens`.
  forceLength: () => ({ ignore_eos: true }),
  countText: tokenize,
  countChat: tokenize,
  async capacity(api) {
    const labels = (await api.metrics()).find(({ name }) => name === 'vllm:cache_config_info')?.labels ?? '';
    const label = (name: string): number => Number(new RegExp(`[{,]${name}="(\\d+)"`).exec(labels)?.[1]);
    return {
      requestContext: await modelLength(api),
      engineContext: countIn(label('kv_cache_size_tokens') || label('num_gpu_blocks') * label('block_size')),
    };
  },
  describe: (api) => versionAt(api, '/version'),
  isBusy: (api) => anyAboveZero(api, 'vllm:num_requests_running', 'vllm:num_requests_waiting'),
};

/** SGLang's scheduler cuts an output this many tokens short of the model's length. */
const SGLANG_RESERVE = 2;

const sglang: Dialect = {
  ...vllm,
  title: 'SGLang',
  owner: 'sglang',
  cacheReportFlag: '--enable-cache-report',
  forceLength: (tokens) => ({ ignore_eos: true, min_tokens: tokens }),
  async capacity(api) {
    type Info = { max_running_requests: unknown; max_total_num_tokens: unknown };
    const info = (await api.json<Info>('/server_info')) ?? (await api.json<Info>('/get_server_info'));
    const length = await modelLength(api);
    return {
      slots: countIn(info?.max_running_requests),
      engineContext: countIn(info?.max_total_num_tokens),
      requestContext: length && length - SGLANG_RESERVE,
    };
  },
  async describe(api) {
    type Info = { version: unknown; model_path: unknown };
    const info = (await api.json<Info>('/server_info')) ?? (await api.json<Info>('/get_server_info'));
    return { build: info?.version, weights: info?.model_path };
  },
  // It flushes its cache only while nothing runs or waits, and has gauges only with --enable-metrics.
  async isBusy(api) {
    const { status } = await api.ask('/flush_cache', {});
    if (status === 200 || status === 400) return status === 400;
    return anyAboveZero(api, 'sglang:num_running_reqs', 'sglang:num_queue_reqs');
  },
};

const koboldCpp: Dialect = {
  title: 'KoboldCpp',
  owner: 'koboldcpp',
  caveat:
    "KoboldCpp waits 350 ms before it streams, polls every 20 ms, and idles for 200 ms after each answer. So ttft and tpot come from the server's own times. Latency and the throughputs include the waits, and itl is not the gap between tokens.",
  reservesOutput: true,
  keepsCache: true,
  openRecords: (api, settings) => new KoboldRecords(api, settings),
  forceLength: () => ({ ban_eos_token: true }),
  countText: async (api, { prompt }) =>
    countIn((await api.json<{ value: unknown }>('/api/extra/tokencount', { prompt }))?.value),
  describe: (api) => versionAt(api, '/api/extra/version'),
  // Its `total_slots` is always 1.
  async capacity(api) {
    const context = countIn((await api.json<{ value: unknown }>('/api/extra/true_max_context_length'))?.value);
    return { engineContext: context, requestContext: context };
  },
  async isBusy(api) {
    const perf = await api.json<{ idle: number; queue: number }>('/api/extra/perf');
    return perf && (!perf.idle || Boolean(perf.queue));
  },
};

/** /api/tags lists the models that Ollama has, and /api/ps those that it has loaded. */
async function ollamaModel(api: ServerApi, path: string, name: unknown): Promise<Fields | undefined> {
  const { models } = (await api.json<{ models: Fields[] }>(path)) ?? {};
  return Array.isArray(models) ? models.find((each) => [name, `${name}:latest`].includes(each?.name)) : undefined;
}

const ollama: Dialect = {
  title: 'Ollama',
  countsByUsage: true,
  cutsPrompts: true,
  hidesCache: true,
  hasLoaded: async (api, model) => (await ollamaModel(api, '/api/ps', model)) !== undefined,
  async capacity(api, _launch, model) {
    return { requestContext: countIn((await ollamaModel(api, '/api/ps', model))?.context_length) };
  },
  async describe(api, model) {
    const digest = (await ollamaModel(api, '/api/tags', model))?.digest;
    return { ...(await versionAt(api, '/api/version')), digest };
  },
};

/** Any other server. A strict one refuses unknown fields, so none is sent unless a length is forced. */
const openAi: Dialect = {
  title: 'an OpenAI-compatible server',
  forceLength: sglang.forceLength,
};

export const DIALECTS: Record<DialectName, Dialect> = {
  'llama.cpp': llamaCpp,
  vllm,
  sglang,
  koboldcpp: koboldCpp,
  ollama,
  openai: openAi,
};

/** Ollama's `owned_by` is a model's namespace. It is asked last, as KoboldCpp imitates its API. */
export async function detectDialect(api: ServerApi, owner: unknown): Promise<Dialect> {
  const owned = Object.values(DIALECTS).find((dialect) => dialect.owner !== undefined && dialect.owner === owner);
  if (owned) return owned;
  return (await api.json<{ version: unknown }>('/api/version'))?.version ? DIALECTS.ollama : openAi;
}
