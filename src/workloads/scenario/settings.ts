import * as z from 'zod';
import { commonKeys, type Entry } from '../../config/schema.ts';
import { duration, mapping, oneOrMore, parsed, percentage, quotable, text, trueOrFalse } from '../../config/values.ts';
import type { MetricDefinitions } from '../../model/metrics.ts';
import type { RequestPlan } from '../http/request-plan.ts';
import {
  HTTP_METRICS,
  type HttpRequest,
  requestSchema,
  SENDING_KEYS,
  type SendingBenchmark,
} from '../http/settings.ts';
import type { DataTable } from '../template/data-file.ts';
import type { Inputs } from '../template/input-file.ts';
import { type JsonPath, parseJsonPath } from '../template/json-path.ts';

/** Where in a response a value is found. */
export type Source = { written: string } & ({ header: string } | { path: JsonPath });

const source = parsed('json.PATH or header.NAME, such as json.orders[0].id', (written): Source | undefined => {
  const header = /^header\.(\S+)$/.exec(written)?.[1];
  if (header) return { written, header: header.toLowerCase() };
  const path = /^json(?=[.[]|$)/.test(written) ? parseJsonPath(written.slice('json'.length)) : undefined;
  return path && { written, path };
});

const step = mapping({
  http: requestSchema.describe('A path, a URL or a whole request.'),
  once: trueOrFalse.optional().describe('Runs the step once for each virtual user, untimed.'),
  save: z
    .record(z.string().regex(/^[A-Za-z_][\w-]*$/, 'expected a name of letters, digits, "_" and "-".'), source)
    .optional()
    .describe('Values for later steps, each from json.PATH or header.NAME.'),
  think: z
    .union([duration, z.array(duration).length(2, 'expected the shortest and the longest pause, such as [1s, 3s].')])
    .optional()
    .describe('An untimed pause after the step, such as 500ms, or a range such as [1s, 3s].'),
  weight: quotable(z.number().positive('expected a weight above 0.'))
    .optional()
    .describe('Each pass runs one of the neighbouring steps with weights, in proportion to them.'),
  formerly: oneOrMore(text).optional().describe("The step's former name, so that it keeps its history."),
  gate: commonKeys.gate,
  limits: commonKeys.limits,
  threshold: percentage.optional().describe("The step's threshold, by default the benchmark's."),
});

export const SCENARIO_KEYS = {
  steps: z.record(text, step).optional().describe('The requests of one pass through a scenario, in order.'),
  ...SENDING_KEYS,
};

export type ScenarioEntry = Entry<typeof SCENARIO_KEYS>;
export type StepEntry = z.output<typeof step>;

export interface Step {
  name: string;
  request: HttpRequest;
  isOnce: boolean;
  saves: [name: string, source: Source][];
  /** In seconds. */
  think?: [least: number, most: number];
  weight?: number;
}

export interface ScenarioBenchmark extends SendingBenchmark {
  steps: Step[];
  inputs: Inputs<{ plans: Map<Step, RequestPlan>; table?: DataTable }>;
}

const { latency, checks, ttfb, connect, bytes_sent, bytes_received } = HTTP_METRICS;

export const PASS_METRICS = {
  latency,
  throughput: { unit: 'passes/s', better: 'higher' },
  checks,
  connect,
  bytes_sent,
  bytes_received,
  dropped: { unit: 'passes', better: 'lower' },
} as const satisfies MetricDefinitions;

export const STEP_METRICS = { latency, checks, ttfb, bytes_sent, bytes_received } as const satisfies MetricDefinitions;
