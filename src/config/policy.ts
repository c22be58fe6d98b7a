import { GPU_METRICS, type MetricDefinitions } from '../model/metrics.ts';
import { isCoveredBy } from '../model/policy.ts';
import { type Gate, type Limit, type Policy, STATISTICS } from '../model/run.ts';
import { suggest } from '../model/suggest.ts';
import { parseQuantity, RATIO, unitFits } from '../model/units.ts';
import { ConfigProblem, type KeyPath } from './config.ts';

type Selector = Pick<Gate, 'metric' | 'statistic'>;

const EXAMPLE_BOUNDS: Record<string, string> = {
  s: '200ms',
  B: '10MB',
  [RATIO]: '99%',
  W: '300W',
  J: '0.5J',
  MHz: '1400MHz',
};
const SERIES_ADVICE =
  'A Prometheus series needs "server.metrics" and a benchmark that sends requests. Write it like: name{label="value"}.max';

const GPU_ADVICE =
  'The GPU is read for a server with "run", or with "gpu" set to nvidia-smi or an exporter. Only "llm" has tokens.';

function adviceOn(text: string, metric: string, known: MetricDefinitions): string {
  if (Object.hasOwn(GPU_METRICS, metric)) return GPU_ADVICE;
  return /[:{]/.test(text) ? SERIES_ADVICE : suggest(metric, Object.keys(known));
}

/** Reads `latency` or `latency.p90`. `known` is absent where another tool decides which metrics exist. */
function readSelector(text: string, path: KeyPath, known: MetricDefinitions | undefined, atKey: boolean): Selector {
  // The label of a server's series may hold a dot.
  if (known && Object.hasOwn(known, text)) return { metric: text, statistic: undefined };
  const dot = text.lastIndexOf('.');
  const suffix = text.slice(dot + 1).replace(/^median$/, 'p50');
  const statistic = dot < 0 ? undefined : STATISTICS.find((name) => name === suffix);
  const metric = statistic || (known && dot >= 0) ? text.slice(0, dot) : text;
  if (known && !Object.hasOwn(known, metric)) {
    throw new ConfigProblem(path, `this benchmark has no metric "${metric}". ${adviceOn(text, metric, known)}`, atKey);
  }
  if (known && dot >= 0 && !statistic) {
    throw new ConfigProblem(path, `unknown statistic "${suffix}". Expected one of: ${STATISTICS.join(', ')}.`, atKey);
  }
  return { metric, statistic };
}

export const OFF = 'off';

export type GateEntries = Record<string, number | typeof OFF | null>;

export function readGate(key: string, path: KeyPath, known?: MetricDefinitions): Gate {
  return readSelector(key, [...path, key], known, true);
}

/** A list that only switches something off keeps the rest of the `defaults`. Any other replaces them. */
export function readGates(
  entries: GateEntries | undefined,
  defaults: Gate[] | undefined,
  path: KeyPath,
  known?: MetricDefinitions,
): Pick<Policy, 'gates' | 'off'> {
  if (!entries) return { gates: defaults };
  const [gates, off]: [Gate[], Gate[]] = [[], []];
  for (const [key, threshold] of Object.entries(entries)) {
    if (threshold === OFF) off.push(readGate(key, path, known));
    else gates.push({ ...readGate(key, path, known), threshold: threshold ?? undefined });
  }
  if (off.length === 0) return { gates };
  return { gates: gates.length > 0 ? gates : defaults?.filter((gate) => !isCoveredBy(off, gate)), off };
}

export function readLimit(text: string, path: KeyPath, known?: MetricDefinitions): Limit {
  const [left = '', operator, right = '', ...rest] = text.split(/([<>]=?)/);
  const bound = parseQuantity(right);
  if (!bound || rest.length > 0 || left.trim() === '') {
    throw new ConfigProblem(path, `cannot read the limit "${text}". Write it like: latency.p95 < 200ms`);
  }
  const selector = readSelector(left.trim(), path, known, false);
  const unit = known?.[selector.metric]?.unit;
  if (unit !== undefined && !unitFits(bound, unit)) {
    const example = EXAMPLE_BOUNDS[unit] ?? (unit.endsWith('/s') ? '100/s' : '100');
    throw new ConfigProblem(
      path,
      `"${right.trim()}" does not fit ${selector.metric}. ${unit ? 'Give the bound a unit like this' : 'Give a plain number, such as'}: ${example}`,
    );
  }
  return { ...selector, operator: operator as Limit['operator'], bound: bound.value, unit: bound.unit };
}
