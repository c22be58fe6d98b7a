import { StringDecoder } from 'node:string_decoder';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { counted, formatSpan } from '../../model/format.ts';
import type { Secrets } from '../../model/secrets.ts';
import { secondsBetween, secondsSince } from '../../system/clock.ts';
import type { Connection, Request } from '../../system/http/connection.ts';
import type { ResponseReader } from '../../system/http/exchange.ts';
import { RequestFailure, RequestTimeout } from '../../system/http/request-failure.ts';
import { BodyExcerpt, excerptOf } from '../http/excerpt.ts';
import { type Decoding, DecodingWatch, type Usage } from './decoding.ts';
import { countIn } from './server-api.ts';

const MOST_EVENT_CHARACTERS = 1_000_000;
/** How long a server may keep its response open after [DONE]. */
export const LINGER_MS = 250;

/** One answer that was streamed to its end. Times are in seconds. */
export interface Answer {
  /** A reading of `performance.now()`. */
  startedAt: number;
  /** What the model said, without its reasoning. */
  text: string;
  /** All that it put out, with its reasoning and tool calls. */
  output: string;
  /** Each chunk's, where they were asked for. */
  logprobs: unknown[];
  latency: number;
  /** Absent when the model stopped without any output. */
  ttft?: number;
  /** Whether there was output, but nothing shows when its first token was made. */
  hidesTtft?: boolean;
  /** Until the response's status and headers came. */
  timeToHead: number;
  decoding?: Decoding;
  /** Between the chunks that held output. */
  gaps: number[];
  finishReason: string;
  /** `cached` is absent where the server does not report its prompt cache. */
  usage?: { prompt: number; output: number; cached?: number };
  /** Tokens per second, as the server itself timed them. */
  serverRates: { prefill?: number; decode?: number };
  events: number;
  bytes: number;
  isRefusal: boolean;
  /** Whether the server kept its response open after [DONE], until we closed it. */
  lingered?: boolean;
}

/** Called when the model has finished, with what it said. The response may stay open for longer. */
type OnFinish = (text: string) => void;

interface Delta {
  content?: string;
  refusal?: string;
  reasoning?: string;
  reasoning_content?: string;
  tool_calls?: { function?: { name?: string; arguments?: string } }[];
}

interface Chunk {
  object?: string;
  error?: { message?: unknown };
  choices?: { text?: string; delta?: Delta; finish_reason?: string; logprobs?: unknown }[];
  usage?: Usage;
  timings?: { cache_n?: unknown; prompt_n?: number; prompt_ms?: number; predicted_n?: number; predicted_ms?: number };
}

/** The server's own word for what went wrong. */
class ReportedError extends RequestFailure {}

function perSecond(tokens = 0, milliseconds = 0): number | undefined {
  return tokens > 0 && milliseconds > 0 ? (tokens / milliseconds) * 1000 : undefined;
}

function bytesIn(text: unknown): number {
  return text ? Buffer.byteLength(String(text)) : 0;
}

/** A call that has only its id so far is output too. */
function bytesOfCalls(calls: Delta['tool_calls']): number {
  if (!Array.isArray(calls)) return 0;
  return calls.reduce(
    (sum, call) => sum + (bytesIn(call?.function?.name) + bytesIn(call?.function?.arguments) || 1),
    0,
  );
}

function textOfCalls(calls: Delta['tool_calls']): string {
  if (!Array.isArray(calls)) return '';
  return calls.map((call) => `${call?.function?.name ?? ''}${call?.function?.arguments ?? ''}`).join('');
}

