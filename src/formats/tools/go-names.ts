import { groupBy } from '../../model/group-by.ts';
import type { Reported } from '../results.ts';
import { meaningOf } from '../unit-meaning.ts';

function split(name: string): { base: string; suffix?: string } {
  const [tail, suffix] = /-(\d{1,9})$/.exec(name) ?? [];
  return { base: tail ? name.slice(0, -tail.length) : name, suffix };
}

/**
 * Maps the printed names of one package to stable ones. Go appends `-GOMAXPROCS` unless it is 1, which is a fact of
 * the machine and is dropped. It stays where `-cpu 1,4` made it a parameter, and where it is the end of `size-1024`.
 */
export function stableNames(printed: Iterable<string>): Map<string, string> {
  const names = [...new Set(printed)].map((name) => ({ name, ...split(name) }));
  // A function's name cannot hold a hyphen, so there the suffix is certain.
  const certain = new Set(names.filter(({ base }) => !base.includes('/')).map(({ suffix }) => suffix));
  const isShared = names.every(({ suffix }) => suffix === names[0]?.suffix);
  const variants = groupBy(names, ({ base }) => base);
  return new Map(
    names.map(({ name, base, suffix }) => {
      if ((variants.get(base)?.length ?? 0) > 1) return [name, suffix === undefined ? `${name}-1` : name];
      return [name, isShared || certain.has(suffix) ? base : name];
    }),
  );
}

export function withoutProcs(name: string): string {
  return split(name).base;
}

export function inPackage(name: string, pkg: string | undefined): string {
  return pkg ? `${pkg}.${name}` : name;
}

/** A metric is named by its unit. A benchmark's own units may say what they count in their last part: `p99-ns`. */
export function goMetric(unit: string): Pick<Reported, 'unit' | 'metric' | 'better'> {
  if (['ns/op', 'sec/op', 'MB/s', 'B/s', 'ops/s'].includes(unit)) return { unit };
  const last = unit.slice(unit.lastIndexOf('-') + 1);
  const measured = meaningOf(last).unit;
  if (measured === 's' || measured === 'B') return { unit: last, metric: unit, better: 'lower' };
  return { unit: measured === 'B/s' ? last : unit, metric: unit };
}
