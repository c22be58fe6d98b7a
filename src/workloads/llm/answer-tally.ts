import { MeasurementError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { caution, type Note } from '../../model/note.ts';
import type { Samples } from '../../recording/samples.ts';
import type { LoadResult } from '../load/load.ts';
import type { LlmSeries } from './metrics.ts';
import type { LlmRequest } from './settings.ts';
import { type Answer, LINGER_MS } from './stream-reader.ts';

/** Of its latency, the most over which the output of an answer in one piece is spread. */
const MOST_ONE_PIECE_SHARE = 0.1;

/** A large piece takes several reads, each with many chunks, and the gaps between those are only our own work. */
function cameInOnePiece({ latency, gaps }: Answer): boolean {
  const betweenReads = gaps.filter((gap) => gap > 0);
  const span = betweenReads.reduce((sum, gap) => sum + gap, 0);
  return betweenReads.length <= gaps.length / 2 && span <= MOST_ONE_PIECE_SHARE * latency;
}

/** An answer that came in one piece says nothing of the time between its tokens. */
function timePerToken(answer: Answer): number | undefined {
  const { decoding, usage } = answer;
  if (!usage || !decoding || decoding.tokens < 1 || decoding.seconds === 0) return undefined;
  return decoding.isServerTimed || !cameInOnePiece(answer) ? decoding.seconds / decoding.tokens : undefined;
}

/** Where the time per token is not known, the most that it can have been. */
function mostTimePerToken({ latency, usage }: Answer): number {
  return usage && usage.output > 1 ? latency / (usage.output - 1) : 0;
}

function pushKnown(samples: Samples, value: number | undefined, request?: number): void {
  if (value !== undefined) samples.push(value, request);
}

/** Turns the answers of one run into its metrics. docs/llm.md gives each formula. */
export class AnswerTally {
  readonly #series: LlmSeries;
  readonly #request: LlmRequest;
  readonly #tokens = { prompt: 0, output: 0 };
  readonly #totals = { events: 0, bytes: 0 };
  readonly #answers = {
    all: 0,
    truncated: 0,
    good: 0,
    withoutUsage: 0,
    withoutOutput: 0,
    untimed: 0,
    inOnePiece: 0,
    lingered: 0,
    refused: 0,
    empty: 0,
  };

  constructor(series: LlmSeries, request: LlmRequest) {
    this.#series = series;
    this.#request = request;
  }

  /** `request` is its number in the recording. */
  add(answer: Answer, request: number): void {
    if (answer.isRefusal) return void this.#answers.refused++;
    const series = this.#series;
    const { latency, ttft, usage, decoding, serverRates } = answer;
    const tpot = timePerToken(answer);
    this.#answers.all++;
    series.latency.push(latency, request);
    pushKnown(series.ttft, ttft, request);
    pushKnown(series.tpot, tpot, request);
    for (const gap of answer.gaps) series.itl.push(gap, request);
    pushKnown(series.decode_rate, tpot && 1 / tpot, request);
    pushKnown(series.server_prefill_rate, serverRates.prefill, request);
    pushKnown(series.server_decode_rate, serverRates.decode, request);
    if (usage) {
      series.prompt_tokens.push(usage.prompt, request);
      series.output_tokens.push(usage.output, request);
      // The time to the first output then holds the reasoning too.
      if (!decoding?.hidesReasoning) pushKnown(series.prefill_rate, ttft && usage.prompt / ttft, request);
      for (const kind of ['prompt', 'output'] as const) this.#tokens[kind] += usage[kind];
    } else this.#answers.withoutUsage++;
    this.#totals.events += answer.events;
    this.#totals.bytes += answer.bytes;
    if (answer.hidesTtft) this.#answers.untimed++;
    else if (ttft === undefined) this.#answers.withoutOutput++;
    else if (tpot === undefined && usage && (decoding?.shownTokens ?? 0) > 1) this.#answers.inOnePiece++;
    if (answer.finishReason === 'length') this.#answers.truncated++;
    if (answer.lingered) this.#answers.lingered++;
    // A model that reasons in secret has made tokens, although it shows none.
    if (ttft === undefined && !answer.hidesTtft && !this.#request.exactOutput && (usage?.output ?? 0) <= 1)
      this.#answers.empty++;
    const { targets } = this.#request;
    const meets = (value: number, target = Number.POSITIVE_INFINITY): boolean => value <= target;
    if (
      targets &&
      meets(latency, targets.latency) &&
      meets(ttft ?? latency, targets.ttft) &&
      meets(tpot ?? mostTimePerToken(answer), targets.tpot)
    ) {
      this.#answers.good++;
    }
  }

  /** Adds the values of the whole run, and gives its notes. Throws a `MeasurementError` if it timed no real answers. */
  finish({ passedShare, seconds, dropped }: LoadResult): Note[] {
    const series = this.#series;
    const { prompt, output } = this.#tokens;
    const { all, truncated, good, withoutUsage, untimed, refused, empty } = this.#answers;
    if (refused + empty > (all + refused) / 2) {
      throw new MeasurementError(
        `The model refused, or said nothing, in ${refused + empty} of ${counted(all + refused, 'answer')}, so the times are not those of real answers. Check the prompts, the chat template and any content filter.`,
      );
    }
    if (untimed > all / 2) {
      throw new MeasurementError(
        `${untimed} of ${counted(all, 'answer')} have no ttft: KoboldCpp waits before it streams, and its own times could not be tied to them. Reach the server and its /api/extra/perf with no proxy between, take "seed" out of "extra-body", or try "api: completions", which needs no template. Or set "server.dialect" to openai, which times the stream with its wait.`,
      );
    }
    const { targets, exactOutput } = this.#request;
    series.throughput.push(all / seconds);
    series.events.push(this.#totals.events);
    series.bytes.push(this.#totals.bytes);
    series.succeeded.push(passedShare);
    pushKnown(series.dropped, dropped);
    if (targets && !(targets.tpot && withoutUsage)) series.goodput.push(good / seconds);
    if (!exactOutput) {
      series.stopped.push((all - truncated) / all);
      series.truncated.push(truncated / all);
    }
    if (withoutUsage === 0) {
      series.output_throughput.push(output / seconds);
      series.total_throughput.push((prompt + output) / seconds);
      series.total_prompt_tokens.push(prompt);
      series.total_output_tokens.push(output);
      series.total_tokens.push(prompt + output);
    }
    return this.#notes();
  }

  #notes(): Note[] {
    const { all, withoutUsage, withoutOutput, untimed, inOnePiece, lingered, refused } = this.#answers;
    const some = (count: number): string => `${count} of ${counted(all, 'answer')}`;
    const unchecked = this.#request.exactOutput ? ', and "output-tokens" could not be checked' : '';
    return [
      withoutUsage &&
        caution(
          'no-usage',
          `The server reported no usage for ${some(withoutUsage)}, so the metrics that need token counts are left out${unchecked}.`,
        ),
      withoutOutput && caution('no-output', `${some(withoutOutput)} had no output, and so no ttft or tpot.`),
      untimed &&
        caution(
          'untimed-answers',
          `${some(untimed)} have no ttft, as the server's own times could not be tied to them.`,
        ),
      refused && caution('refusals', `The model refused ${counted(refused, 'request')}. A refusal is not timed.`),
      inOnePiece &&
        caution(
          'answer-in-one-piece',
          `${some(inOnePiece)} came in one piece, and so have no tpot. Something may be buffering the stream.`,
        ),
      lingered &&
        caution(
          'stream-left-open',
          `${some(lingered)} stayed open after [DONE]. Pacenote waited ${LINGER_MS} ms for each to end, which is no part of latency but lowers the throughputs.`,
        ),
    ].filter((note) => typeof note === 'object');
  }
}