/** Reads one stream of server-sent events. An event is timed by the read that completed it. */
class StreamReader implements ResponseReader {
  readonly #secrets: Secrets;
  readonly #onDone: () => void;
  readonly #onFinish: OnFinish | undefined;
  readonly #decoder = new StringDecoder();
  readonly #parser = createParser({
    maxBufferSize: MOST_EVENT_CHARACTERS,
    onEvent: (event) => this.#onEvent(event),
    onError: ({ type, field, value = '' }) => {
      if (type === 'max-buffer-size-exceeded') {
        throw new RequestFailure(`an event is over the limit of ${counted(MOST_EVENT_CHARACTERS, 'character')}`);
      }
      // Older llama.cpp reports an error in a field of its own.
      if (field === 'error') throw this.#reported(value);
    },
  });
  readonly #start = new BodyExcerpt();
  readonly #gaps: number[] = [];
  readonly #decoding = new DecodingWatch();
  readonly #logprobs: unknown[] = [];
  #text = '';
  #output = '';
  #status = 0;
  #events = 0;
  #bytes = 0;
  #headAt = 0;
  #readAt = 0;
  #firstOutputAt: number | undefined;
  #lastOutputAt = 0;
  #isRefusal = false;
  #finishReason: string | undefined;
  #usage: Chunk['usage'];
  #timings: Chunk['timings'];
  doneAt: number | undefined;

  constructor(secrets: Secrets, onDone: () => void, onFinish?: OnFinish) {
    this.#onFinish = onFinish;
    this.#secrets = secrets;
    this.#onDone = onDone;
  }

  onStatus(status: number): void {
    this.#status = status;
    this.#headAt = performance.now();
  }

  onData(chunk: Buffer, arrivedAt: number): void {
    this.#readAt = arrivedAt;
    this.#bytes += chunk.length;
    if (this.#events === 0) this.#start.add(chunk);
    if (this.#status === 200) this.#parser.feed(this.#decoder.write(chunk));
  }

  /** Says how far the stream had come. */
  explain(failure: RequestFailure): RequestFailure {
    if (!(failure instanceof RequestTimeout) || this.#status !== 200) return failure;
    const progress =
      this.#firstOutputAt === undefined
        ? 'the stream stalled before its first token'
        : `the stream stalled or was too slow: its last output, chunk ${this.#gaps.length + 1}, was ${formatSpan(secondsSince(this.#lastOutputAt))} old`;
    return new RequestFailure(`${progress} when ${failure.message}`);
  }

  /** Throws a `RequestFailure` unless the stream was whole. */
  finish(startedAt: number): Answer {
    const start = (): string => this.#start.describe(this.#secrets);
    if (this.#status !== 200) throw new RequestFailure(`expected status 200, but got ${this.#status}${start()}`);
    const doneAt = this.doneAt ?? this.#flush();
    if (doneAt === undefined) {
      if (this.#events === 0) throw new RequestFailure(`the response holds no server-sent events${start()}`);
      throw new RequestFailure(`the stream was cut after ${counted(this.#events, 'event')}, before [DONE]`);
    }
    if (!this.#finishReason) throw new RequestFailure('the stream ended with no finish reason');
    const { prompt_tokens, completion_tokens: output, prompt_tokens_details } = this.#usage ?? {};
    const { cache_n, prompt_n, prompt_ms, predicted_n = 0, predicted_ms } = this.#timings ?? {};
    const prompt = countIn(prompt_tokens);
    const hits = prompt_tokens_details?.cached_tokens ?? cache_n;
    const cached = hits === 0 ? hits : countIn(hits);
    return {
      startedAt,
      text: this.#text,
      output: this.#output,
      logprobs: this.#logprobs,
      latency: secondsBetween(startedAt, doneAt),
      ttft: this.#firstOutputAt && secondsBetween(startedAt, this.#firstOutputAt),
      timeToHead: secondsBetween(startedAt, this.#headAt),
      decoding: this.#decoding.finish(this.#usage, this.#finishReason),
      gaps: this.#gaps,
      finishReason: this.#finishReason,
      usage: prompt && (output === 0 || countIn(output)) ? { prompt, output: Number(output), cached } : undefined,
      serverRates: {
        prefill: perSecond(prompt_n, prompt_ms),
        // The first token comes of the prefill, and `predicted_ms` starts after it.
        decode: perSecond(predicted_n - 1, predicted_ms),
      },
      events: this.#events,
      bytes: this.#bytes,
      isRefusal: this.#isRefusal || this.#finishReason === 'content_filter',
    };
  }

  /** KoboldCpp sends no blank line after [DONE]. Any other unfinished event, unless an error, is part of a cut stream. */
  #flush(): number | undefined {
    try {
      this.#parser.feed('\n\n');
    } catch (error) {
      if (error instanceof ReportedError || !(error instanceof RequestFailure)) throw error;
    }
    return this.doneAt;
  }

  #onEvent({ event, data }: EventSourceMessage): void {
    if (this.doneAt !== undefined || event === 'ping' || data === '') return;
    this.#events++;
    if (event === 'error') throw this.#reported(data);
    if (data.startsWith('[DONE]')) {
      this.doneAt = this.#readAt;
      this.#onDone();
      return;
    }
    const chunk = this.#parse(data);
    if (chunk.error || chunk.object === 'error') {
      const message = chunk.error?.message;
      throw this.#reported(typeof message === 'string' ? message : data);
    }
    if (chunk.usage) this.#usage = chunk.usage;
    if (chunk.timings) this.#timings = chunk.timings;
    const choice = chunk.choices?.[0];
    if (!choice) return;
    if (choice.logprobs) this.#logprobs.push(choice.logprobs);
    const { text, delta, finish_reason: reason } = choice;
    const said = text || delta?.content || delta?.refusal;
    const replyBytes = bytesIn(said) + bytesOfCalls(delta?.tool_calls);
    const reasoningBytes = bytesIn(delta?.reasoning_content || delta?.reasoning);
    if (replyBytes + reasoningBytes > 0) {
      if (said) this.#text += said;
      this.#output +=
        (delta?.reasoning_content || delta?.reasoning || '') + (said || '') + textOfCalls(delta?.tool_calls);
      if (delta?.refusal) this.#isRefusal = true;
      if (this.#firstOutputAt === undefined) this.#firstOutputAt = this.#readAt;
      else this.#gaps.push(secondsBetween(this.#lastOutputAt, this.#readAt));
      this.#lastOutputAt = this.#readAt;
      this.#decoding.add(this.#readAt, replyBytes, reasoningBytes, chunk.usage);
    } else if ((text ?? delta?.content) === '' && !reason && !this.#finishReason) {
      // A special token, such as an end-of-sequence that vLLM was told to ignore, has no text.
      this.#decoding.add(this.#readAt, 0, 0, chunk.usage);
    }
    if (reason === 'error' || reason === 'abort')
      throw new RequestFailure(`the stream ended with the finish reason "${reason}"`);
    // Until the end, KoboldCpp says "null" in quotes.
    if (!reason || reason === 'null') return;
    if (!this.#finishReason) this.#onFinish?.(this.#text);
    this.#finishReason = reason;
  }

  #parse(data: string): Chunk {
    try {
      const chunk = JSON.parse(data);
      if (typeof chunk === 'object' && chunk !== null) return chunk;
    } catch {}
    throw new RequestFailure(`event ${this.#events} is malformed JSON (${excerptOf(data, this.#secrets)})`);
  }

  #reported(text: string): ReportedError {
    return new ReportedError(`the stream reported an error (${excerptOf(text, this.#secrets)})`);
  }
}

/** Times count from `dueAt`, or else from the first byte written. Rejects with a `RequestFailure`. */
export async function readStream(
  connection: Connection,
  request: Request,
  secrets: Secrets,
  dueAt?: number,
  onFinish?: OnFinish,
): Promise<Answer> {
  let linger: NodeJS.Timeout | undefined;
  let lingered = false;
  const reader = new StreamReader(
    secrets,
    () => {
      linger = setTimeout(() => {
        lingered = true;
        connection.cancel(new RequestFailure('it stayed open after [DONE]'));
      }, LINGER_MS);
    },
    onFinish,
  );
  try {
    await connection.exchange(request, reader).catch((error: RequestFailure) => {
      if (reader.doneAt === undefined) throw reader.explain(error);
    });
    return { ...reader.finish(dueAt ?? connection.startedAt), lingered };
  } finally {
    clearTimeout(linger);
  }
}
