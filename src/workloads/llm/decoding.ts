// Which of an answer's tokens were made while its stream was being watched.
import { secondsBetween } from '../../system/clock.ts';
import { countIn } from './server-api.ts';

export interface Usage {
  prompt_tokens?: unknown;
  completion_tokens?: unknown;
  total_tokens?: unknown;
  /** SGLang has it here. */
  reasoning_tokens?: unknown;
  prompt_tokens_details?: { cached_tokens?: unknown };
  completion_tokens_details?: { reasoning_tokens?: unknown };
}

/** From the first chunk of output to the last token. */
export interface Decoding {
  seconds: number;
  /** Those that were made in that time, so none that came with the first chunk or before it. */
  tokens: number;
  /** Those that were streamed, the first chunk's among them. */
  shownTokens: number;
  /** Whether the model reasoned without showing all of it. */
  hidesReasoning: boolean;
  /** Whether these are the server's own figures, whatever the stream did. */
  isServerTimed?: boolean;
}

/** Chunks in a row. */
interface Stretch {
  startedAt: number;
  chunks: number;
  bytes: number;
  firstBytes: number;
  /** The output tokens up to the end of the first chunk, where each chunk has a usage. */
  countedAtStart?: number;
}

/** A server that polls or batches puts several tokens in a chunk. Then the first has its share of them by its size. */
function tokensInFirstChunk({ chunks, bytes, firstBytes }: Stretch, tokens: number): number {
  return Math.max(1, Math.min(Math.round((tokens * firstBytes) / bytes), tokens - chunks + 1));
}

export class DecodingWatch {
  #output: Stretch | undefined;
  /** The output from the end of the reasoning on. */
  #reply: Stretch | undefined;
  #reasoningBytes = 0;
  #lastTokenAt = 0;

  /** A chunk with no bytes is a special token, and cannot be the first. */
  add(at: number, replyBytes: number, reasoningBytes: number, usage: Usage | undefined): void {
    const bytes = replyBytes + reasoningBytes;
    const begin = (): Stretch => {
      return {
        startedAt: at,
        chunks: 0,
        bytes: 0,
        firstBytes: bytes,
        countedAtStart: countIn(usage?.completion_tokens),
      };
    };
    if (bytes > 0) this.#output ??= begin();
    if (replyBytes > 0) this.#reply ??= begin();
    for (const stretch of [this.#output, this.#reply]) {
      if (!stretch) continue;
      stretch.chunks++;
      stretch.bytes += bytes;
    }
    this.#reasoningBytes += reasoningBytes;
    this.#lastTokenAt = at;
  }

  /** Nothing without a count of the output, or where no chunk shows when the counted tokens were made. */
  finish(usage: Usage | undefined, finishReason: string): Decoding | undefined {
    const output = countIn(usage?.completion_tokens);
    if (!usage || !output) return undefined;
    const reasoning = countIn(usage.completion_tokens_details?.reasoning_tokens ?? usage.reasoning_tokens) ?? 0;
    // Most servers count the reasoning as output, and some beside it.
    const isBeside = reasoning > output || usage.total_tokens === Number(usage.prompt_tokens) + output + reasoning;
    // A token has at least a byte, so what is shorter was left out, or is a summary.
    const hidesReasoning = this.#reasoningBytes < reasoning;
    const stretch = hidesReasoning || isBeside ? this.#reply : this.#output;
    if (!stretch) return undefined;
    const counted = hidesReasoning && !isBeside ? output - reasoning : output;
    // The usage may count the end-of-sequence token, which is made after the last chunk and never streamed.
    const end = finishReason === 'stop' && counted === stretch.chunks + 1 ? 1 : 0;
    const shownTokens = counted - end;
    const { countedAtStart = output } = stretch;
    return {
      seconds: secondsBetween(stretch.startedAt, this.#lastTokenAt),
      tokens:
        countedAtStart < output
          ? output - end - countedAtStart
          : shownTokens - tokensInFirstChunk(stretch, shownTokens),
      shownTokens,
      hidesReasoning,
    };
  }
}
