import { z } from 'zod';
import { duration, mapping, oneOf, oneOrMore, parsed, percentage, script, text, wholeNumber } from './values.ts';

export const MOST_BENCHMARKS = 5000;
export const MOST_CONCURRENCY = 10_000;
export const MOST_ITERATIONS = 100_000_000;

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
  exact: oneOrMore(text).optional().describe("The tool's metrics that have no noise."),
  better: z
    .record(z.string(), oneOf(['lower', 'higher']))
    .optional()
    .describe("The direction of the tool's own metrics."),
  http: z.union([address, request]).optional().describe('A path, a URL or a whole request.'),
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
export type ServerEntry = z.output<typeof server>;
