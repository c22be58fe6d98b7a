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
const range = mapping({
  min: tokens.describe('For a range of lengths, the shortest.'),
  max: tokens.describe('For a range of lengths, the longest.'),
}).refine(({ min, max }) => min <= max, '"min" is above "max". Swap them.');
const lengths = oneOrMore(z.union([tokens, range])).optional();
const SPEED_FORM = 'expected a number from 0.001 to 1,000,000, such as 2 for twice as fast.';

const llm = mapping({
  api: oneOf(APIS).optional().describe('The API to call, by default chat.'),
  model: text.optional().describe('The model to ask, by default the only one that the server lists.'),
  'api-key': text.optional().describe('A bearer token, such as $API_KEY.'),
  headers: headersSchema.optional().describe('Headers for each request.'),
  'prompt-tokens': lengths.describe('The size of each generated prompt with its chat template, by default 256.'),
  'prefix-tokens': tokens.optional().describe('The size of a system message that all requests share.'),
  turns: wholeNumber(1, MOST_TURNS).optional().describe('The requests in each conversation, by default 1.'),
  inputs: wholeNumber(1, MOST_INPUTS).optional().describe('The texts in each request for embeddings, by default 1.'),
  dataset: text.optional().describe("A file of prompts, from the config's folder."),
  trace: text.optional().describe('A file of recorded requests to replay.'),
  speed: quotable(z.number(SPEED_FORM).min(0.001, SPEED_FORM).max(1e6, SPEED_FORM))
    .optional()
    .describe('How many times faster to replay the trace, by default 1.'),
  'time-unit': oneOf(TIME_UNITS).optional().describe("The unit of the trace's times, by default its source's."),
  'max-prompt-tokens': tokens.optional().describe('Leaves out the longer prompts of a dataset or a trace.'),
  'output-tokens': lengths.describe('The exact length of each answer, which the server must keep.'),
  'max-output-tokens': lengths.describe('The most tokens in an answer, by default 256.'),
  seed: wholeNumber(0, 2 ** 32 - 1)
    .optional()
    .describe('The seed for prompts, lengths and sampling, by default 0.'),
  goodput: mapping({
    ttft: duration.optional().describe('The longest time to first token.'),
    tpot: duration.optional().describe('The longest time per output token.'),
    latency: duration.optional().describe('The longest time for a whole answer.'),
  })
    .optional()
    .describe('The targets that a request must meet to count towards goodput.'),
  expect: expectSchema.optional().describe('Checks that each reply must pass.'),
  'compare-answers': trueOrFalse
    .optional()
    .describe("Whether to compare the answers with the base's, by default true."),
  'extra-body': z
    .record(z.string(), z.unknown())
    .optional()
    .describe('More fields for each request, where null removes one.'),
});

const cohort = mapping({
  jobs: wholeNumber(1, MOST_CONCURRENCY)
    .optional()
    .describe('The requests that are released together, by default the slots.'),
  slots: wholeNumber(1, MOST_CONCURRENCY)
    .optional()
    .describe('The requests that the server works on at once, by default as it reports.'),
  context: wholeNumber(1, 1e9)
    .optional()
    .describe('The tokens that all slots hold together, by default as the server reports.'),
});

export const LLM_KEYS = {
  llm: llm.optional().describe('Requests to an OpenAI-compatible server.'),
  cohort: cohort.optional().describe('Releases a batch of llm requests at one moment.'),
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
