// Package managers write these files in a fixed layout, so their lines tell the versions with no parser of YAML or TOML.
import { type Ecosystem, pythonName } from '../model/dependencies.ts';
import { isRecord } from './format.ts';

export type Pin = [name: string, version: string];

interface Lockfile {
  /** Matches a path from the top of the repository. */
  path: RegExp;
  ecosystem: Ecosystem;
  read(text: string): Pin[];
}

function pinsBy(pattern: RegExp, text: string): Pin[] {
  return [...text.matchAll(pattern)].map(([, name = '', version = '']) => [name, version]);
}

/** A package from git keeps its version from one commit to the next. The address is left out, as it may hold a token. */
function withCommit(version: string, source: unknown): string {
  const commit = /git.*(?:#|resolved_reference = ")([0-9a-f]{7})[0-9a-f]{33}/s.exec(String(source))?.[1];
  return [/[:/]/.test(version) ? '' : version, commit].filter(Boolean).join('#');
}

/** Version 1 of the file has only the tree of `dependencies`. */
function npmPins(lock: unknown): Pin[] {
  const { packages, dependencies } = isRecord(lock) ? lock : {};
  return Object.entries(packages ?? dependencies ?? {}).flatMap(([key, entry]): Pin[] => {
    const name = packages ? /.*node_modules\/(.+)/.exec(key)?.[1] : key;
    if (!name || typeof entry?.version !== 'string') return [];
    return [[name, withCommit(entry.version, entry.resolved ?? entry.version)], ...(packages ? [] : npmPins(entry))];
  });
}

/** `zod@3.25.0(peer@1.0.0):`, which had a slash before it until version 9, and one for its `@` until version 6. */
const PNPM_KEY = /^ {2}['"]?\/?((?:@[^/\s]+\/)?[^@/\s'"]+)[@/](\d[^_(:'"\s]*).*:$/gm;
const YARN_ENTRY = /^"?((?:@[^/\s]+\/)?[^@\s"]+)@(?!workspace:).*:\n+ +version:? "?([^"\s]+)/gm;
const REQUIREMENT = /^[ \t]*([A-Za-z0-9][\w.-]*) *(?:\[[^\]\n]*\])? *===? *([\w.!+*-]+)/gm;

/** `isOwn` tells the project's own packages, whose versions are no dependency's. */
function tomlPins(text: string, isOwn: (entry: string) => boolean): Pin[] {
  const entries = text.split(/^\[\[package\]\]/m).slice(1);
  return entries.flatMap((entry): Pin[] => {
    const [name, version] = [/^name = "(.+)"/m, /^version = "(.+)"/m].map((line) => line.exec(entry)?.[1]);
    const source = /^source = .*|^\[package\.source\][^[]*/m.exec(entry)?.[0];
    return name && version && !isOwn(entry) ? [[name, withCommit(version, source)]] : [];
  });
}

/** What replaces a module is built in its place, and appears in a profile under its own name. */
function goPins(text: string): Pin[] {
  const built = text.replace(/\/\/.*/g, '').replace(/^\s*(?:exclude|retract)\s*(?:\([^)]*\)|.*)/gm, '');
  return pinsBy(/"?([^\s"]+)"?[ \t]+(v\d\S*)[ \t]*$/gm, built);
}

const inPython = (pins: Pin[]): Pin[] => pins.map(([name, version]) => [pythonName(name), version]);

const LOCKFILES: Lockfile[] = [
  { path: /(^|\/)(package-lock|npm-shrinkwrap)\.json$/, ecosystem: 'npm', read: (text) => npmPins(JSON.parse(text)) },
  { path: /(^|\/)pnpm-lock\.yaml$/, ecosystem: 'npm', read: (text) => pinsBy(PNPM_KEY, text) },
  { path: /(^|\/)yarn\.lock$/, ecosystem: 'npm', read: (text) => pinsBy(YARN_ENTRY, text) },
  {
    path: /(^|\/)Cargo\.lock$/,
    ecosystem: 'cargo',
    read: (text) => tomlPins(text, (entry) => !/^source = /m.test(entry)),
  },
  { path: /(^|\/)go\.mod$/, ecosystem: 'go', read: goPins },
  {
    path: /(^|\/)(uv|poetry)\.lock$/,
    ecosystem: 'python',
    read: (text) => inPython(tomlPins(text, (entry) => /^source = \{ (editable|virtual) /m.test(entry))),
  },
  {
    path: /(^|\/)([^/]*requirements[^/]*|requirements\/[^/]+)\.txt$/,
    ecosystem: 'python',
    read: (text) => inPython(pinsBy(REQUIREMENT, text)),
  },
];

/** Nothing for a file that is no lockfile. */
export function ecosystemOf(file: string): Ecosystem | undefined {
  return LOCKFILES.find(({ path }) => path.test(file))?.ecosystem;
}

/** Throws a `SyntaxError` for JSON that is damaged. */
export function readLockfile(file: string, text: string): Pin[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const pins = LOCKFILES.find(({ path }) => path.test(file))?.read(lines.join('\n')) ?? [];
  return pins.filter(([, version]) => version !== '');
}
