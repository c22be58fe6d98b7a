import { groupBy } from '../../model/group-by.ts';
import type { Reported } from '../results.ts';
import { meaningOf } from '../unit-meaning.ts';

/** A function's name cannot hold a hyphen, so there a suffix is certain. In a sub-benchmark it may be a size. */
function isFunction(name: string): boolean {
  return !name.includes('/');
}

/** Go prints no suffix for 1, and a thousand or more is a size rather than a number of processors. */
function split(name: string): { base: string; suffix?: string } {
  const [tail, suffix] = (isFunction(name) ? /-(\d{1,9})$/ : /-([2-9]|[1-9]\d\d?)$/).exec(name) ?? [];
  return { base: tail ? name.slice(0, -tail.length) : name, suffix };
}

/**
 * Maps the printed names of one package to stable ones. Go appends `-GOMAXPROCS` unless it is 1, which is a fact of
 * the machine and is dropped. It stays where `-cpu 1,4` made it a parameter, and where it is the end of `size-1024`.
 * `isWhole` says which names are known to have no suffix.
 */
export function stableNames(
  printed: Iterable<string>,
  isWhole: (name: string) => boolean = () => false,
): Map<string, string> {
  const names = [...new Set(printed)].map((name) => ({
    name,
    ...(isWhole(name) ? { base: name, suffix: undefined } : split(name)),
  }));
  const certain = new Set(names.filter(({ base }) => isFunction(base)).map(({ suffix }) => suffix));
  const isShared = names.every(({ suffix }) => suffix === names[0]?.suffix);
  const variants = groupBy(names, ({ base }) => base);
  return new Map(
    names.map(({ name, base, suffix }) => {
      if ((variants.get(base)?.length ?? 0) > 1) return [name, suffix === undefined ? `${name}-1` : name];
      return [name, isShared || certain.has(suffix) ? base : name];
    }),
  );
}

/** Whether the functions among these names show that Go ran on one processor, and so added no suffix to any name. */
export function ranOnOneProcessor(printed: string[]): boolean {
  const functions = printed.filter(isFunction);
  return functions.length > 0 && functions.every((name) => split(name).suffix === undefined);
}

export function withoutProcs(name: string): string {
  return split(name).base;
}

export function inPackage(name: string, pkg: string | undefined): string {
  return pkg ? `${pkg}.${name}` : name;
}

/** A metric is named by its unit. A benchmark's own units may say what they count in their last part: `p99-ns`. */
export function goMetric(unit: string): Pick<Reported, 'unit' | 'metric'> {
  if (['ns/op', 'sec/op', 'MB/s', 'B/s', 'ops/s'].includes(unit)) return { unit };
  const last = unit.slice(unit.lastIndexOf('-') + 1);
  const measured = meaningOf(last).unit;
  if (measured === 's' || measured === 'B') return { unit: last, metric: unit };
  return { unit: measured === 'B/s' ? last : unit, metric: unit };
}
