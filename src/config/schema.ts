import * as z from 'zod';
import { MOST_ITERATIONS } from '../model/run.ts';
import { PROTOCOLS, SERVICE_NAME } from '../model/services.ts';
import { parsePercentage } from '../model/units.ts';
import { DIALECT_NAMES, PROFILER_CHOICES } from './config.ts';
import { OFF } from './policy.ts';
import { TRANSPORT_KEYS } from './transport.ts';
import {
  duration,
  mapping,
  named,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  script,
  text,
  trueOrFalse,
  wholeNumber,
} from './values.ts';

export const MOST_BENCHMARKS = 5000;

const environment = z.record(
  z.string().regex(/^[A-Za-z_]\w*$/, 'expected a variable name of letters, digits and "_".'),
  z.string(),
);

export const ADDRESS_START: RegExp = /^(\/|https?:\/\/|\$)/;

export const address = parsed('a path such as /health, or an http:// or https:// URL', (input) =>
  ADDRESS_START.test(input) ? input : undefined,
);

const pattern = parsed('a valid regular expression', (input) => {
  try {
    return new RegExp(input, 'm');
  } catch {
    return undefined;
  }
});

const URL_START = /^(https?:\/\/|\$)/;

const httpUrl = parsed('an http:// or https:// URL', (input) => (URL_START.test(input) ? input : undefined));

const gpuSource = parsed('nvidia-smi, off, or the URL of a DCGM exporter', (input) => {
  if (input === 'nvidia-smi' || input === OFF) return input;
  return URL_START.test(input) ? [input] : undefined;
});

const serverKeys = {
  run: script.optional().describe('The command that starts it, to listen on $PORT. It may move to the background.'),
  url: httpUrl.optional().describe('Instead of run: the address of a server that something else starts.'),
  port: wholeNumber(1, 65535)
    .optional()
    .describe('A fixed port, on which nothing else may answer. By default, a free one.'),
  ready: z
    .union([address, mapping({ log: pattern })])
    .optional()
    .describe(
      'A path or URL that answers 2xx or 3xx once it is ready, or {log: REGEX}. By default, its port must accept.',
    ),
  timeout: duration.optional().describe('How long to wait until it is ready. By default 2m, or 30m with llm.'),
  stop: script.optional().describe('A command that stops it where signals cannot, such as `docker rm -f bench`.'),
  exclusive: trueOrFalse
    .optional()
    .describe("Never run the base's and the head's at once. By default, true with a fixed port or llm."),
  metrics: oneOrMore(address)
    .optional()
    .describe('Paths or URLs with Prometheus metrics, which are sampled and added up.'),
  better: z
    .record(text, oneOf(['lower', 'higher']))
    .optional()
    .describe('The direction of each Prometheus series that a gate names.'),
  dialect: oneOf(DIALECT_NAMES).optional().describe('Which LLM server this is. By default it is detected.'),
  ...TRANSPORT_KEYS,
};

const server = mapping({
  ...serverKeys,
  costly: trueOrFalse
    .optional()
    .describe('Whether to take many turns from few launches. By default, if one takes over 10 s.'),
  gpu: z
    .union([gpuSource, z.array(httpUrl).min(1, 'expected at least one item in this list.')])
    .optional()
    .describe(
      "Where its NVIDIA cards are read: nvidia-smi, DCGM exporters' URLs, or off. By default, nvidia-smi if it uses a card.",
    ),
});

const service = mapping({
  ...serverKeys,
  url: parsed('a URL, such as postgres://localhost:5432', (input) =>
    /^([a-z][\w+.-]*:\/\/|\$)/i.test(input) ? input : undefined,
  )
    .optional()
    .describe('Instead of run: the address of a service that something else starts.'),
  protocol: oneOf(PROTOCOLS).optional().describe('What it speaks, so that calls to it are counted.'),
  idle: script.optional().describe('A command that succeeds once the service has no work left.'),
  seed: script.optional().describe('Fills the service with data once it is ready, before the next one starts.'),
  'keep-data': trueOrFalse
    .optional()
    .describe('Keep $PACENOTE_DATA from one round to the next, and seed once for each side.'),
});

const services = z.record(
  z.string().regex(SERVICE_NAME, 'expected a short name of small letters, digits, "-" and "_".'),
  service,
);

/** It is text first, so that a misspelt name gets a suggestion and not the complaint that it is no mapping. */
const profilerName = z
  .string()
  .meta({ enum: [...PROFILER_CHOICES] })
  .pipe(oneOf(PROFILER_CHOICES));

const ownProfiler = mapping({
  file: text.describe('The pprof, .cpuprofile or folded stacks that the command writes.'),
  command: script.optional().describe("Runs in place of the benchmark's command, or beside the load on a server."),
});

