import { type DependencyChange, type Ecosystem, pythonName } from '../../model/dependencies.ts';
import type { ProfiledDependency } from '../../model/profile.ts';
import { type Frame, functionKey, type ProfiledSides, type Repeat, UNATTRIBUTED } from '../../model/stacks.ts';
import { alphaFor } from '../error-rates.ts';
import { compareProfiles } from './compare-profiles.ts';

/** A library's file starts with its package's folder. Without debug information, only a symbol tells. */
const HOLDS: Record<Ecosystem, (dependency: string, library: string, symbol: string) => boolean> = {
  npm: (dependency, library) => library.startsWith(`${dependency}/`),
  cargo: (dependency, library, symbol) =>
    /^([^/]+?)(?:-\d+\.\d+\.\d[^/]*)?\//.exec(library)?.[1] === dependency ||
    /^<*(\w+)::/.exec(symbol)?.[1] === dependency.replaceAll('-', '_'),
  go(dependency, library, symbol) {
    // The module cache writes a capital as `!` and the small letter.
    const folder = library.replace(/!([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const rests = [folder, symbol.replaceAll('%2e', '.')].map((text) => text.split(dependency, 2));
    return rests.some(([before, after = '']) => before === '' && /^(?:[@.]|\/(?!v\d+[@./]))/.test(after));
  },
  python(dependency, library) {
    // PyYAML installs `yaml`, and python-dateutil `dateutil`.
    const module = pythonName(/^_?(\w*)/.exec(library)?.[1] ?? '');
    return module !== '' && [module, `py${module}`, `python-${module}`, `${module}-py`].includes(dependency);
  },
};

/**
 * The changed dependencies that are proved to hold added time. Each answers for what it calls too, unless that is the
 * repository's own code or another of them.
 */
export function dependencyTimes({ base, head }: ProfiledSides, changes: DependencyChange[]): ProfiledDependency[] {
  if (!base || changes.length === 0) return [];
  // Go's modules may lie inside each other.
  const longestFirst = changes.toSorted((a, b) => b.name.length - a.name.length);
  const holders = new Map<string, string | undefined>();
  const holderOf = (frame: Frame): string | undefined => {
    const [key, library] = [functionKey(frame), frame.isOwn ? '' : frame.file];
    if (!holders.has(key))
      holders.set(key, longestFirst.find(({ name, ecosystem }) => HOLDS[ecosystem](name, library, frame.name))?.name);
    return holders.get(key);
  };
  const byDependency = (repeat: Repeat): Repeat =>
    repeat.map(({ frames, amount }) => {
      const innermost = frames.findLast((frame) => frame.isOwn || holderOf(frame) !== undefined);
      const name = innermost && holderOf(innermost);
      return { frames: [name === undefined ? UNATTRIBUTED : { name, file: name }], amount };
    });
  const sides = { base: base.map(byDependency), head: head.map(byDependency) };
  // A package is held against the added CPU time. On a busy machine, most of the timed slowdown is waiting for a core.
  return compareProfiles(sides, {}, alphaFor(1)).functions.flatMap(({ frame, change, standsOut }) =>
    standsOut && change ? { name: frame.name, change } : [],
  );
}
