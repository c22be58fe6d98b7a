import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { expand } from '../../model/variables.ts';
import { pauseBetweenLooks } from '../../subject/server/pause.ts';
import type { Target } from '../../subject/target.ts';
import { secondsSince } from '../../system/clock.ts';
import type { Connection, Request } from '../../system/http/connection.ts';
import { jsonRequest } from '../../system/http/query.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { excerptOf } from '../http/excerpt.ts';
import { type Capacity, DIALECTS, type Dialect, detectDialect, type Fields } from './dialects.ts';
import { readEmbeddings } from './embeddings-reader.ts';
import { type Message, messagesOf, plainText, type Question } from './job.ts';
import { type KoboldRecords, type RequestRecord, withRecord } from './koboldcpp/records.ts';
import { type ListedModel, type Served, servedBy } from './served.ts';
import { jsonOf, type ServerApi } from './server-api.ts';
import { type LlmBenchmark, type LlmRequest, measuresCache } from './settings.ts';
import { type Answer, readStream } from './stream-reader.ts';

const PATHS = { chat: '/v1/chat/completions', completions: '/v1/completions', embeddings: '/v1/embeddings' } as const;
const PROMPT_FIELDS: Record<LlmRequest['api'], (messages: Message[]) => Fields> = {
  chat: (messages) => ({ messages }),
  completions: (messages) => ({ prompt: plainText(messages) }),
  embeddings: (messages) => ({ input: messages.map(({ content }) => content) }),
};

/** llama.cpp accepts connections while it still loads its model. */
async function listModels(api: ServerApi, { server, startUp }: Target): Promise<ListedModel[]> {
  const { timeout = 0 } = server ?? {};
  const startedAt = performance.now();
  for (let isFirst = true; ; isFirst = false) {
    const answer = await api.ask('/v1/models');
    if (answer.status === 401) {
      throw new MeasurementError(
        'The server answered /v1/models with status 401. Set "llm.api-key" to a key that it accepts.',
      );
    }
    if (answer.status !== 503) {
      if (startUp && !isFirst) startUp.seconds += secondsSince(startedAt);
      const models = jsonOf<{ data: unknown }>(answer)?.data;
      return Array.isArray(models) ? models.filter((model) => typeof model?.id === 'string') : [];
    }
    if (secondsSince(startedAt) > timeout) {
      throw new MeasurementError(
        `The server still answered /v1/models with status 503 after ${formatSpan(timeout)}. If it needs longer to load, raise "server.timeout".`,
      );
    }
    await pauseBetweenLooks(startedAt);
  }
}

function chooseModel({ model }: LlmRequest, listed: ListedModel[], target: Target): string | undefined {
  if (model !== undefined) return expand(model, target.env);
  const names = listed.map(({ id }) => String(id));
  if (names.length <= 1) return names[0];
  throw new MeasurementError(
    `The server has several models (${excerptOf(names.join(', '), target.secrets)}). Name one in "llm.model".`,
  );
}

/** One launch of an LLM server, as one benchmark talks to it. */
export class LlmServer {
  readonly dialect: Dialect;
  readonly model: string | undefined;
  capacity: Capacity = {};
  /** What the server puts around a prompt. Known only where a request had to load the model. */
  templateTokens = 0;
  #served: Served = {};
  readonly #api: ServerApi;
  readonly #records: KoboldRecords | undefined;
  readonly #benchmark: LlmBenchmark;
  readonly #target: Target;
  /** The same for all requests of a benchmark that measures the prompt cache. */
  readonly #sharedCache: Fields | undefined;

  private constructor(api: ServerApi, benchmark: LlmBenchmark, target: Target, dialect: Dialect, model?: string) {
    this.#api = api;
    this.#benchmark = benchmark;
    this.#target = target;
    this.dialect = dialect;
    this.model = model;
    this.#records = benchmark.request.api === 'embeddings' ? undefined : dialect.openRecords?.(api, benchmark.request);
    this.#sharedCache = measuresCache(benchmark.request) ? dialect.shareCache?.() : undefined;
  }

