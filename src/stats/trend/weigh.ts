// Weighs a move of the stored values against the ratios that cover it. Values cannot tell the code from the machine.
import { sum } from 'simple-statistics';
import type { Link } from './chain.ts';
import type { Move } from './moves.ts';
import { INTERVAL_SCORE, type Shift } from './shift.ts';

/** Ratios overrule the values when they make "no change" this many times as likely as the move. */
const DECISIVE = Math.log(5);

type Estimate = Pick<Link, 'size' | 'error'>;

function estimateOf({ size, low, high }: Omit<Shift, 'level'>): Estimate {
  return { size, error: (high - low) / 2 / INTERVAL_SCORE };
}

/** The logarithm of how much likelier the ratio is if the code made the move than if it did not change. */
function support(move: Estimate, ratio: Estimate): number {
  const spread = Math.hypot(move.error, ratio.error);
  const [fromZero, fromMove] = [ratio.size / ratio.error, (ratio.size - move.size) / spread];
  return (fromZero ** 2 - fromMove ** 2) / 2 - Math.log(spread / ratio.error);
}

/** Each counts by its precision. */
function pooled(move: Estimate, ratio: Estimate): Omit<Shift, 'level'> {
  const share = move.error ** 2 / (move.error ** 2 + ratio.error ** 2);
  const size = move.size + share * (ratio.size - move.size);
  const reach = INTERVAL_SCORE * move.error * Math.sqrt(1 - share);
  return { size, low: size - reach, high: size + reach };
}

/** The points at which the move may have arrived. */
export function pointsOf({ surelyBefore, surelyAfter }: Pick<Move, 'surelyBefore' | 'surelyAfter'>): number[] {
  return Array.from({ length: surelyAfter - surelyBefore }, (_, offset) => surelyBefore + 1 + offset);
}

function weighDrift(move: Move, links: Map<number, Link>): Move | undefined {
  const covering = pointsOf(move).flatMap((at) => links.get(at) ?? []);
  const share = covering.length / (move.surelyAfter - move.surelyBefore);
  if (share < 0.5) return move;
  const { size, error } = estimateOf(move);
  const expected = { size: share * size, error: share * error };
  const ratio = {
    size: sum(covering.map((link) => link.size)),
    error: Math.hypot(...covering.map((link) => link.error)),
  };
  return support(expected, ratio) > -DECISIVE ? move : undefined;
}

/** A step stays at its point, unless the ratios clearly prefer another in its range. */
function weighStep(move: Move, links: Map<number, Link>): Move | undefined {
  const own = estimateOf(move);
  const places = pointsOf(move)
    .sort((a, b) => Math.abs(a - move.end) - Math.abs(b - move.end))
    .map((end) => {
      const link = links.get(end);
      return { end, link, support: link ? support(own, link) : 0 };
    });
  // The more ratios lie in its range, the likelier one of them fits it by chance.
  const odds = places.reduce((total, place) => total + Math.exp(place.support), 0) / places.length;
  if (places.every(({ link }) => link) && Math.log(odds) <= -DECISIVE) return undefined;
  const least = Math.max(0, ...places.map((place) => place.support)) - DECISIVE;
  const place = places.find((one) => one.support > least);
  return place && { ...move, ...(place.link && pooled(own, place.link)), start: place.end - 1, end: place.end };
}

/** The move as both kinds of evidence show it, or nothing if the ratios rule it out. `links` are by their points. */
export function weighed(move: Move, links: Map<number, Link>): Move | undefined {
  return move.kind === 'drift' ? weighDrift(move, links) : weighStep(move, links);
}
