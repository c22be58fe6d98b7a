export interface PrometheusSample {
  name: string;
  /** With their braces, or empty. */
  labels: string;
  /** A histogram's or a summary's sample is its sum or its count. */
  type: 'counter' | 'gauge' | 'histogram' | 'untyped';
  value: number;
}

type SampleTypes = Record<string, PrometheusSample['type'] | 'left out'>;

const OF_HISTOGRAM: SampleTypes = { '': 'left out', _bucket: 'left out', _sum: 'histogram', _count: 'histogram' };

/** For each declared type, the endings that its samples add to the declared name. */
const FAMILIES = new Map<string, SampleTypes>([
  ['counter', { '': 'counter', _total: 'counter' }],
  ['gauge', { '': 'gauge' }],
  ['stateset', { '': 'gauge' }],
  ['info', { '': 'gauge', _info: 'gauge' }],
  ['histogram', OF_HISTOGRAM],
  ['summary', OF_HISTOGRAM],
  ['gaugehistogram', { _bucket: 'left out', _gsum: 'gauge', _gcount: 'gauge' }],
]);

const DECLARATION = /^[ \t]*#[ \t]*TYPE[ \t]+(\S+)[ \t]+(\w+)/gm;
/** The labels end at the first brace outside quotes. A timestamp, and an exemplar with braces of its own, may follow. */
const SAMPLE = /^[ \t]*([A-Za-z_:][\w:]*)(?:[ \t]*(\{(?:[^"}\n]|"(?:[^"\\\n]|\\.)*")*\})[ \t]*|[ \t]+)(\S+)/gm;
/** In seconds since 1970. */
const YEAR_2001 = 1e9;

function sampleTypesIn(text: string): Map<string, SampleTypes[string]> {
  const types = new Map<string, SampleTypes[string]>();
  for (const [, name = '', declared = ''] of text.matchAll(DECLARATION)) {
    for (const [ending, type] of Object.entries(FAMILIES.get(declared) ?? {})) {
      // A name's own declaration wins over that of a shorter name.
      if (ending === '' || !types.has(name + ending)) types.set(name + ending, type);
    }
  }
  return types;
}

/** Clients add the moment at which a counter or a histogram was made. Another series may just be named that way. */
function isCreationTime(name: string, value: number, types: Map<string, unknown>): boolean {
  if (!name.endsWith('_created') || value < YEAR_2001 || types.get(name) === 'counter') return false;
  return ['_total', '_count'].some((ending) => types.has(name.replace(/_created$/, ending)));
}

/** Reads Prometheus's text format and OpenMetrics. Buckets, quantiles and times of creation are left out. */
export function readPrometheus(page: string): PrometheusSample[] {
  const text = page.trimStart();
  const types = sampleTypesIn(text);
  const samples: PrometheusSample[] = [];
  for (const [, name = '', labels = '', number] of text.matchAll(SAMPLE)) {
    const [type, value] = [types.get(name) ?? 'untyped', Number(number)];
    if (type !== 'left out' && Number.isFinite(value) && !isCreationTime(name, value, types))
      samples.push({ name, labels, type, value });
  }
  return samples;
}
