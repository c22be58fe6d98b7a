import { shortHash } from '../../../system/hash.ts';
import { type Message, plainText, sharedStart } from '../job.ts';
import type { ServerApi } from '../server-api.ts';
import type { LlmRequest } from '../settings.ts';
import type { Answer } from '../stream-reader.ts';
import { canHavePrefilled, type Generation, lastGeneration, tokenIds } from './perf.ts';
import { type BodyFor, joined, measureTemplate, NO_TEMPLATE, type Template, templateTokens } from './template.ts';

/** A stream starts with its head, and then a wait. From then on the server polls for tokens. */
const WAIT_SECONDS = 0.35;
const POLL_SECONDS = 0.02;
/** The server takes 0 for no seed, and keeps a seed in 31 bits. */
const MOST_SEED = 2 ** 31 - 1;

/** What the server says of one request. */
export interface RequestRecord {
  generation: Generation;
  promptTokens?: number;
  /** Those that were not in the cache. */
  prefilledTokens?: number;
}

function nearestFit(generation: Generation, expected: number, most: number): number {
  for (let distance = 0; distance < most; distance++) {
    const fit = [expected + distance, expected - distance].find(
      (tokens) => tokens >= 1 && tokens <= most && canHavePrefilled(generation, tokens),
    );
    if (fit) return fit;
  }
  return expected;
}

/** The head comes when a request leaves the queue, unless a proxy holds it back until the first output. */
function timeToFirstToken({ ttft: streamed, timeToHead }: Answer, prefill: number | undefined): number | undefined {
  if (streamed === undefined) return undefined;
  const afterHead = streamed - timeToHead;
  if (prefill !== undefined && afterHead > POLL_SECONDS) return Math.min(streamed, timeToHead + prefill);
  return afterHead > WAIT_SECONDS + 2 * POLL_SECONDS ? streamed : undefined;
}

/** Puts the server's own times and counts in place of those that its wait distorts, or that it does not stream. */
export function withRecord(answer: Answer, record: RequestRecord | undefined): Answer {
  const { generation, promptTokens, prefilledTokens } = record ?? {};
  const prefill = generation && prefilledTokens && (generation.prefillMsEach * prefilledTokens) / 1000;
  const ttft = timeToFirstToken(answer, prefill);
  const timed = { ...answer, ttft, hidesTtft: ttft === undefined && answer.ttft !== undefined };
  if (!generation) return timed;
  const { prefillMsEach, decodeMs, outputTokens: output, metStopSequence } = generation;
  const prompt = answer.usage?.prompt ?? promptTokens;
  const cached = answer.usage?.cached ?? (promptTokens && prefilledTokens && promptTokens - prefilledTokens);
  const seconds = decodeMs / 1000;
  return {
    ...timed,
    // The stream says `length` for it.
    finishReason: metStopSequence ? 'stop' : answer.finishReason,
    usage: prompt === undefined ? undefined : { prompt, output, cached },
    decoding: { seconds, tokens: output - 1, shownTokens: output, hidesReasoning: false, isServerTimed: true },
    serverRates: {
      prefill: prefillMsEach > 0 ? 1000 / prefillMsEach : undefined,
      decode: output > 1 && seconds > 0 ? (output - 1) / seconds : undefined,
    },
  };
}

/** Ties the server's record of its last generation to a request, by a seed that only this request has. */
export class KoboldRecords {
  readonly #api: ServerApi;
  readonly #settings: LlmRequest;
  #template: Template | undefined;
  #newlineTokens = 0;
  /** What the server's cache holds: the last prompt, and its reply. */
  #last: { number: number; messages: Message[] } | undefined;

  constructor(api: ServerApi, settings: LlmRequest) {
    this.#api = api;
    this.#settings = settings;
  }

  /** Runs the model, and so empties its cache. */
  async learnTemplate(bodyFor: BodyFor): Promise<void> {
    const { api } = this.#settings;
    this.#newlineTokens = (await tokenIds(this.#api, '\n'))?.length ?? 0;
    this.#template = api === 'chat' ? await measureTemplate(this.#api, bodyFor, this.#settings) : NO_TEMPLATE;
  }

  seedFor(messages: Message[]): number {
    return 1 + (Number.parseInt(shortHash([this.#settings.seed, messages]), 16) % MOST_SEED);
  }

  async countPrompt(messages: Message[]): Promise<number | undefined> {
    if (!this.#template) return undefined;
    const ids = await tokenIds(this.#api, this.#textOf(messages));
    return ids && ids.length + templateTokens(this.#template, messages);
  }

  /** To be called as soon as the model has finished. The server then idles for 200 ms before it takes the next request. */
  async read(messages: Message[], reply: string): Promise<RequestRecord | undefined> {
    const { seed = this.seedFor(messages) } = this.#settings.extraBody;
    const generation = await lastGeneration(this.#api, seed);
    if (!generation || generation.number === this.#last?.number) return undefined;
    const { number } = generation;
    const cached = this.#last?.number === number - 1 ? this.#last.messages : [];
    this.#last = { number, messages: [...messages, { role: 'assistant', content: reply }] };
    const promptTokens = await this.countPrompt(messages);
    if (promptTokens === undefined) return { generation };
    const expected = Math.min(Math.max(await this.#uncachedTokens(messages, cached), 1), promptTokens);
    return { generation, promptTokens, prefilledTokens: nearestFit(generation, expected, promptTokens) };
  }

  #textOf(messages: Message[]): string {
    return this.#settings.api === 'chat' ? joined(messages) : plainText(messages);
  }

  /** An estimate, from where the prompt's text leaves the cached one. */
  async #uncachedTokens(messages: Message[], cached: Message[]): Promise<number> {
    const template = this.#template ?? NO_TEMPLATE;
    const text = this.#textOf(messages);
    const rest = await tokenIds(this.#api, `\n${text.slice(sharedStart(text, this.#textOf(cached))).trimStart()}`);
    const alike = sharedStart(
      messages.map(({ content }) => content),
      cached.map(({ content }) => content),
    );
    const laterMessages = templateTokens(template, messages) - templateTokens(template, messages.slice(0, alike + 1));
    const end = alike > 0 && alike === cached.length ? template.turn : template.tail;
    return (rest?.length ?? 0) - this.#newlineTokens + laterMessages + end;
  }
}
