// Finds the executables that link Google Benchmark, and the options that they are built under.
import type { Condition, Step } from './cmake-walk.ts';

const LIBRARY = /^(?:-l|\w+::)?(?:g|google_?)?benchmark(?:_main)?$|^\$\{(?:g|google_?)?benchmark\w*_lib|libbenchmark/i;
/** Any other option may need something that the machine lacks. */
const SAFE_TO_SET = /bench|test|perf|develop/i;
const OTHER_SYSTEMS = ['WIN32', 'MSVC', 'APPLE', 'ANDROID', 'EMSCRIPTEN'];

export interface BenchmarkProgram {
  target: string;
  file: string;
  /** The options that must be changed to get it. */
  options: Map<string, boolean>;
}

/** The variables that a condition asks for, each with its value. Of alternatives, one is enough. */
function demandsOf({ words, holds }: Condition): [string, boolean][] {
  const terms = words
    .join(' ')
    .split(/ (?:AND|OR) /)
    .flatMap((term): [string, boolean][] => {
      const [, not, name] = /^(NOT )?(?:\$\{)?([\w-]+)\}?$/.exec(term) ?? [];
      return name ? [[name, holds === !not]] : [];
    });
  if (!words.includes(holds ? 'OR' : 'AND')) return terms;
  return [/bench/i, SAFE_TO_SET].flatMap((pattern) => terms.filter(([name]) => pattern.test(name))).slice(0, 1);
}

/** Each option's default, where that is a constant. */
function defaultsIn(steps: Step[]): Map<string, boolean | undefined> {
  const defaults = new Map<string, boolean | undefined>();
  for (const { name, words } of steps) {
    const isCached = name === 'set' && words[2] === 'CACHE' && words[3] === 'BOOL';
    if (!isCached && name !== 'option' && name !== 'cmake_dependent_option') continue;
    const value = isCached ? words[1] : (words[2] ?? 'OFF');
    defaults.set(words[0] ?? '', value?.includes('$') ? undefined : /^(on|true|yes|y|1)$/i.test(value ?? ''));
  }
  return defaults;
}

export function benchmarkProgramsIn(steps: Step[]): BenchmarkProgram[] {
  const named = (...names: string[]): Step[] => steps.filter(({ name }) => names.includes(name));
  const about = (target: string, name: string): Step[] => named(name).filter(({ words }) => words[0] === target);
  const ownLibraries = new Set(
    named('add_library').flatMap(({ words }) => (words.includes('IMPORTED') ? [] : (words[0] ?? []))),
  );
  const linksIt = (items: string[], seen = new Set<string>()): boolean =>
    items.some((item) => {
      if (!ownLibraries.has(item)) return LIBRARY.test(item);
      if (seen.has(item)) return false;
      const links = [...about(item, 'target_link_libraries'), ...about(item, 'add_library')];
      return links.some(({ words }) => linksIt(words.slice(1), seen.add(item)));
    });

  const defaults = defaultsIn(steps);
  const assigned = new Set(named('set').map(({ words }) => words[0]));
  // A project may test a variable that it never declares.
  const isOption = (name: string): boolean =>
    defaults.has(name) ||
    (/bench|test/i.test(name) && !assigned.has(name) && !/_FOUND$|_ADDED$|_POPULATED$/.test(name));

  const programs = new Map<string, BenchmarkProgram>();
  for (const { words, conditions } of named('add_executable')) {
    const [target = ''] = words;
    const link = about(target, 'target_link_libraries').find((step) => linksIt(step.words.slice(1)));
    const demands = [...conditions, ...(link?.conditions ?? [])].flatMap(demandsOf);
    const properties = about(target, 'set_target_properties').flatMap((step) => step.words);
    const file = properties.findLast((_, at) => properties[at - 1] === 'OUTPUT_NAME') ?? target;
    const isElsewhere = demands.some(([name, value]) => value && OTHER_SYSTEMS.includes(name));
    if (!link || isElsewhere || programs.has(target) || !/^[\w.+-]+$/.test(target + file)) continue;
    const options = demands.filter(([name, value]) => isOption(name) && defaults.get(name) !== value);
    programs.set(target, { target, file, options: new Map(options) });
  }
  const all = [...programs.values()];
  const safe = all.filter(({ options }) => [...options.keys()].every((name) => SAFE_TO_SET.test(name)));
  return safe.length > 0 ? safe : all;
}
