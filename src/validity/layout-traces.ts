// Compares what one case used on two sides, leaving out what differs only because they lie in two places.
import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../model/group-by.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import type { Trace } from '../system/process/trace.ts';
import { haveSameContent, holdsAnyOf } from './file-contents.ts';

/** Code that reads this may act otherwise on each side, though it is the same. */
const SIDE_VARIABLE = 'PACENOTE_SIDE';
const OWN_VARIABLE = /^PACENOTE_(SIDE|MARKS)=/;
/** The name of a `ScratchFolder`, and the mark of a `ProcessScope`. */
const OWN_NAMES = /\/pacenote-0*[A-Za-z\d]{6}(?![\w-])|ulimit -S -m \d+/g;
/** Python uses it in place of the source that it is named for, and only while that is unchanged. */
const BYTECODE = /\/([^./]+)\.[a-z]+-?\d+[^/]*\.pyc$/;
/** Git's own entry, and what tools write about an earlier run. */
const BOOKKEEPING =
  /\/(\.git|__pycache__|\.pytest_cache|\.benchmarks|\.vite-temp|\.vite(\/vitest(\/\w+)?(\/results\.json)?)?)$/;
/** It holds the hashes of a package's scripts, which name their environment's path. */
const INSTALLED_FILES = /\.dist-info\/RECORD$/;
/** A larger file must be the same to the byte. */
const MOST_TEXT_BYTES = 16e6;

export interface Setting {
  /** Of the two checkouts. */
  tops: [base: string, head: string];
  /** The built programs for which the harness answers. */
  programs: string[];
  /** Pacenote's files in the user's checkout. */
  ownFiles: string[];
  /** When the first traced run began, by the `fileClock`. */
  since: number;
}

function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export class TraceComparison {
  readonly #setting: Setting;
  /** Each as it was given and with its links followed. One may lie inside another, so the longest comes first. */
  readonly #tops: string[];

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#tops = setting.tops.flatMap((top) => [top, realPathOf(top)]).sort((a, b) => b.length - a.length);
  }

  /** The files of the checkouts that the head used, and that differ. This needs no trace of the base. */
  editedIn(head: Trace): string[] {
    const inCheckout = this.#pathsOf(head).flatMap((path) => this.#belowTop(path) ?? []);
    return [...new Set(inCheckout)].filter((path) => {
      const [one, other] = this.#setting.tops;
      return !this.#areAlike(one + path, other + path, false);
    });
  }

  /** Whether both started the same programs in the same way, and found the same files with the same content. */
  agree(base: Trace, head: Trace): boolean {
    if (!isDeepStrictEqual(this.#wordsOf(base), this.#wordsOf(head)) || this.#asksForItsSide(head)) return false;
    const placeless = (path: string): string => this.#placeless(path);
    const [before, after] = [groupBy(this.#pathsOf(base), placeless), groupBy(this.#pathsOf(head), placeless)];
    const opened = new Set([...base.loaded, ...head.loaded].map(placeless));
    const isMatched = ([key, paths]: [string, string[]]): boolean =>
      paths.every((one) => after.get(key)?.every((other) => this.#areAlike(one, other, opened.has(key))));
    return before.size === after.size && [...before].every(isMatched);
  }

  #asksForItsSide(trace: Trace): boolean {
    // Python only looks at a source whose bytecode it has.
    const read = [...trace.touched].filter((path) => trace.loaded.has(path) || path.endsWith('.py'));
    const files = [...this.#setting.programs, ...read.filter((path) => this.#belowTop(path))];
    return (
      [...this.#wordsOf(trace)].some((word) => word.includes(SIDE_VARIABLE)) ||
      files.some((path) => holdsAnyOf(path, [SIDE_VARIABLE]))
    );
  }

  /** With its leading slash. Nothing for a path outside both checkouts. */
  #belowTop(path: string): string | undefined {
    const top = this.#tops.find((each) => `${path}/`.startsWith(`${each}/`));
    return top === undefined ? undefined : path.slice(top.length) || '/';
  }

  #placeless(text: string): string {
    return this.#tops.reduce((rest, top) => rest.replaceAll(top, '\0top'), text).replace(OWN_NAMES, '\0own');
  }

  /** The variables, and the command lines but those of the harness's programs, which hold a side's own count. */
  #wordsOf({ words, commands }: Trace): Set<string> {
    const variables = words.filter((word) => /^\w+=/.test(word) && !OWN_VARIABLE.test(word));
    const others = commands.filter((command) => !this.#setting.programs.some((program) => command.includes(program)));
    return new Set([...variables, ...others].map((word) => this.#placeless(word)));
  }

  /** What exists of all that it looked for, by the name that it used and by the real one. */
  #pathsOf({ touched }: Trace): string[] {
    const { programs, since } = this.#setting;
    const names = new Set([...touched].map((path) => basename(path)));
    const standsForSource = (path: string): boolean => {
      const module = BYTECODE.exec(path)?.[1];
      return module !== undefined && names.has(`${module}.py`);
    };
    const found = [...touched].filter((path) => statusOf(path) && !standsForSource(path));
    return [...new Set([...found, ...found.map(realPathOf)])].filter((path) => {
      if (programs.includes(path)) return false;
      if (this.#belowTop(path)) return !this.#isBookkeeping(path);
      // Each checkout has other folders above it, and what a traced run made follows from what it read.
      const status = statusOf(path);
      return status !== undefined && !status.isDirectory() && status.birthtimeMs < since;
    });
  }

  /** So is a folder that holds nothing but Pacenote's files, which a search for test files comes across. */
  #isBookkeeping(path: string): boolean {
    if (BOOKKEEPING.test(path.replace(/\/$/, ''))) return true;
    const holdsOwnFiles = this.#setting.ownFiles.some((own) => isInside(path, dirname(own)));
    return holdsOwnFiles && statusOf(path)?.isDirectory() === true && this.#entriesOf(path).length === 0;
  }

  /** A folder's entries count only where it was opened. */
  #areAlike(one: string, other: string, isOpened: boolean): boolean {
    const [first, second] = [statusOf(one), statusOf(other)];
    if (!first || !second || first.isDirectory() !== second.isDirectory()) return false;
    if (first.dev === second.dev && first.ino === second.ino) return true;
    try {
      if (first.isDirectory()) return !isOpened || isDeepStrictEqual(this.#entriesOf(one), this.#entriesOf(other));
      if (!first.isFile() || !second.isFile()) return false;
      if (haveSameContent({ path: one }, { path: other })) return true;
      return Math.max(first.size, second.size) <= MOST_TEXT_BYTES && this.#textOf(one) === this.#textOf(other);
    } catch {
      return false;
    }
  }

  #entriesOf(folder: string): string[] {
    const isOwn = (path: string): boolean => this.#setting.ownFiles.includes(path) || this.#isBookkeeping(path);
    return readdirSync(folder)
      .filter((name) => !isOwn(join(folder, name)))
      .sort();
  }

  #textOf(path: string): string {
    const text = new TextDecoder('utf8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
    return this.#placeless(INSTALLED_FILES.test(path) ? text.replace(/,.*/g, '') : text);
  }
}
