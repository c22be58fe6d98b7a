// Finds the benchmarks that a Node project already has.
import { globSync } from 'tinyglobby';
import { shellQuote } from '../../model/shell-quote.ts';
import { argumentsAmong } from '../../workloads/suite/vitest/calls.ts';
import type { Manifest } from './manifest.ts';
import { isPlugAndPlay, type PackageManager } from './package-manager.ts';
import type { ProjectFolder, Recipe } from './survey.ts';

export const BENCH_FOLDERS = ['bench', 'benchmark', 'benchmarks'];
/** Pacenote reads what these print. */
const READ_LIBRARIES = ['benchmark', 'mitata'];
const VITEST_BENCH = /\bvitest (?:run )?bench\b/;
/** The shell has nothing to do in it but to take the quotes off. */
const PLAIN_SCRIPT = /^(?:npx )?vitest bench((?: +(?:[\w@%+=:,./-]|'[^']*'|"[^"$`\\]*")+)*) *$/;

export interface Found {
  /** The benchmark's entry in the config. */
  entry: object;
  advice: Recipe['advice'];
}

export function dependsOn({ dependencies, devDependencies }: Manifest, name: string): boolean {
  return name in { ...dependencies, ...devDependencies };
}

/** Undefined unless the script is one call of Vitest, with flags that are all understood. */
function argumentsOf(script: string): string[] | undefined {
  const words = PLAIN_SCRIPT.exec(script)?.[1]?.match(/(?:[^\s'"]|'[^']*'|"[^"]*")+/g) ?? [];
  const unquoted = words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
  return PLAIN_SCRIPT.test(script) ? argumentsAmong(unquoted) : undefined;
}

function vitestWith(call: { program?: string; args?: string[] }): Found {
  return {
    entry: { harness: 'vitest', ...call },
    advice: 'pacenote.yml runs each benchmark that "vitest bench" finds.',
  };
}

function plainVitest(project: ProjectFolder, manager: PackageManager, args: string[]): Found {
  return vitestWith({
    ...(isPlugAndPlay(project, manager) && { program: `${manager.runner} vitest bench` }),
    ...(args.length > 0 && { args }),
  });
}

/** Other tools' benchmarks have such names too. */
function hasVitestFiles(project: ProjectFolder): boolean {
  const files = globSync('**/*.{bench,benchmark}.{,c,m}{j,t}s{,x}', { cwd: project.cwd, ignore: ['**/node_modules'] });
  return files.some((file) => /['"]vitest['"]/.test(project.text(file)));
}

function ofScript(project: ProjectFolder, { scripts = {} }: Manifest, manager: PackageManager): Found | undefined {
  const callsVitest = (name: string): boolean => VITEST_BENCH.test(scripts[name] ?? '');
  const named = BENCH_FOLDERS.find((name) => scripts[name]);
  const name = named ?? Object.keys(scripts).find(callsVitest);
  if (name === undefined) return undefined;
  const [script, run] = [scripts[name] ?? '', `${manager.runner} run ${shellQuote(name)}`];
  // Pacenote's flags reach only the last command of a script.
  if (!VITEST_BENCH.test(script.split(/&&|[;|]/).at(-1) ?? '')) {
    if (callsVitest(name)) return plainVitest(project, manager, []);
    return {
      entry: { command: run, format: 'auto' },
      advice: `If "${name}" prints no results that Pacenote reads, remove "format" from pacenote.yml to time it.`,
    };
  }
  const args = scripts[`pre${name}`] ? undefined : argumentsOf(script);
  return args
    ? plainVitest(project, manager, args)
    : vitestWith({ program: manager.runner === 'npm' ? `${run} --` : run });
}

/** The script in `folder` that runs a library whose output Pacenote reads, if only one file can be meant. */
function ofPlainFile(project: ProjectFolder, manifest: Manifest, folder: string): Found | undefined {
  if (!READ_LIBRARIES.some((name) => dependsOn(manifest, name))) return undefined;
  const files = globSync(`${folder}*.{,c,m}js`, { cwd: project.cwd });
  const file = files.length === 1 ? files[0] : files.find((path) => path.startsWith(`${folder}index.`));
  if (file === undefined) return undefined;
  return {
    entry: { command: `node ${shellQuote(file)}`, format: 'auto' },
    advice: `Check that ${file} runs your benchmarks.`,
  };
}

/** `folders` may hold plain scripts. Each ends in a slash unless it is empty. */
export function benchmarksOf(
  project: ProjectFolder,
  manifest: Manifest,
  manager: PackageManager,
  folders: string[],
): Found | undefined {
  return (
    ofScript(project, manifest, manager) ??
    (dependsOn(manifest, 'vitest') && hasVitestFiles(project) ? plainVitest(project, manager, []) : undefined) ??
    folders.map((folder) => ofPlainFile(project, manifest, folder)).find(Boolean)
  );
}
