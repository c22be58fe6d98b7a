import type { Change } from '../model/report.ts';
import type { Direction } from '../model/run.ts';
import { bisectCommand, DEFAULT_RECENT_COMMITS, type TrendChange } from '../model/trend.ts';
import { thinned } from '../stats/summary.ts';
import { findJumps, LONGEST_JUMP } from '../stats/trend/jump.ts';
import { excludesZero, findMoves, lastStepOf, type Move, type Search, stepTo, totalsOf } from '../stats/trend/moves.ts';
import { verdictOfMove } from '../verdict/verdict.ts';
import { bisectFlags } from './bisect-flags.ts';
import { pointOf, type TrendSeries } from './collect.ts';

/** Fewer commits cannot tell two levels from two modes of noise. */
export const FEWEST_POINTS = 10;
const VALUES_EACH_SIDE = 8;
const ROUNDING = 1e-9;

/** A change, and where it lies in its series. */
export interface FoundChange {
  change: TrendChange;
  move: Move;
  series: TrendSeries;
}

type Levels = Pick<TrendChange, 'base' | 'head' | 'change'>;

/** Noise grows with the level, so positive values are judged by their logarithms. */
class Scale {
  readonly values: Float64Array;
  readonly #isLog: boolean;

  constructor(values: number[]) {
    this.#isLog = values.every((value) => value > 0);
    this.values = new Float64Array(this.#isLog ? values.map(Math.log) : values);
  }

  levels({ level, size, low, high }: Pick<Move, 'level' | 'size' | 'low' | 'high'>): Levels {
    const tidy = (value: number): number => Number(value.toPrecision(13));
    const plain = (value: number): number => tidy(this.#isLog ? Math.exp(value) : value);
    const fraction = (shift: number): number => tidy(this.#isLog ? Math.expm1(shift) : shift / Math.abs(level));
    const change: Change = { estimate: fraction(size), low: fraction(low), high: fraction(high) };
    return { base: plain(level), head: plain(level + size), change: this.#isLog || level !== 0 ? change : undefined };
  }

  passes({ level, size }: Pick<Move, 'level' | 'size'>, threshold: number): boolean {
    const { change } = this.levels({ level, size, low: size, high: size });
    return size !== 0 && (!change || Math.abs(change.estimate) >= threshold - ROUNDING);
  }
}

/** A metric without noise needs no evidence: each difference is a step. */
function exactMoves(values: Float64Array): Move[] {
  return [...values.subarray(1)].flatMap((value, start): Move[] => {
    const level = values[start] ?? 0;
    const size = value - level;
    return size === 0 ? [] : [stepTo(start + 1, { level, size, low: size, high: size })];
  });
}

/** A series shows one jump, so one for the better must not hide one for the worse. */
export function chooseJump(jumps: Move[], better: Direction): Move | undefined {
  return jumps.find(({ size }) => verdictOfMove(size > 0, better) === 'regressed') ?? jumps[0];
}

function searchValues(scale: Scale, { threshold, better }: TrendSeries): Search {
  const { values } = scale;
  const moves = values.length < FEWEST_POINTS ? [] : findMoves(values);
  const totals = totalsOf(moves, values.length);
  const jumps = findJumps(
    values.map((value, at) => value - (totals[at] ?? 0)),
    lastStepOf(moves),
  ).map((jump) => ({ ...jump, level: jump.level + (totals[jump.start] ?? 0) }));
  const passes = (jump: Move): boolean => scale.passes(jump, threshold);
  return { moves, jump: chooseJump(jumps.filter(passes), better) };
}

/** Two drifts can overlap, and would count that part twice. */
function sharedRise(earlier: Move | undefined, later: Move): number {
  if (earlier?.kind !== 'drift' || later.kind !== 'drift' || later.start >= earlier.end) return 0;
  return earlier.level + earlier.size - later.level;
}

/** Neighbouring moves as one. Their errors add in quadrature. */
function together(moves: Move[]): Move {
  const [first, last] = [moves[0], moves.at(-1)] as [Move, Move];
  const size = moves.reduce((sum, move, index) => sum + move.size - sharedRise(moves[index - 1], move), 0);
  const reach = (end: 'low' | 'high'): number => Math.hypot(...moves.map((move) => move[end] - move.size));
  const span = { end: last.end, surelyAfter: last.surelyAfter };
  return { ...first, ...span, kind: 'drift', size, low: size - reach('low'), high: size + reach('high') };
}

/** The moves that pass the threshold, and the runs of smaller ones that pass it together. */
function thatMatter(moves: Move[], passes: (move: Move) => boolean): Move[] {
  const kept: Move[] = [];
  let creep: Move[] = [];
  let net = 0;
  const endCreep = (): void => {
    if (creep.length > 1 && passes(together(creep))) kept.push(together(creep));
    [creep, net] = [[], 0];
  };
  for (const move of moves) {
    if (passes(move) || net * move.size < 0) endCreep();
    if (passes(move)) kept.push(move);
    else [creep, net] = [[...creep, move], net + move.size];
  }
  endCreep();
  return kept;
}

/** Drifts that run into each other are one. */
function joinDrifts(moves: Move[]): Move[] {
  const joined: Move[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    const continues =
      last?.kind === 'drift' && move.kind === 'drift' && move.start <= last.end && last.size * move.size > 0;
    joined.splice(joined.length - Number(continues), 1, continues ? together([last, move]) : move);
  }
  return joined;
}

/** Whether later moves undid at least half of it, and left less than the threshold. */
function cameBack(move: Move, moves: Move[], passes: (move: Move) => boolean): boolean {
  let size = move.size;
  return moves.some((later) => {
    if (later.end <= move.end) return false;
    size += later.size;
    return size / move.size <= 0 || (size / move.size <= 0.5 && !passes({ ...move, size }));
  });
}

/** Where a series stands today. */
export interface Age {
  /** The commits that it would have measured since its last one. */
  missed: number;
  recentCommits: number;
  hasEnded: boolean;
}

/** The changes, oldest first, and the unconfirmed jump. A chained series brings its own search. */
export function findChanges(
  series: TrendSeries,
  { missed, recentCommits, hasEnded }: Age,
  ofChain?: Search,
): { found: FoundChange[]; jump?: FoundChange } {
  const now = series.places.length - 1 + missed;
  const { chain, columns } = series;
  const values = chain ?? columns.value;
  const scale = new Scale(values);
  const { moves, jump }: Search =
    ofChain ?? (series.exact ? { moves: exactMoves(scale.values) } : searchValues(scale, series));
  const passes = (move: Move): boolean => scale.passes(move, series.threshold);

  function describe(move: Move): FoundChange {
    const { key, commit, date, message } = pointOf(series, move.end);
    const range = { good: pointOf(series, move.surelyBefore).commit, bad: pointOf(series, move.surelyAfter).commit };
    const around = values.slice(Math.max(0, move.start + 1 - VALUES_EACH_SIDE), move.end + VALUES_EACH_SIDE);
    // A chain has no unit, so it is scaled to the value that was measured at the change's commit.
    const measured = columns.value[move.end] ?? 0;
    const level = chain ? Math.log(measured) - move.size : move.level;
    const factor = chain ? measured / (chain[move.end] ?? 1) : 1;
    const recent = now - move.end < recentCommits;
    const change: TrendChange = {
      id: `${series.id}-${key}`,
      series: series.id,
      kind: move.kind,
      ...series.name,
      commit,
      previous: pointOf(series, move.start).commit,
      range,
      commits: move.end - move.start,
      date,
      since: pointOf(series, move.start + 1).date,
      message,
      repository: series.repository,
      ...scale.levels({ ...move, level }),
      chained: chain && true,
      threshold: series.threshold,
      verdict: verdictOfMove(move.size > 0, series.better),
      recent,
      // A series that its own suite has outlived is simply old.
      ended: (recent && hasEnded && missed < DEFAULT_RECENT_COMMITS) || undefined,
      recovered: cameBack(move, moves, passes),
      values: thinned(around, 2 * VALUES_EACH_SIDE).map((value) => value * factor),
      bisect: bisectCommand(range, bisectFlags(series)),
    };
    return { change, move, series };
  }

  const isJump = jump && passes(jump) && now - jump.end < LONGEST_JUMP && !hasEnded;
  return {
    found: joinDrifts(thatMatter(moves, passes)).filter(excludesZero).map(describe),
    jump: isJump ? describe(jump) : undefined,
  };
}
