import * as z from 'zod';
import type { BenchmarkConfig } from '../../config/config.ts';
import type { Entry } from '../../config/schema.ts';
import { duration, mapping, oneOf, oneOrMore, quotable, text, trueOrFalse, wholeNumber } from '../../config/values.ts';
import type { UserPath } from '../../system/user-path.ts';
import { headersSchema } from '../http/headers.ts';
import { LOAD_KEYS, type LoadShape, MOST_CONCURRENCY } from '../load/settings.ts';
import { type Expectation, expectSchema } from './expectation.ts';
import type { Length } from './lengths.ts';
import { TIME_UNITS, type TimeUnit } from './trace-times.ts';

export const MOST_TOKENS = 10_000_000;
const MOST_TURNS = 1000;
/** OpenAI's own limit. */
const MOST_INPUTS = 2048;
const APIS = ['chat', 'completions', 'embeddings'] as const;

const tokens = wholeNumber(1, MOST_TOKENS);
const range = mapping({ min: tokens, max: tokens }).refine(
  ({ min, max }) => min <= max,
  '"min" is above "max". Swap them.',
);
const lengths = oneOrMore(z.union([tokens, range])).optional();
const LENGTH_FORMS = 'Or {min, max}. A list makes one benchmark for each value.';
const SPEED_FORM = 'expected a number from 0.001 to 1,000,000, such as 2 for twice as fast.';

const llm = mapping({
  api: oneOf(APIS).optional(),
  model: text.optional().describe('By default, the one model that the server lists.'),
  'api-key': text.optional().describe('Sent as a bearer token, such as $API_KEY.'),
  headers: headersSchema.optional(),
  'prompt-tokens': lengths.describe(`The size of each synthetic prompt, with its chat template. ${LENGTH_FORMS}`),
  'prefix-tokens': tokens.optional().describe('A system message of this size that all requests share.'),
  turns: wholeNumber(1, MOST_TURNS).optional().describe('Makes each iteration a conversation of this many requests.'),
  inputs: wholeNumber(1, MOST_INPUTS).optional().describe('For embeddings: the texts in each request.'),
  dataset: text.optional().describe('Prompts from a file: ShareGPT .json, .jsonl, or text with one a line.'),
  trace: text.optional().describe('Replays a CSV or JSON Lines file with time, prompt_tokens and output_tokens.'),
  speed: quotable(z.number(SPEED_FORM).min(0.001, SPEED_FORM).max(1e6, SPEED_FORM))
    .optional()
    .describe('How many times faster than it was recorded the trace is replayed.'),
  'time-unit': oneOf(TIME_UNITS).optional().describe("The unit of the trace's times. By default its columns tell."),
  'max-prompt-tokens': tokens.optional().describe('Leaves out the longer prompts of a dataset or a trace.'),
  'output-tokens': lengths.describe(`Forces exactly this many output tokens. ${LENGTH_FORMS}`),
  'max-output-tokens': lengths.describe(`A cap. The model may stop sooner. ${LENGTH_FORMS}`),
  seed: wholeNumber(0, 2 ** 32 - 1)
    .optional()
    .describe('Chooses other prompts and lengths, and is sent as the seed for sampling.'),
  goodput: mapping({ ttft: duration.optional(), tpot: duration.optional(), latency: duration.optional() })
    .optional()
    .describe('The targets that a request must meet to count towards goodput.'),
  expect: expectSchema.optional().describe('What each reply must hold. A request whose reply does not has failed.'),
  'compare-answers': trueOrFalse
    .optional()
    .describe("Whether the answers are compared with the base's. By default they are."),
  'extra-body': z
    .record(z.string(), z.unknown())
    .optional()
    .describe('More fields for each request. Null removes one.'),
});

const cohort = mapping({
  jobs: wholeNumber(1, MOST_CONCURRENCY).optional().describe('Requests released together. By default, the slots.'),
  slots: wholeNumber(1, MOST_CONCURRENCY).optional().describe('Requests that the server works on at once.'),
  context: wholeNumber(1, 1e9).optional().describe('The tokens that the engine holds for all its slots together.'),
});

export const LLM_KEYS = {
  llm: llm.optional().describe('Streamed requests to an OpenAI-compatible server.'),
  cohort: cohort.optional().describe('Releases llm jobs together, to measure batching under overflow.'),
  ...LOAD_KEYS,
};

export const SWEPT_KEYS = ['prompt-tokens', 'output-tokens', 'max-output-tokens'] as const;
type SweptKey = (typeof SWEPT_KEYS)[number];

export type WrittenLlmEntry = Entry<typeof LLM_KEYS>;
/** With one value from each list of lengths. */
export type LlmRequestEntry = Omit<z.output<typeof llm>, SweptKey> & Partial<Record<SweptKey, Length>>;
export type LlmEntry = Entry<Omit<typeof LLM_KEYS, 'llm'>> & { llm?: LlmRequestEntry };

export interface Trace {
  file: UserPath;
  speed: number;
  timeUnit?: TimeUnit;
}

export interface LlmRequest {
  api: (typeof APIS)[number];
  model?: string;
  headers: Record<string, string>;
  extraBody: Record<string, unknown>;
  /** Absent with a dataset or a trace, and where a cohort's context decides it. */
  promptTokens?: Length;
  /** On top of `promptTokens`. */
  prefixTokens: number;
  turns: number;
  inputs: number;
  trace?: Trace;
  /** Always in the user's own checkout. */
  dataset?: UserPath;
  maxPromptTokens?: number;
  /** With a trace, a limit on its own lengths. */
  outputTokens: Length;
  /** Whether `outputTokens` is forced, rather than a cap. */
  exactOutput: boolean;
  seed: number;
  expect: Expectation;
  comparesAnswers: boolean;
  /** What a request must meet to count towards goodput. */
  targets?: Partial<Record<'ttft' | 'tpot' | 'latency', number>>;
}

/** Whether requests are made to share their beginnings, so that the server's prompt cache is left on. */
export function measuresCache({ turns, prefixTokens }: LlmRequest): boolean {
  return turns > 1 || prefixTokens > 0;
}

/** What is left out comes from the server. */
export interface Cohort {
  jobs?: number;
  slots?: number;
  context?: number;
}

export interface LlmBenchmark extends BenchmarkConfig, LoadShape {
  request: LlmRequest;
  /** With one, `warmup` and `amount` count cohorts. */
  cohort?: Cohort;
}
