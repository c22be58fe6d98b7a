export interface Quantity {
  value: number;
  unit: string;
}

const SECONDS: Record<string, number> = {
  ps: 1e-12,
  ns: 1e-9,
  us: 1e-6,
  µs: 1e-6,
  μs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  min: 60,
  h: 3600,
  hr: 3600,
  day: 86_400,
};

const BYTES: Record<string, number> = {
  B: 1,
  kB: 1e3,
  KB: 1e3,
  MB: 1e6,
  GB: 1e9,
  TB: 1e12,
  KiB: 2 ** 10,
  MiB: 2 ** 20,
  GiB: 2 ** 30,
  TiB: 2 ** 40,
};

/** The unit of a share, from 0 to 1. */
export const RATIO = 'ratio';

/** Units as tools and people spell them out, in lower case and in the singular. */
const SPELLINGS: Record<string, string> = {
  picosecond: 'ps',
  nanosecond: 'ns',
  nsec: 'ns',
  microsecond: 'us',
  usec: 'us',
  µsec: 'us',
  μsec: 'us',
  millisecond: 'ms',
  msec: 'ms',
  second: 's',
  sec: 's',
  minute: 'min',
  min: 'min',
  hour: 'h',
  byte: 'B',
  kilobyte: 'kB',
  megabyte: 'MB',
  gigabyte: 'GB',
  terabyte: 'TB',
  percent: '%',
};

function lookUp<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function symbolOf(unit: string): string {
  return lookUp(SPELLINGS, unit.toLowerCase().replace(/s$/, '')) ?? unit;
}

function secondsPer(unit: string): number | undefined {
  return lookUp(SECONDS, symbolOf(unit));
}

function bytesPer(unit: string): number | undefined {
  return lookUp(BYTES, symbolOf(unit));
}

/** Multiplies without the binary noise that would make 5120 ns differ from 5.12 µs. */
export function scaled(value: number, factor: number): number {
  return factor === 1 ? value : Number((value * factor).toPrecision(15));
}

/** Times become `s`, sizes `B`, percentages `ratio`, and rates per second. Other units stay as they are. */
export function normalise(value: number, unit: string): Quantity {
  if (symbolOf(unit) === '%') return { value: scaled(value, 0.01), unit: RATIO };
  const seconds = secondsPer(unit);
  if (seconds) return { value: scaled(value, seconds), unit: 's' };
  const bytes = bytesPer(unit);
  if (bytes) return { value: scaled(value, bytes), unit: 'B' };
  const slash = unit.lastIndexOf('/');
  const period = slash < 0 ? undefined : secondsPer(unit.slice(slash + 1));
  if (!period) return { value, unit };
  const counted = unit.slice(0, slash);
  const size = bytesPer(counted);
  return { value: scaled(value, (size ?? 1) / period), unit: `${size ? 'B' : counted}/s` };
}

/** Reads `200ms`, `1.5 MB`, `80%`, `200/s` or a bare number. */
export function parseQuantity(text: string): Quantity | undefined {
  const [, number, unit = ''] =
    /^(-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([\p{L}%/][\p{L}/_-]*)?$/iu.exec(text.trim()) ?? [];
  return number !== undefined && Number.isFinite(Number(number)) ? normalise(Number(number), unit) : undefined;
}

/** Reads `500ms`, `2m` or `1m30s` as seconds. A bare number is refused, as its unit would be a guess. */
export function parseDuration(text: string): number | undefined {
  const parts = text
    .trim()
    .split(/(?<=\p{L})\s*(?=\d)/u)
    .map(parseQuantity);
  let total = 0;
  for (const part of parts) {
    if (part?.unit !== 's' || part.value < 0) return undefined;
    total += part.value;
  }
  return total;
}

/** Reads `5%` as 0.05. */
export function parsePercentage(text: string): number | undefined {
  const quantity = parseQuantity(text);
  return quantity?.unit === RATIO && quantity.value >= 0 ? quantity.value : undefined;
}

/** Whether a bound that a user wrote can be held against a metric in `unit`. */
export function unitFits(bound: Quantity, unit: string): boolean {
  // `latency < 200` could mean seconds or milliseconds, and `checks > 99` a share or a percentage.
  if (bound.unit === '') return unit === RATIO ? bound.value <= 1 : unit !== 's';
  const countsPerSecond = (name: string): boolean => name.endsWith('/s') && name !== 'B/s';
  return bound.unit === unit || (countsPerSecond(bound.unit) && countsPerSecond(unit));
}

/** Whether values of this unit say how fast something is. */
export function isTimeOrRate(unit: string): boolean {
  return unit === 's' || unit.endsWith('/s');
}