  static async meet(api: ServerApi, benchmark: LlmBenchmark, target: Target): Promise<LlmServer> {
    const { dialect: named, run } = target.server ?? {};
    const models = await listModels(api, target);
    const dialect = named ? DIALECTS[named] : await detectDialect(api, models[0]?.owned_by);
    const server = new LlmServer(api, benchmark, target, dialect, chooseModel(benchmark.request, models, target));
    const launch = run === undefined ? undefined : { command: expand(run, target.env), env: target.env };
    await server.#loadModel();
    server.capacity = (await dialect.capacity?.(api, launch, server.model)) ?? {};
    server.#served = await servedBy(
      api,
      dialect,
      models.find(({ id }) => id === server.model) ?? (models.length === 1 ? models[0] : undefined),
    );
    return server;
  }

  /** For the results. */
  get identity(): { server: string; model?: string; api: string; served: Served; sampling: Fields } {
    const { secrets } = this.#target;
    const model = this.model && secrets.scrub(this.model);
    const served = Object.fromEntries(Object.entries(this.#served).map(([name, fact]) => [name, secrets.scrub(fact)]));
    const { temperature, seed } = this.#body([], this.#sampling);
    const sampling = Object.fromEntries(
      Object.entries({ temperature, seed }).filter(([, value]) => typeof value === 'number'),
    );
    return { server: this.dialect.title, model, api: this.#benchmark.request.api, served, sampling };
  }

  get isChat(): boolean {
    return this.#benchmark.request.api === 'chat';
  }

  isBusy(): Promise<boolean | undefined> {
    return this.dialect.isBusy?.(this.#api) ?? Promise.resolve(undefined);
  }

  request({ messages, outputTokens }: Question, more?: Fields): Request {
    const { request } = this.#benchmark;
    const streaming = { stream: true, stream_options: { include_usage: true }, max_tokens: outputTokens };
    const body = this.#body(messages, {
      ...(request.api !== 'embeddings' && streaming),
      ...this.#sampling,
      ...(this.#records && { seed: this.#records.seedFor(messages) }),
      ...(this.#sharedCache ?? this.dialect.bypassCache?.()),
      ...(request.exactOutput && this.dialect.forceLength?.(outputTokens)),
      ...more,
    });
    return jsonRequest(this.#api.address(PATHS[request.api]), body);
  }

  /** Times count from `dueAt`, or else from the first byte written. Rejects with a `RequestFailure`. */
  async answer(connection: Connection, { messages }: Question, request: Request, dueAt?: number): Promise<Answer> {
    const records = this.#records;
    let record: Promise<RequestRecord | undefined> | undefined;
    const answer = await readStream(connection, request, this.#target.secrets, dueAt, (reply) => {
      record = records?.read(messages, reply);
      // The stream may still fail, and then nothing awaits it.
      record?.catch(() => {});
    });
    return records ? withRecord(answer, await record) : answer;
  }

  /** For a server that shows the size of its chat template only by running the model. */
  async learnTemplate(): Promise<void> {
    await this.#records?.learnTemplate((messages) => this.#body(messages));
  }

  countText(prompt: string): Promise<number | undefined> | undefined {
    return this.dialect.countText?.(this.#api, { model: this.model, prompt });
  }

  countChat(messages: Message[]): Promise<number | undefined> | undefined {
    return this.#records?.countPrompt(messages) ?? this.dialect.countChat?.(this.#api, this.#body(messages));
  }

  /** Asks for one token, and gives the size of the prompt as the usage has it. */
  async countByUsage(messages: Message[]): Promise<number | undefined> {
    const { secrets, signal, server } = this.#target;
    // The request may have to wait for the model to load.
    const querier = this.#api.querier(Math.max(this.#benchmark.timeout, server?.timeout ?? 0));
    const request = this.request({ messages, outputTokens: 1 });
    try {
      return await querier.use(signal, async (connection) =>
        this.#benchmark.request.api === 'embeddings'
          ? (await readEmbeddings(connection, request, messages.length, secrets)).promptTokens
          : (await readStream(connection, request, secrets)).usage?.prompt,
      );
    } catch (error) {
      throw error instanceof RequestFailure
        ? new MeasurementError(`A small request, to size the prompts, failed: ${error.message}.`)
        : error;
    }
  }

  /** For a server that loads a model only when a request needs it. That request also shows the size of the template. */
  async #loadModel(): Promise<void> {
    const wasLoaded = await this.dialect.hasLoaded?.(this.#api, this.model);
    if (wasLoaded === undefined) return;
    const { startUp } = this.#target;
    const startedAt = performance.now();
    this.templateTokens = ((await this.countByUsage(messagesOf('a'))) ?? 1) - 1;
    if (startUp && !wasLoaded) startUp.seconds += secondsSince(startedAt);
  }

  /** Otherwise the answers, and so the work, would differ from run to run. */
  get #sampling(): Fields {
    const { api, seed } = this.#benchmark.request;
    return api === 'embeddings' ? {} : { temperature: 0, seed };
  }

  #body(messages: Message[], fields: Fields = {}): Fields {
    const { api, extraBody } = this.#benchmark.request;
    const body = { model: this.model, ...PROMPT_FIELDS[api](messages), ...fields, ...extraBody };
    return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
  }
}
