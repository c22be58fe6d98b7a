// A series with paired ratios. The ratios are searched first, and then the stored values for what those left over.
import { groupBy } from '../model/group-by.ts';
import { medianOf, runningSums } from '../stats/summary.ts';
import { findChainMoves, findLinkJumps, type Link } from '../stats/trend/chain.ts';
import { findJumps, LONGEST_JUMP } from '../stats/trend/jump.ts';
import { findMoves, lastStepOf, type Move, type Search, totalsOf } from '../stats/trend/moves.ts';
import { pointsOf, weighed } from '../stats/trend/weigh.ts';
import { type TrendSeries, testbedAt } from './collect.ts';
import { chainOf } from './links.ts';
import { chooseJump } from './series-changes.ts';

/** Its moves are on the log scale of its chain. */
export interface ChainedSeries extends Search {
  series: TrendSeries;
}

/** The points of each CPU model, the commonest model first. Values are compared only within one. */
function modelsOf(series: TrendSeries): number[][] {
  const byModel = groupBy(series.places.keys(), (at) => testbedAt(series, at).id);
  return [...byModel.values()].sort((a, b) => b.length - a.length);
}

/** From the points of one model to those of the series. */
function placed(move: Move, points: number[]): Move {
  const at = (index: number): number => points[index] ?? 0;
  const start = move.kind === 'step' ? at(move.end) - 1 : at(move.start);
  return { ...move, start, end: at(move.end), surelyBefore: at(move.surelyBefore), surelyAfter: at(move.surelyAfter) };
}

/** A step may be the sum of several links. It then lies at one of them, and the others must not count again. */
function gathered(links: Link[], moves: Move[]): Link[] {
  const steps = moves.filter(({ kind }) => kind === 'step');
  const sizes = new Map([
    ...steps.flatMap(pointsOf).map((at) => [at, 0] as const),
    ...steps.map(({ end, size }) => [end, size] as const),
  ]);
  return links.map((link) => ({ ...link, size: sizes.get(link.at) ?? link.size }));
}

/** What the moves leave of each link. */
function remainders(links: Link[], moves: Move[], points: number): Link[] {
  const totals = totalsOf(moves, points);
  return links.map((link) => ({ ...link, size: link.size - (totals[link.at] ?? 0) + (totals[link.at - 1] ?? 0) }));
}

/** The values may correct the size of a step that the ratios found. A drift that they found is not counted twice. */
function withMove(moves: Move[], move: Move): Move[] {
  const alike = moves.filter(({ kind }) => kind === move.kind);
  if (move.kind === 'drift') {
    const known = pointsOf(move).filter((at) => alike.some(({ start, end }) => at > start && at <= end));
    return known.length > (move.end - move.start) / 2 ? moves : [...moves, move];
  }
  const same = alike.find(({ end }) => end === move.end);
  if (!same) return [...moves, move];
  const corrected = { ...same, size: same.size + move.size, low: same.size + move.low, high: same.size + move.high };
  return moves.map((one) => (one === same ? corrected : one));
}

/** The links, with the moves at their weighed sizes. Where no link is, the values scatter around that line. */
function chainedLogs(logs: number[], models: number[][], links: Link[], moves: Move[]): Float64Array {
  const scatter = new Float64Array(logs.length);
  const steps = new Set(moves.filter(({ kind }) => kind === 'step').map(({ end }) => end));
  for (const { at, size } of remainders(links, moves, logs.length)) if (!steps.has(at)) scatter[at] = size;
  const wander = runningSums(scatter);
  const chained = totalsOf(moves, logs.length).map((total, at) => total + (wander[at + 1] ?? 0));
  const linked = new Set(links.flatMap(({ at }) => [at - 1, at]));
  for (const points of models) {
    const loose = points.filter((at) => !linked.has(at));
    const height = medianOf(loose.map((at) => (logs[at] ?? 0) - (chained[at] ?? 0)));
    for (const at of loose) chained[at] = (logs[at] ?? 0) - height;
  }
  return chained.map((log) => log - (chained[0] ?? 0));
}

/** Nothing when the series has no ratio that can be chained. */
export function chainSeries(series: TrendSeries): ChainedSeries | undefined {
  if (series.ratios.length === 0 || series.exact || series.columns.value.some((value) => value <= 0)) return undefined;
  const { links: stored, joined } = chainOf(series);
  if (stored.length === 0) return undefined;
  const logs = series.columns.value.map(Math.log);
  const models = modelsOf(series);
  let moves = findChainMoves(stored).map((move): Move => ({ ...move, level: 0 }));
  const links = gathered(stored, moves);

  const spareLinks = (): Link[] => remainders(links, moves, logs.length);
  function spareValues(points: number[]): Float64Array {
    const totals = totalsOf(moves, logs.length);
    return Float64Array.from(points, (at) => (logs[at] ?? 0) - (totals[at] ?? 0));
  }
  function weigh(move: Move, points: number[]): Move | undefined {
    const covering = spareLinks().filter(({ at }) => joined.has(at));
    return weighed(placed(move, points), new Map(covering.map((link) => [link.at, link])));
  }

  for (const points of models) {
    const kept = findMoves(spareValues(points)).flatMap((move) => weigh(move, points) ?? []);
    moves = kept.reduce(withMove, moves);
  }
  const settled = Math.max(lastStepOf(moves), logs.length - 1 - LONGEST_JUMP);
  const newest = models.find((points) => points.at(-1) === logs.length - 1) ?? [];
  const jumps = [
    ...findJumps(spareValues(newest), 0).flatMap((move) => weigh(move, newest) ?? []),
    ...findLinkJumps(
      spareLinks().filter(({ at }) => at > settled),
      links,
    ),
  ].filter(({ end, size }) => end > settled && Math.abs(Math.expm1(size)) >= series.threshold);
  const jump = chooseJump(jumps, series.better);
  const chained = chainedLogs(logs, models, links, jump ? [...moves, jump] : moves);
  const levelled = (move: Move): Move => ({ ...move, level: chained[move.start] ?? 0 });
  return {
    series: { ...series, chain: Array.from(chained, Math.exp) },
    moves: moves.map(levelled).sort((a, b) => a.end - b.end),
    jump: jump && levelled(jump),
  };
}
