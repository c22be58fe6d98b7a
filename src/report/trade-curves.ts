// Tokens a second for one user against tokens a second in all, over the loads of a sweep.
import { formatValue } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import type { Result } from './results.ts';
import { curveNameOf, LOAD_IN_NAME } from './sweep-names.ts';
import { hasProvedChange, type TokenRate, type TokenRates, tokenRatesOf } from './token-rates.ts';

export const SIDES = ['base', 'head'] as const;
export type Side = (typeof SIDES)[number];

export interface CurveLoad extends TokenRates {
  /** Such as `concurrency=4`. */
  load: string;
}

export interface TradeCurves {
  name: string;
  /** From the lightest. */
  loads: CurveLoad[];
}

export interface Point {
  oneUser: number;
  inAll: number;
}

export function pointOf({ oneUser, inAll }: TokenRates, side: Side): Point {
  return { oneUser: oneUser[side], inAll: inAll[side] };
}

/** By concurrency, and then by rate. */
function lighterFirst(a: CurveLoad, b: CurveLoad): number {
  const numbers = ({ load }: CurveLoad): number[] => load.split('/').map((setting) => Number(setting.split('=')[1]));
  return numbers(a).reduce((order, value, at) => order || value - (numbers(b)[at] ?? 0), 0);
}

/** For each sweep that both sides ran at several loads. Each combination of lengths has its own. */
export function tradeCurvesOf(results: Result[]): TradeCurves[] {
  const loads = results.flatMap((result) => {
    const { name } = result.benchmark;
    const [, load] = LOAD_IN_NAME.exec(name) ?? [];
    const rates = load && tokenRatesOf(result);
    return rates ? { ...rates, load, name: curveNameOf(name) } : [];
  });
  return [...groupBy(loads, ({ name }) => name)]
    .filter(([, { length }]) => length > 1)
    .map(([name, own]) => ({ name, loads: own.sort(lighterFirst) }));
}

/** The most in all that a curve gives while one user gets at least `speed`. It is straight between its points. */
function mostInAll(curve: Point[], speed: number): number {
  const reached = curve.flatMap((point, at) => {
    if (point.oneUser >= speed) return point.inAll;
    const faster = [curve[at - 1], curve[at + 1]].filter((other): other is Point => (other?.oneUser ?? 0) >= speed);
    return faster.map(
      (other) =>
        point.inAll + ((other.inAll - point.inAll) * (speed - point.oneUser)) / (other.oneUser - point.oneUser),
    );
  });
  return Math.max(0, ...reached);
}

/** By what factor a rate may be off, or differ without mattering. */
function marginOf({ gate }: TokenRate): number {
  if (!gate?.change) return Number.POSITIVE_INFINITY;
  const { low, high } = gate.change;
  return Math.max(1 + (gate.threshold ?? 0), Math.sqrt((1 + high) / Math.max(1 + low, 0)));
}

/** Whether the other side's whole curve stays below this side's point, even with both margins in its favour. */
function isAhead(load: CurveLoad, side: Side, other: Point[]): boolean {
  const { oneUser, inAll } = pointOf(load, side);
  const reached = mostInAll(other, oneUser / marginOf(load.oneUser));
  return hasProvedChange(load) && reached < inAll / marginOf(load.inAll);
}

function rate(value: number): string {
  return formatValue(value, '');
}

function leadText(load: CurveLoad, side: Side, otherSide: Side, other: Point[]): string {
  const { oneUser, inAll } = pointOf(load, side);
  const reached = mostInAll(other, oneUser);
  const rival =
    reached > 0
      ? `the ${otherSide} gives at most ${rate(reached)} in all at that speed`
      : `the ${otherSide} gives one user at most ${rate(Math.max(...other.map((point) => point.oneUser)))}`;
  return `At ${load.load} it gives one user ${rate(oneUser)} tokens/s and ${rate(inAll)} in all, while ${rival}.`;
}

function loadsText(loads: CurveLoad[]): string {
  return new Intl.ListFormat('en').format(loads.map(({ load }) => load));
}

/** Which curve is better where, with the figures of each side's heaviest such load. */
export function betterWhere({ loads }: TradeCurves): string[] {
  if (loads.some(({ oneUser, inAll }) => !oneUser.gate || !inAll.gate))
    return ['To learn which curve is better where, gate both tpot and output_throughput.'];
  const leads = SIDES.toReversed().flatMap((side) => {
    const otherSide = side === 'head' ? 'base' : 'head';
    const other = loads.map((load) => pointOf(load, otherSide));
    const ahead = loads.filter((load) => isAhead(load, side, other));
    const heaviest = ahead.at(-1);
    return heaviest ? { side, ahead, figures: leadText(heaviest, side, otherSide, other) } : [];
  });
  const [first, second] = leads;
  if (!first) return ['Neither curve is clearly better anywhere.'];
  return [
    ...leads.map(({ side, ahead, figures }) => `The ${side}'s curve is better at ${loadsText(ahead)}. ${figures}`),
    ...(second ? [] : [`The ${first.side === 'head' ? 'base' : 'head'}'s curve is nowhere clearly better.`]),
  ];
}
