import * as z from 'zod';
import { MOST_ITERATIONS } from '../model/run.ts';
import { ARRIVALS, DIALECT_NAMES } from './config.ts';
import { duration, mapping, oneOf, oneOrMore, parsed, percentage, rate, script, text, wholeNumber } from './values.ts';

export const MOST_BENCHMARKS = 5000;
const MOST_CONCURRENCY = 10_000;
const MOST_TOKENS = 10_000_000;

const environment = z.record(
  z.string().regex(/^[A-Za-z_]\w*$/, 'expected a variable name of letters, digits and "_".'),
  z.string(),
);

export const headers = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'expected a header name with no spaces or colon.'),
  z.string(),
);

const address = parsed('a path such as /health, or an http:// or https:// URL', (input) =>
  /^(\/|https?:\/\/|\$)/.test(input) ? input : undefined,
);

const pattern = parsed('a valid regular expression', (input) => {
  try {
    return new RegExp(input, 'm');
  } catch {
    return undefined;
  }
});

const server = mapping({
  run: script.optional().describe('The command that starts the server. $PORT is the port to listen on.'),
  url: parsed('an http:// or https:// URL', (input) => (/^(https?:\/\/|\$)/.test(input) ? input : undefined))
    .optional()
    .describe('Instead of run: the address of a server that something else starts.'),
  port: wholeNumber(1, 65535).optional().describe('A fixed port. By default a free one is chosen.'),
  ready: z
    .union([address, mapping({ log: pattern })])
    .optional()
    .describe('A path or URL that answers once the server is ready, or {log: REGEX}.'),
  timeout: duration.optional().describe('How long to wait until the server is ready.'),
  stop: script.optional().describe('A command that stops a server which signals do not reach.'),
  exclusive: z.boolean().optional().describe('Never run two of these servers at once.'),
  metrics: address.optional().describe('A path or URL with Prometheus metrics, to sample while measuring.'),
  dialect: oneOf(DIALECT_NAMES).optional().describe('Which LLM server this is. By default it is detected.'),
});

const request = mapping({
  path: address,
  method: parsed('an HTTP method, such as POST', (input) =>
    /^[a-z]+$/i.test(input) ? input.toUpperCase() : undefined,
  ).optional(),
  headers: headers.optional(),
  body: z.unknown().optional().describe('Text, or a mapping or list that is sent as JSON.'),
  expect: mapping({
    status: oneOrMore(wholeNumber(200, 599)).optional(),
    contains: text.optional(),
  }).optional(),
});

const tokens = wholeNumber(1, MOST_TOKENS).optional();

const llm = mapping({
  api: oneOf(['chat', 'completions']).optional(),
  model: text.optional().describe('By default, the one model that the server lists.'),
  'api-key': text.optional().describe('Sent as a bearer token, such as $API_KEY.'),
  headers: headers.optional(),
  'prompt-tokens': tokens.describe('The size of each synthetic prompt, with its chat template.'),
  dataset: text.optional().describe('Prompts from a file: ShareGPT .json, .jsonl, or text with one a line.'),
  'max-prompt-tokens': tokens.describe("Leaves out the dataset's longer prompts."),
  'output-tokens': tokens.describe('Forces exactly this many output tokens.'),
  'max-output-tokens': tokens.describe('A cap. The model may stop sooner.'),
  seed: wholeNumber(0, 2 ** 32 - 1)
    .optional()
    .describe('Chooses other prompts.'),
  goodput: mapping({ ttft: duration.optional(), tpot: duration.optional(), latency: duration.optional() })
    .optional()
    .describe('The targets that a request must meet to count towards goodput.'),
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

/** Keys that stand at the top as defaults, or on one benchmark. */
const settings = {
  warmup: z
    .union([wholeNumber(0, MOST_ITERATIONS), duration.transform((seconds) => ({ seconds }))])
    .optional()
    .describe('Iterations, or a duration, that are not counted.'),
  iterations: wholeNumber(1, MOST_ITERATIONS).optional().describe('How many commands or requests to measure.'),
  duration: duration.optional().describe('How long to measure. With iterations, a cap.'),
  threshold: percentage.optional().describe('The smallest change that matters.'),
  budget: duration.optional().describe('The time one benchmark may take when no count is set.'),
  timeout: duration.optional().describe('The longest that one command or request may take.'),
  prepare: script.optional().describe('Runs before each command, or each round of requests. Not timed.'),
  env: environment.optional().describe('Variables for every command. Only their names are recorded.'),
  cwd: text.optional().describe("Where commands run, from the config file's folder."),
};

const benchmark = mapping({
  command: script.optional().describe('A shell command to time.'),
  format: text.optional().describe("Read the command's results in this format, or auto, instead of timing it."),
  'result-file': text.optional().describe('The file in which the command leaves its results.'),
  prefix: text.optional().describe("Text to put before each of the tool's benchmark names."),
  exact: oneOrMore(text).optional().describe("The tool's metrics that have no noise."),
  better: z
    .record(z.string(), oneOf(['lower', 'higher']))
    .optional()
    .describe("The direction of the tool's own metrics."),
  http: z.union([address, request]).optional().describe('A path, a URL or a whole request.'),
  llm: llm.optional().describe('Streamed requests to an OpenAI-compatible server.'),
  cohort: cohort.optional().describe('Releases llm jobs together, to measure batching under overflow.'),
  rate: oneOrMore(rate)
    .optional()
    .describe('Requests sent on a schedule, such as 200/s. A list makes one benchmark for each value.'),
  arrivals: oneOf(ARRIVALS).optional().describe('How the requests of a rate are spaced.'),
  concurrency: oneOrMore(wholeNumber(1, MOST_CONCURRENCY))
    .optional()
    .describe('Requests in flight. A list makes one benchmark for each value.'),
  'allow-failures': percentage.optional().describe('The share of requests that may fail. They are never timed.'),
  'uses-server': z.boolean().optional().describe('Whether a command talks to the server.'),
  gate: z.record(z.string(), percentage.nullable()).optional().describe('What to compare, such as {latency.p90: 10%}.'),
  limits: oneOrMore(text).optional().describe('Absolute bounds, such as latency.p95 < 200ms.'),
  ...settings,
});

export const configSchema = mapping({
  suite: text.optional().describe('The name under which runs are stored and compared.'),
  setup: script.optional().describe('Runs once for each checkout, before anything is measured.'),
  teardown: script.optional().describe('Runs at the end, also after a failure.'),
  server: server.optional(),
  rounds: wholeNumber(1, 1000).optional().describe('How many times the server is launched.'),
  ...settings,
  benchmarks: z.record(text, benchmark),
});

export type ConfigFile = z.output<typeof configSchema>;
export type BenchmarkEntry = z.output<typeof benchmark>;
export type LlmEntry = z.output<typeof llm>;
export type ServerEntry = z.output<typeof server>;
