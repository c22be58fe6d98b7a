// Follows a project's CMake files without running CMake. It takes every branch, and knows only what targets are named by.
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { nameMatcher } from '../../model/name-glob.ts';
import { type Argument, type CmakeCommand, parseCmake } from './cmake-syntax.ts';
import type { ProjectFolder } from './survey.ts';

/** The words of an `if`, and whether they must hold. */
export interface Condition {
  words: string[];
  holds: boolean;
}

/**
 * A command that is reached under these conditions. A variable that is not known stays in its words as it is written.
 * The path of a subdirectory starts from the project's folder.
 */
export interface Step {
  name: string;
  words: string[];
  conditions: Condition[];
}

interface Scope {
  /** From the project's folder. */
  folder: string;
  variables: Map<string, string>;
  conditions: Condition[];
}

/** Loops inside functions inside loops multiply, since no `if` spares one here. */
const MOST_STEPS = 100_000;
/** Stands for the project's folder in a path. */
const TOP = '/project';
const PATH_PARTS: Record<string, (path: string) => string> = {
  NAME: (path) => posix.basename(path),
  NAME_WE: (path) => posix.basename(path).replace(/\..*/, ''),
  NAME_WLE: (path) => posix.parse(path).name,
};

function expand(args: Argument[], variables: Map<string, string>): string[] {
  const once = (text: string): string =>
    text.replace(/\$\{([^${}]+)\}/g, (whole, name) => variables.get(name) ?? whole);
  return args.flatMap(({ text, isQuoted }) => {
    // The second time is for a variable in another's name.
    const value = once(once(text));
    return isQuoted ? value : value.split(';').filter(Boolean);
  });
}

function pathIn(folder: string, path: string): string {
  return posix.relative(TOP, posix.resolve(TOP, folder, path)) || '.';
}

/** The variables that `cmake_parse_arguments` sets. */
function keywordArguments([first = '', ...rest]: string[], variables: Map<string, string>): [string, string][] {
  const isArgv = first === 'PARSE_ARGV';
  const [prefix, flags, single, many, ...given] = isArgv ? rest.slice(1) : [first, ...rest];
  const keywords = [flags, single, many].join(';').split(';');
  const values = new Map<string, string[]>();
  let keyword = 'UNPARSED_ARGUMENTS';
  for (const word of isArgv ? (variables.get('ARGV') ?? '').split(';').slice(Number(rest[0])) : given) {
    if (keywords.includes(word)) keyword = word;
    else values.set(keyword, [...(values.get(keyword) ?? []), word]);
  }
  return keywords.map((each) => [`${prefix}_${each}`, values.get(each)?.join(';') ?? '']);
}

class Walk {
  readonly steps: Step[] = [];
  readonly #project: ProjectFolder;
  readonly #isForeign: (folder: string) => boolean;
  readonly #routines = new Map<string, CmakeCommand>();
  /** The files and functions that are being followed. */
  readonly #entered = new Set<string | CmakeCommand>();

  constructor(project: ProjectFolder, isForeign: (folder: string) => boolean) {
    this.#project = project;
    this.#isForeign = isForeign;
  }

  enter(folder: string, { variables, conditions }: Omit<Scope, 'folder'>): void {
    const own = new Map(variables).set('CMAKE_CURRENT_SOURCE_DIR', posix.join(TOP, folder));
    if (!own.has('CMAKE_SOURCE_DIR')) own.set('CMAKE_SOURCE_DIR', posix.join(TOP, folder));
    this.#read(posix.join(folder, 'CMakeLists.txt'), { folder, variables: own, conditions });
  }

  #unlessInside(part: string | CmakeCommand, follow: () => void): void {
    if (this.#entered.has(part)) return;
    this.#entered.add(part);
    follow();
    this.#entered.delete(part);
  }