/** Keys that stand at the top as defaults, or on one benchmark. */
const settings = {
  warmup: z
    .union([wholeNumber(0, MOST_ITERATIONS), duration.transform((seconds) => ({ seconds }))])
    .optional()
    .describe(
      'Iterations, or a duration, that are not counted. By default, 3 runs of a command within 5s, or requests until latency is steady.',
    ),
  iterations: wholeNumber(1, MOST_ITERATIONS)
    .optional()
    .describe(
      'How many commands or requests to measure, over all connections. For a command, by default 30 within the budget.',
    ),
  duration: duration.optional().describe('How long to measure. With iterations, a cap. For http, by default 3s.'),
  threshold: percentage.optional().describe('The smallest change that matters. By default, 5%.'),
  budget: duration
    .optional()
    .describe('The time one benchmark may take when no count is set. By default 1m, or more for a large suite.'),
  timeout: duration.optional().describe('The longest that one command or request may take. By default, 5m.'),
  prepare: script.optional().describe('Runs before each command, or each round of requests. Not timed.'),
  env: environment.optional().describe('Variables for every command. Only their names are recorded.'),
  paths: oneOrMore(text)
    .optional()
    .describe('Files, folders or globs. A pull request that changes none of them is not measured.'),
  cwd: text.optional().describe("Where commands run. By default, the config's folder."),
  profiler: z
    .union([profilerName, ownProfiler])
    .optional()
    .describe('What takes the profiles: auto (the default), node, perf, py-spy, jfr, none, or {file: PATH}.'),
};

const gates = z.record(
  z.string(),
  parsed('a percentage, such as 5%', (input) => (input === OFF ? OFF : parsePercentage(input))).nullable(),
);

/** The keys of every benchmark, whatever its kind. */
export const commonKeys = {
  gate: gates.optional().describe('What to compare, each with its threshold, null or off, as in {latency.p90: 10%}.'),
  limits: oneOrMore(text).optional().describe('Fixed bounds, such as `latency.p95 < 200ms`.'),
  formerly: z
    .union([oneOrMore(text), z.record(text, oneOrMore(text))])
    .optional()
    .describe(
      "Its former name, or several from the newest, so that it keeps its history; for another tool's results, `{NEW: OLD}`.",
    ),
  ...settings,
  threshold: z
    .union([percentage, z.record(text, percentage)])
    .optional()
    .describe(
      "The smallest change that matters, by default 5%. For another tool's results, a benchmark may give one for each glob of their names.",
    ),
};

const build = mapping({
  run: script.describe('Installs and builds, into the checkout. It leaves no process running.'),
  outputs: oneOrMore(z.string().regex(/^[^/~$!]/, 'expected a path or glob in the checkout, such as dist.'))
    .optional()
    .describe(
      'The files, folders or globs that the build cache keeps, relative to cwd. By default, all that "run" makes.',
    ),
});

const launchKeys = {
  build: z
    .union([script.transform((run): z.output<typeof build> => ({ run })), build])
    .optional()
    .describe('Runs before "setup", unless the build cache has its outputs. A script, or {run, outputs}.'),
  setup: script
    .optional()
    .describe('Runs once for each checkout, untimed. Its background processes run until the end.'),
  teardown: script.optional().describe('Runs at the end, also after a failure or an interrupt, for at most a minute.'),
  services: services
    .optional()
    .describe('What the server needs, such as a database, by name. They start in this order for each side.'),
  server: server.optional().describe('The server that the benchmarks use.'),
};

const variant = mapping({
  ref: text.optional().describe('A branch, tag or commit to measure, instead of the working tree.'),
  env: environment.optional().describe('Variables that are added to `env`, or replace its own.'),
  ...launchKeys,
});

const topKeys = {
  suite: text.optional().describe('The name under which runs are stored and compared. By default, "default".'),
  ...launchKeys,
  shared: oneOrMore(text)
    .optional()
    .describe('The databases that both sides share on purpose, each by its variable, name or address.'),
  rounds: wholeNumber(1, 1000)
    .optional()
    .describe('How many times the server is launched and measured. By default 1, or as many as a comparison needs.'),
  ...settings,
  variants: named(variant.nullable())
    .optional()
    .describe('What `pacenote versus` ranks, by name. The first is the reference.'),
};

/** Of another commit's config, only this is read, so a fault in its other keys does no harm. */
export const launchSchema = z.object({
  ...launchKeys,
  env: settings.env,
  cwd: settings.cwd,
  benchmarks: named(z.object({ env: settings.env })),
});

export type Entry<Keys extends z.ZodRawShape> = z.output<z.ZodObject<Keys>>;
export type BenchmarkEntry = Entry<typeof commonKeys> & Record<string, unknown>;
export type ConfigFile = Entry<typeof topKeys> & { benchmarks: Record<string, BenchmarkEntry> };
export type LaunchFile = z.output<typeof launchSchema>;
export type VariantEntry = z.output<typeof variant>;
export type ServerEntry = z.output<typeof server>;
export type ServiceEntry = z.output<typeof service>;

export function configSchemaFor(kinds: readonly { keys: z.ZodRawShape }[]): z.ZodType<ConfigFile> {
  const kindKeys: Record<never, never> = Object.assign({}, ...kinds.map(({ keys }) => keys));
  const benchmarks = named(mapping({ ...kindKeys, ...commonKeys }));
  return mapping({ ...topKeys, benchmarks: benchmarks.describe('What to measure, by name.') });
}
