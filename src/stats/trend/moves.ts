import { runningSums } from '../summary.ts';
import type { Drift } from './drifts.ts';
import { findLevels } from './levels.ts';
import { type Locator, locatorOf, sidesOf } from './locate.ts';
import { INTERVAL_SCORE, type Shift, shiftBetween } from './shift.ts';

/** The chance that a flat series ever shows a change, though it is searched again after each commit. */
export const TREND_ERROR_RATE = 0.01;
/** Choosing a ramp's two ends adds to the error of its size. */
const FREE_ENDS = 1.25;

/** A step or a slow drift. In a step, `start` and `end` are neighbours. */
export interface Move extends Shift {
  kind: 'step' | 'drift';
  /** The last point at the old level, and the first at the new one. */
  start: number;
  end: number;
  /** The same, as far apart as the noise leaves possible. */
  surelyBefore: number;
  surelyAfter: number;
}

/** All that a series shows. */
export interface Search {
  /** Oldest first. */
  moves: Move[];
  /** In the newest points, and too new to be a step. */
  jump?: Move;
}

/** A step whose place is certain. */
export function stepTo(end: number, shift: Shift): Move {
  return { kind: 'step', start: end - 1, end, surelyBefore: end - 1, surelyAfter: end, ...shift };
}

export function lastStepOf(moves: Move[]): number {
  return Math.max(0, ...moves.filter(({ kind }) => kind === 'step').map(({ end }) => end));
}

/** How far the moves have taken the level at each point. */
export function totalsOf(moves: Move[], points: number): Float64Array {
  const rises = new Float64Array(points);
  for (const { start, end, size } of moves)
    for (let at = start + 1; at <= end; at++) rises[at] = (rises[at] ?? 0) + size / (end - start);
  return runningSums(rises).subarray(1);
}

export function excludesZero({ low, high }: Pick<Shift, 'low' | 'high'>): boolean {
  return low > 0 || high < 0;
}

function driftMove({ start, end, level, size, error }: Drift): Move {
  const reach = FREE_ENDS * INTERVAL_SCORE * error;
  const span = { start, end, surelyBefore: start, surelyAfter: end };
  return { kind: 'drift', ...span, level, size, low: size - reach, high: size + reach };
}

function stepAt(values: Float64Array, [from = 0, at = 0, to = 0]: number[], inflation: number, locate: Locator): Move {
  const { earliest, latest } = locate(from, at, to);
  return {
    kind: 'step',
    start: at - 1,
    end: at,
    surelyBefore: Math.min(earliest, at) - 1,
    surelyAfter: Math.max(latest, at),
    ...shiftBetween(sidesOf(values, from, at, to), inflation),
  };
}

/** Every step and drift that the noise cannot explain, however small, oldest first. */
export function findMoves(values: Float64Array, errorRate: number = TREND_ERROR_RATE): Move[] {
  const locate = locatorOf(values);
  const { edges, drifts, inflation } = findLevels(values, errorRate, locate);
  const moves = drifts.map(driftMove);
  for (let step = 1; step < edges.length - 1; step++) {
    if (drifts.some(({ first, last }) => step >= first && step <= last)) continue;
    moves.push(stepAt(values, edges.slice(step - 1, step + 2), inflation, locate));
  }
  return moves.filter(excludesZero).sort((a, b) => a.end - b.end);
}
