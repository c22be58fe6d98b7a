import type { MetricDefinition } from './run.ts';
import { RATIO } from './units.ts';

type Definitions = Record<string, Omit<MetricDefinition, 'name'>>;

export const COMMAND_METRICS = {
  latency: { unit: 's', better: 'lower' },
} as const satisfies Definitions;

export const HTTP_METRICS = {
  latency: { unit: 's', better: 'lower' },
  throughput: { unit: 'req/s', better: 'higher' },
  checks: { unit: RATIO, better: 'higher' },
  ttfb: { unit: 's', better: 'lower' },
  connect: { unit: 's', better: 'lower' },
  send: { unit: 's', better: 'lower' },
  bytes_sent: { unit: 'B', better: 'lower' },
  bytes_received: { unit: 'B', better: 'lower' },
} as const satisfies Definitions;

export type { Definitions as MetricDefinitions };
