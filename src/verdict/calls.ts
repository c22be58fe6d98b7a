// Says which calls changed. It explains a verdict, and gives none.
import { CALL_CHANGES, type CallChange, type CallFigures, type CallGroup, type CallPass } from '../model/calls.ts';
import { medianOf } from '../stats/summary.ts';

/** A change is named once it has shown in this many pairs of launches, and has failed to in none. */
export const PAIRS_TO_NAME = 3;
/** For each request. A timer's calls, such as a worker's polls, move a count by less. */
const LEAST_COUNT = 0.25;
const LEAST_SHARE = 0.1;
const LEAST_SLOWDOWN = 2;
const NONE: CallFigures = { count: 0, seconds: 0, misses: 0 };

export interface PassPair {
  base?: CallPass;
  head: CallPass;
}

export type Group = Omit<CallGroup, 'benchmark' | 'per'>;

function stepOf(before: number, after: number): number {
  return Math.abs(after - before) >= Math.max(LEAST_COUNT, LEAST_SHARE * before) ? Math.sign(after - before) : 0;
}

/** 1 for a clear rise, -1 for a clear fall, and otherwise 0. */
function moveOf(change: CallChange, base: CallFigures, head: CallFigures, requestSeconds: number): number {
  if (change !== 'seconds') return stepOf(base[change], head[change]);
  const isSlower = head.seconds / head.count >= (LEAST_SLOWDOWN * base.seconds) / base.count;
  return Number(isSlower && head.seconds - base.seconds >= LEAST_SHARE * requestSeconds);
}

function medians(all: CallFigures[]): CallFigures {
  const of = (name: keyof CallFigures): number => medianOf(all.map((figures) => figures[name]));
  return { count: of('count'), seconds: of('seconds'), misses: of('misses') };
}

export function addedSeconds({ base = NONE, head }: Group): number {
  return head.seconds - base.seconds;
}

/**
 * The changed calls come first, by the time that they add, and then the others by the time that they take. A call's
 * time counts as a change only where the benchmark `hasRegressed`.
 */
export function compareCalls(pairs: PassPair[], hasRegressed: boolean): Group[] {
  const changes = CALL_CHANGES.filter((change) => hasRegressed || change !== 'seconds');
  const groups = [...(pairs[0]?.head.services.keys() ?? [])].flatMap((service) => {
    const own = pairs.filter(({ head }) => head.services.has(service));
    const hasBase = own.every(({ base }) => base?.services.has(service));
    const passes = own.flatMap(({ base, head }) => (hasBase ? [base, head] : [head]));
    const calls = new Set(passes.flatMap((pass) => [...(pass?.services.get(service)?.keys() ?? [])]));
    return [...calls].map((call): Group => {
      const figures = (pass?: CallPass): CallFigures => pass?.services.get(service)?.get(call) ?? NONE;
      const head = medians(own.map((pair) => figures(pair.head)));
      if (!hasBase) return { service, call, head };
      const changed = changes.find((change) => {
        const moves = own.map((pair) => moveOf(change, figures(pair.base), figures(pair.head), pair.head.seconds));
        return moves.every((move) => move !== 0 && move === moves[0]);
      });
      return { service, call, base: medians(own.map((pair) => figures(pair.base))), head, changed };
    });
  });
  const weightOf = (group: Group): number => (group.changed ? addedSeconds(group) : group.head.seconds);
  return groups.sort((a, b) => Number(!a.changed) - Number(!b.changed) || weightOf(b) - weightOf(a));
}

/**
 * Whether these calls hold at least half of the time that a request gained. The relay adds its own time to each new
 * call's request, so the CPU time that the timed rounds found counts instead, where that is less.
 */
export function explainSlowdown(groups: Group[], pairs: PassPair[], addedCpu: number): boolean {
  const relayed = medianOf(pairs.map(({ base, head }) => head.seconds - (base ?? head).seconds));
  const slowdown = addedCpu > 0 && relayed > 0 ? Math.min(relayed, addedCpu) : relayed;
  return slowdown > 0 && groups.reduce((sum, group) => sum + addedSeconds(group), 0) >= slowdown / 2;
}
