import { digitsShown } from '../../model/format.ts';

/** Numbers as counts of half a decimal place above `origin`, each in `width` digits of base 36. */
export type Packed = [decimals: number, origin: number, width: number, codes: string];

const BASE = 36;
const MOST_DECIMALS = 100;
const FLOAT_NOISE = 1e-14;

/** Enough for the percentage between two numbers too. */
export const DIGITS_TO_COMPARE = 9;

/** Enough for each number to read as it would have read unpacked. */
export function digitsToShow(unit: string): number {
  return digitsShown(unit) + 1;
}

/**
 * A number between two whole ones goes to the middle, never to the nearer one. It then lies on the same side of every
 * boundary of a later rounding, so 141.487 cannot become 141.5 and read as 142.
 */
function inHalves(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) <= Math.abs(value) * FLOAT_NOISE ? 2 * whole : 2 * Math.floor(value) + 1;
}

/** Keeps `digits` significant digits of each number, and its tenths. NaN is an absent one. Gives nothing when all are. */
export function pack(values: number[], digits: number): Packed | undefined {
  const known = values.filter(Number.isFinite);
  if (known.length === 0) return undefined;
  const smallest = known.reduce((least, value) => Math.min(least, Math.abs(value) || least), Infinity);
  const decimals = Math.min(MOST_DECIMALS, Math.max(1, digits - 1 - Math.floor(Math.log10(smallest))));
  const halves = values.map((value) => inHalves(value * 10 ** decimals));
  const origin = Math.max(
    0,
    halves.filter(Number.isFinite).reduce((a, b) => Math.min(a, b)),
  );
  const codes = halves.map((count) => (Number.isFinite(count) ? (count - origin).toString(BASE) : ''));
  const width = codes.reduce((most, { length }) => Math.max(most, length), 1);
  return [decimals, origin, width, codes.map((code) => code.padStart(width)).join('')];
}

/** The numbers from the place `first` up to `end`, or all of them. */
export function unpack([decimals, origin, width, codes]: Packed, first = 0, end = Infinity): (number | null)[] {
  const halvesInOne = 2 * 10 ** decimals;
  return Array.from({ length: Math.min(end, codes.length / width) - first }, (_, offset) => {
    const start = (first + offset) * width;
    const count = Number.parseInt(codes.slice(start, start + width), BASE);
    return Number.isNaN(count) ? null : (origin + count) / halvesInOne;
  });
}
