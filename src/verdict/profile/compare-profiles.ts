import { mean, sum } from 'simple-statistics';
import { type AddedTime, type Finding, MOST_NAMED, type ProfiledTime } from '../../model/profile.ts';
import type { Measure } from '../../model/profile-measures.ts';
import { amountIn, type Frame, type ProfiledSides, UNATTRIBUTED } from '../../model/stacks.ts';
import { studentInterval } from '../../stats/paired.ts';
import { chargedToCallers } from './own-frames.ts';
import { type SelfTimes, selfTimes } from './self-times.ts';

/** A function is named only if it adds this share of the slowdown, and this share of all CPU time. */
const LEAST_OF_SLOWDOWN = 0.1;
const LEAST_OF_TOTAL = 0.01;
const MOST_LISTED = 20;

/** What the measurement itself found for one operation, in the profile's unit. */
export interface Timed {
  measure?: Measure;
  slowdown?: number;
  /** CPU time that the head adds in all its processes and threads, also in those that the profiler does not see. */
  addedCpu?: number;
  /** For a suite's case that was measured on one core: the slowdown as a share of the base's CPU time. */
  cpuShare?: number;
}

export interface FunctionTime extends ProfiledTime {
  frame: Frame;
  standsOut?: boolean;
}

export interface ProfileComparison {
  total: ProfiledTime;
  finding?: Finding;
  functions: FunctionTime[];
  /** The slowdown is CPU time, but the profiler saw less than half of it. */
  isUnseen?: boolean;
  /** Each function's amounts include those of the built-in functions that it calls. */
  withBuiltIns?: boolean;
  /** Whether more pairs would add little. */
  isSettled: boolean;
}

function added(base: number[], head: number[], alpha: number): AddedTime {
  return studentInterval(
    head.map((value, index) => value - (base[index] ?? 0)),
    alpha,
  );
}

function isAttributed({ frame }: SelfTimes): boolean {
  return frame.name !== UNATTRIBUTED.name;
}

/**
 * A function that was renamed, moved or split off from another is new, but its time is not. So a new function answers
 * only for what it takes beyond the time that others of its file or name have surely lost.
 */
function timeBefore(own: SelfTimes, all: SelfTimes[], risk: number): number[] {
  if (sum(own.base) > 0) return own.base;
  const shrunk = all
    .filter(({ frame }) => frame.file === own.frame.file || frame.name === own.frame.name)
    .filter(({ base, head }) => sum(head) === 0 || added(base, head, risk).high < 0);
  return own.base.map((_, pair) => sum(shrunk.map(({ base, head }) => (base[pair] ?? 0) - (head[pair] ?? 0))));
}

function withoutBase(sides: ProfiledSides): ProfileComparison {
  const functions = selfTimes(sides)
    .filter(isAttributed)
    .map(({ frame, head }) => ({ frame, base: null, head: mean(head) }))
    .sort((a, b) => b.head - a.head);
  const total = { base: null, head: mean(sides.head.map(amountIn)) };
  return { total, functions: functions.slice(0, MOST_LISTED), isSettled: true };
}

