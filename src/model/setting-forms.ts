// The forms of the values that a config key, a flag and a library option share.
import { MOST_ITERATIONS } from './run.ts';
import { parseDuration } from './units.ts';

/** Node's timers overflow a little past this. */
const LONGEST_SECONDS = 24 * 24 * 3600;

export const SPAN_FORM = 'a duration with its unit, such as 500ms, 30s or 2m';
export const WARMUP_FORM: string = `a whole number from 0 to ${MOST_ITERATIONS.toLocaleString('en-US')}, or ${SPAN_FORM}`;

/** Iterations, or a time. */
export type Warmup = number | { seconds: number };

/** A time that can be waited for, in seconds. */
export function parseSpan(text: string): number | undefined {
  const seconds = parseDuration(text);
  return seconds && seconds <= LONGEST_SECONDS ? seconds : undefined;
}

export function parsePlainNumber(text: string): number | undefined {
  return /^\s*\d+(\.\d+)?\s*$/.test(text) ? Number(text) : undefined;
}

export function parseCount(text: string, least: number, most: number = MOST_ITERATIONS): number | undefined {
  const count = parsePlainNumber(text) ?? Number.NaN;
  return Number.isInteger(count) && count >= least && count <= most ? count : undefined;
}

export function parseWarmup(text: string): Warmup | undefined {
  const seconds = parseSpan(text);
  return seconds === undefined ? parseCount(text, 0) : { seconds };
}
