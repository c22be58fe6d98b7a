import type { MetricDefinition } from './run.ts';
import { RATIO } from './units.ts';

type Definitions = Record<string, Omit<MetricDefinition, 'name'>>;

export const COMMAND_METRICS = {
  latency: { unit: 's', better: 'lower' },
  user_time: { unit: 's', better: 'lower' },
  system_time: { unit: 's', better: 'lower' },
  peak_memory: { unit: 'B', better: 'lower' },
} as const satisfies Definitions;

/** Of a server that Pacenote launched, beside any benchmark that uses it. The times are for one request. */
export const SERVER_METRICS = {
  server_user_time: COMMAND_METRICS.user_time,
  server_system_time: COMMAND_METRICS.system_time,
  server_peak_memory: COMMAND_METRICS.peak_memory,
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
  dropped: { unit: 'req', better: 'lower' },
} as const satisfies Definitions;

/** More tokens for the same requests are more to pay for and to wait for. */
const TOKENS = { unit: 'tokens', better: 'lower' } as const;
const TOKEN_RATE = { unit: 'tokens/s', better: 'higher' } as const;

export const LLM_METRICS = {
  latency: { unit: 's', better: 'lower' },
  ttft: { unit: 's', better: 'lower' },
  tpot: { unit: 's', better: 'lower' },
  itl: { unit: 's', better: 'lower' },
  prompt_tokens: TOKENS,
  output_tokens: TOKENS,
  prefill_rate: TOKEN_RATE,
  decode_rate: TOKEN_RATE,
  server_prefill_rate: TOKEN_RATE,
  server_decode_rate: TOKEN_RATE,
  throughput: HTTP_METRICS.throughput,
  goodput: HTTP_METRICS.throughput,
  output_throughput: TOKEN_RATE,
  total_throughput: TOKEN_RATE,
  total_prompt_tokens: TOKENS,
  total_output_tokens: TOKENS,
  total_tokens: TOKENS,
  events: { unit: 'events', better: 'lower' },
  bytes: { unit: 'B', better: 'lower' },
  succeeded: { unit: RATIO, better: 'higher' },
  stopped: { unit: RATIO, better: 'higher' },
  truncated: { unit: RATIO, better: 'lower' },
  dropped: HTTP_METRICS.dropped,
} as const satisfies Definitions;

export const COHORT_METRICS = {
  ...LLM_METRICS,
  jobs_per_hour: { unit: 'jobs', better: 'higher' },
} as const satisfies Definitions;

export type { Definitions as MetricDefinitions };