function compareFunctions(
  sides: ProfiledSides,
  { measure = 'time', slowdown, addedCpu: timedCpu = 0 }: Timed,
  risk: number,
): ProfileComparison {
  if (!sides.base) return withoutBase(sides);
  // Only time can be lost by waiting.
  const addedCpu = measure === 'time' ? timedCpu : (slowdown ?? 0);
  const totals = { base: sides.base.map(amountIn), head: sides.head.map(amountIn) };
  const total = { base: mean(totals.base), head: mean(totals.head), change: added(totals.base, totals.head, risk) };
  const all = selfTimes(sides).filter(isAttributed);
  // A count can regress by far less than a time can.
  const floor = measure === 'time' || slowdown === undefined ? LEAST_OF_TOTAL * total.base : 0;
  // A process grows by more than its live objects, and a profiled server has had fewer requests than a measured one.
  const { estimate: seen } = total.change;
  const toExplain =
    measure === 'peak' && slowdown ? Math.min(slowdown, Math.max(seen, LEAST_OF_SLOWDOWN * slowdown)) : slowdown;
  const least = Math.max(floor, LEAST_OF_SLOWDOWN * (toExplain ?? seen));
  const alpha = risk / Math.max(1, all.filter(({ base, head }) => mean(base) + mean(head) >= least).length);
  const sharesOf = (times: SelfTimes, side: 'base' | 'head'): number[] =>
    times[side].map((amount, pair) => amount / (totals[side][pair] || 1));

  const isProved = (times: SelfTimes, { estimate, low }: AddedTime): boolean => {
    // When everything is slower alike, a function is not the cause merely because it is large.
    const grewMoreThanOthers = added(sharesOf(times, 'base'), sharesOf(times, 'head'), risk).low > 0;
    return low > 0 && (grewMoreThanOthers || estimate > total.change.estimate / 2);
  };
  const listed = all
    .map((times) => ({ times, base: mean(times.base), head: mean(times.head) }))
    .sort((a, b) => b.head - b.base - (a.head - a.base))
    .slice(0, MOST_LISTED);
  const suspects = listed
    .map(({ times }) => ({ times, own: added(timeBefore(times, all, risk), times.head, alpha) }))
    .filter(({ own }) => own.estimate >= least)
    .sort((a, b) => b.own.estimate - a.own.estimate);
  // A steady function is proved sooner than a noisy one, but must not be named in place of one that added more.
  const firstUnproved = suspects.findIndex(({ times, own }) => !isProved(times, own));
  const proved = suspects.slice(0, firstUnproved < 0 ? undefined : firstUnproved).map(({ times }) => times);
  const functions = listed.map(({ times, base, head }) => ({
    frame: times.frame,
    base,
    head,
    change: added(times.base, times.head, alpha),
    standsOut: proved.includes(times) || undefined,
  }));

  const { low, high } = total.change;
  const half = (slowdown ?? 0) / 2;
  const isTimedAsCpu = slowdown !== undefined && addedCpu >= half;
  const isUnseen = isTimedAsCpu && high < Math.min(half, addedCpu / 2);
  const named = functions.filter((each) => each.standsOut).slice(0, MOST_NAMED);
  if (named.length > 0) {
    // The slowdown may hold waiting too, which no further pair would give to a function.
    const isSettled = sum(named.map(({ change }) => change.estimate)) >= Math.min(half, high / 2);
    return { total, functions, finding: 'functions', isUnseen, isSettled };
  }
  if (isUnseen) return { total, functions, finding: 'unclear', isUnseen, isSettled: true };
  // On a busy machine, added CPU time brings a wait for a core with it, which may well be the larger part.
  const isCpuTime = isTimedAsCpu || (low > 0 && total.change.estimate >= least);
  if (slowdown !== undefined && high < half && !isCpuTime)
    return { total, functions, finding: 'waiting', isSettled: true };
  return { total, functions, finding: low > 0 ? 'spread' : 'unclear', isSettled: false };
}

/** On a crowded machine a tool's own times hold waits for a core. Their ratio does not, and neither does a profile. */
export function slowdownWithoutCrowding({ base }: ProfiledSides, { slowdown, cpuShare }: Timed): number | undefined {
  return slowdown && cpuShare && base ? Math.min(slowdown, cpuShare * mean(base.map(amountIn))) : slowdown;
}

/**
 * Compares what each function takes for one operation, over at least two pairs. `risk` is the chance
 * of naming one in unchanged code, which the functions share.
 */
export function compareProfiles(sides: ProfiledSides, timed: Timed, risk: number): ProfileComparison {
  const plain = compareFunctions(sides, timed, risk);
  const [largest = 0, whole = 0] = [plain.functions[0]?.change?.estimate, plain.total.change?.estimate];
  if (plain.isSettled || timed.slowdown === undefined || largest >= whole / 2) return plain;
  // A longer loop spreads its time over all the built-in functions that it calls, and none of them stands out.
  const byCallers = compareFunctions(chargedToCallers(sides), timed, risk);
  return byCallers.isSettled && byCallers.finding === 'functions' ? { ...byCallers, withBuiltIns: true } : plain;
}
