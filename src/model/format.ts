import { RATIO } from './units.ts';

type Scale = readonly (readonly [size: number, name: string])[];

const TIME: Scale = [
  [1, 's'],
  [1e-3, 'ms'],
  [1e-6, 'µs'],
  [1e-9, 'ns'],
];
const SIZE: Scale = [
  [1e12, 'TB'],
  [1e9, 'GB'],
  [1e6, 'MB'],
  [1e3, 'kB'],
  [1, 'B'],
];

/** A whole number with commas. The first use of a locale takes 15 ms, which a number below 1,000 can do without. */
function grouped(whole: number): string {
  return Math.abs(whole) < 1000 ? String(whole) : whole.toLocaleString('en-US');
}

function threeDigits(value: number): string {
  if (Math.abs(value) >= 99.95 || Number.isInteger(value)) return grouped(Math.round(value));
  return value.toPrecision(3);
}

function onScale(value: number, scale: Scale, baseUnit: string): string {
  if (value === 0) return `0 ${baseUnit}`;
  const rounded = Math.abs(Number(value.toPrecision(3)));
  const [size, name] = scale.find(([step]) => rounded >= step) ?? scale.at(-1) ?? [1, baseUnit];
  return `${threeDigits(Number((value / size).toPrecision(12)))} ${name}`;
}

/** The significant digits that `formatValue` shows. It shows more only to keep a number's whole part. */
export function digitsShown(unit: string): number {
  return unit === RATIO ? 5 : 3;
}

/**
 * A normalised value in the unit that suits its size: `41.2 ms`, `1.50 MB`, `99.5%`. Give it the value unrounded, as
 * rounding twice turns 141.487 into 142, and a count of 123,465 into 123,500.
 */
export function formatValue(value: number, unit: string): string {
  if (unit === 's') return onScale(value, TIME, 's');
  if (unit === 'B') return onScale(value, SIZE, 'B');
  if (unit === 'B/s') return `${onScale(value, SIZE, 'B')}/s`;
  if (unit === '/s') return `${threeDigits(value)}/s`;
  if (unit === RATIO) return `${Number((value * 100).toPrecision(digitsShown(unit)))}%`;
  return `${threeDigits(value)} ${unit}`.trimEnd();
}

export function signed(value: number, unit: string): string {
  return `${value < 0 ? '-' : '+'}${formatValue(Math.abs(value), unit)}`;
}

/** A fraction as a percentage with a fitting number of digits: `41%`, `3.2%`. */
export function formatPercent(fraction: number): string {
  const percent = Math.abs(fraction) * 100;
  return `${percent >= 9.95 ? grouped(Math.round(percent)) : Number(percent.toFixed(1))}%`;
}

export function formatSignedPercent(fraction: number): string {
  const size = formatPercent(fraction);
  if (size === '0%') return size;
  return `${fraction < 0 ? '-' : '+'}${size}`;
}

/** For a change that has no error, and so must not read as none however small it is: `+0.02%`. */
export function formatExactPercent(fraction: number): string {
  const usual = formatSignedPercent(fraction);
  if (usual !== '0%' || fraction === 0) return usual;
  return fraction.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 1, signDisplay: 'always' });
}

/** A span of waiting, roughly: `0.4 s`, `45 s`, `3 min`. */
export function formatSpan(seconds: number): string {
  if (seconds < 0.1) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  if (seconds < 120) return `${Math.round(seconds)} s`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