  #read(file: string, scope: Scope): void {
    const outer = scope.variables.get('CMAKE_CURRENT_LIST_DIR') ?? TOP;
    scope.variables.set('CMAKE_CURRENT_LIST_DIR', posix.join(TOP, posix.dirname(file)));
    this.#unlessInside(file, () => this.#follow(parseCmake(this.#project.text(file)), scope));
    scope.variables.set('CMAKE_CURRENT_LIST_DIR', outer);
  }

  #follow(commands: CmakeCommand[], outer: Scope): void {
    let scope = outer;
    for (const command of commands) {
      if (this.steps.length >= MOST_STEPS) break;
      const words = expand(command.args, scope.variables);
      if (command.name === 'add_subdirectory') words[0] = pathIn(scope.folder, words[0] ?? '');
      this.steps.push({ name: command.name, words, conditions: scope.conditions });
      this.#take(command, words, scope);
      const isExit = command.name === 'if' && command.body.at(-1)?.name === 'return';
      if (isExit) scope = { ...scope, conditions: [...scope.conditions, { words, holds: false }] };
    }
  }

  #take(command: CmakeCommand, words: string[], scope: Scope): void {
    const { name, body } = command;
    const [first = '', ...rest] = words;
    const routine = this.#routines.get(name);
    if (routine) this.#unlessInside(routine, () => this.#call(routine, words, scope));
    else if (name === 'function' || name === 'macro') this.#routines.set(first.toLowerCase(), command);
    else if (name === 'if') this.#branch(words, body, scope);
    else if (name === 'foreach') {
      const listed = rest.slice(2).flatMap((list) => scope.variables.get(list)?.split(';') ?? []);
      for (const item of rest[0] !== 'IN' ? rest : rest[1] === 'LISTS' ? listed : rest.slice(2)) {
        scope.variables.set(first, item);
        this.#follow(body, scope);
      }
    } else if (name === 'add_subdirectory') {
      if (!this.#isForeign(first)) this.enter(first, scope);
    } else if (name === 'include') {
      const modules = (scope.variables.get('CMAKE_MODULE_PATH') ?? '').split(';');
      const paths = first.includes('.') ? [first] : modules.map((folder) => posix.join(folder, `${first}.cmake`));
      const file = paths.map((path) => pathIn(scope.folder, path)).find((path) => this.#project.has(path));
      if (file && /\.(cmake|txt)$/.test(file)) this.#read(file, scope);
    } else
      for (const [variable, value] of this.#assignmentsOf(name, words, scope)) scope.variables.set(variable, value);
  }

  #branch(first: string[], body: CmakeCommand[], scope: Scope): void {
    const starts = [-1, ...body.flatMap(({ name }, at) => (name === 'else' || name === 'elseif' ? at : []))];
    const earlier: Condition[] = [];
    for (const [index, start] of starts.entries()) {
      const opening = body[start];
      const words = !opening ? first : opening.name === 'else' ? [] : expand(opening.args, scope.variables);
      const conditions = [...scope.conditions, ...earlier, { words, holds: true }];
      this.#follow(body.slice(start + 1, starts[index + 1]), { ...scope, conditions });
      earlier.push({ words, holds: false });
    }
  }

  #call({ name, args, body }: CmakeCommand, words: string[], scope: Scope): void {
    const variables = name === 'macro' ? scope.variables : new Map(scope.variables);
    const parameters = args.slice(1);
    for (const [at, { text }] of parameters.entries()) variables.set(text, words[at] ?? '');
    for (const [at, word] of words.entries()) variables.set(`ARGV${at}`, word);
    variables.set('ARGV', words.join(';')).set('ARGN', words.slice(parameters.length).join(';'));
    this.#follow(body, { ...scope, variables });
  }

  #assignmentsOf(name: string, words: string[], { folder, variables }: Scope): [string, string][] {
    const [first = '', second = '', third = '', fourth = '', ...others] = words;
    const call = `${name} ${first}`;
    if (name === 'set')
      return [[first, words.slice(1, words.includes('CACHE') ? words.indexOf('CACHE') : undefined).join(';')]];
    if (name === 'project')
      return [
        ['PROJECT_NAME', first],
        ['CMAKE_PROJECT_NAME', variables.get('CMAKE_PROJECT_NAME') ?? first],
        ['PROJECT_SOURCE_DIR', posix.join(TOP, folder)],
      ];
    if (name === 'get_filename_component') return PATH_PARTS[third] ? [[first, PATH_PARTS[third](second)]] : [];
    if (name === 'cmake_parse_arguments') return keywordArguments(words, variables);
    if (call === 'list APPEND') return [[second, [variables.get(second) ?? [], words.slice(2)].flat().join(';')]];
    if (call === 'string REPLACE') return [[fourth, others.join('').replaceAll(second, () => third)]];
    if (call === 'string TOUPPER') return [[third, second.toUpperCase()]];
    if (call === 'file GLOB') return [[second, this.#filesFor(words.slice(2), folder).join(';')]];
    return [];
  }

  #filesFor(words: string[], folder: string): string[] {
    const from = posix.resolve(TOP, folder, words[words.indexOf('RELATIVE') + 1] ?? '');
    const paths = words.flatMap((word) => {
      const { dir, base } = posix.parse(pathIn(folder, word));
      if (!base.includes('*') || !this.#project.has(dir)) return [];
      return readdirSync(join(this.#project.cwd, dir))
        .filter(nameMatcher(base))
        .map((file) => posix.join(TOP, dir, file));
    });
    return paths.sort().map((path) => (words.includes('RELATIVE') ? posix.relative(from, path) : path));
  }
}

/** The steps of the CMakeLists.txt in `folder`, and of the files that it brings in. */
export function walkCmake(project: ProjectFolder, folder: string, isForeign: (folder: string) => boolean): Step[] {
  const walk = new Walk(project, isForeign);
  walk.enter(folder, { variables: new Map(), conditions: [] });
  return walk.steps;
}
