import { basename, join, parse } from 'node:path';
import type { BenchmarkConfig, Config } from '../config/config.ts';
import { requireCommit } from '../git/fetch-commit.ts';
import { askGit, listChanges } from '../git/queries.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { InputError } from '../model/errors.ts';
import { groupBy } from '../model/group-by.ts';
import type { Report } from '../model/report.ts';
import { isResultFile } from '../model/result-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import { readTextFile } from '../system/text-file.ts';
import { kindOf } from '../workloads/kinds.ts';
import { namesWith } from './grounds.ts';
import { filesNamedBy, inputFilesOf } from './named-files.ts';
import { scriptsOf } from './scripts.ts';

const OF_BENCHMARKS = /(^|[/._-])bench(es|marks?)?([/._-]|$)/i;
/** Unit tests keep their files there too, and most changes edit some. */
const OF_FIXTURES = /(^|[/._-])(testdata|fixtures)([/._-]|$)/i;
const OF_TESTS = /(^|[/._-])(tests?|spec)[/._-]/i;
/** Any other file that a command names is taken for the code under test. */
const DATA = /\.(json|jsonl|ndjson|csv|tsv|txt|xml|html|md|log|dat|bin|parquet|gz|zip|tar|zst|png|jpe?g|wav|mp4|pdf)$/i;
const MOST_SOURCE_BYTES = 1e6;
const MOST_SOURCES = 1000;

async function changedSince(context: RunContext, ref: string): Promise<string[]> {
  const atRoot = { ...context, cwd: context.root };
  const commit = await requireCommit(atRoot, ref, context.gitLogin).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!commit) return [];
  // A new file belongs to a new benchmark. A diff with the working tree would rewrite the user's index.
  const committed = await askGit(
    atRoot,
    'diff',
    '--name-only',
    '-z',
    '--no-renames',
    '--diff-filter=MD',
    commit,
    'HEAD',
  );
  const edited = (await listChanges(atRoot)).flatMap(({ path, tracked }) => (tracked ? path : []));
  return [...new Set([...(committed ?? '').split('\0'), ...edited])].filter(Boolean);
}

function textOf(path: string): string {
  try {
    return readTextFile(path, MOST_SOURCE_BYTES);
  } catch {
    return '';
  }
}

/** The function's name within a result's, as `BenchmarkJoin` in `strings/BenchmarkJoin/size=10`. */
function functionNamesIn(result: string): string[] {
  return result.match(/\b(Benchmark|BM_|bench_|test_)\w+/g) ?? [];
}

/** The text of each file that may hold a benchmark. */
async function sourcesIn(context: RunContext, functions: string[]): Promise<Map<string, string>> {
  const atRoot = { ...context, cwd: context.root };
  const patterns = [...new Set(functions)].flatMap((name) => ['-e', name]);
  const [all = '', holding = ''] = await Promise.all([
    askGit(atRoot, 'ls-files', '-z'),
    patterns.length > 0 ? askGit(atRoot, 'grep', '-lzIF', ...patterns) : '',
  ]);
  const files = [
    ...holding.split('\0').filter((file) => OF_TESTS.test(file)),
    ...all.split('\0').filter((file) => OF_BENCHMARKS.test(file) && !DATA.test(file)),
  ];
  return new Map(files.slice(0, MOST_SOURCES).map((file) => [file, textOf(join(context.root, file))]));
}

/** A fixture's ending is often added by the code that loads it. */
function namesData(text: string, file: string): boolean {
  if (OF_FIXTURES.test(file)) return text.includes(parse(file).name);
  return DATA.test(file) && text.includes(basename(file));
}

/** A benchmark that was given other work says nothing of the code. Only one whose verdict moved is looked at. */
export async function editedBenchmarks(
  context: RunContext,
  config: Config,
  report: Report,
  configOf: (result: string) => BenchmarkConfig | undefined,
): Promise<Doubt[]> {
  const moved = [...namesWith(report, 'regressed', 'improved')];
  const [base] = report.baseline?.commits ?? [];
  if (moved.length === 0 || base === undefined) return [];
  const { root } = context;
  const isOurs = (file: string): boolean => isResultFile(file.replace(/.*\//, '')) || /\.(ya?ml|md|sqlite)$/.test(file);
  const changed = await changedSince(context, base);
  const scripts = scriptsOf(context, config);
  const namedBy = (benchmark?: BenchmarkConfig): string[] =>
    scripts
      .filter((script) => script.benchmark?.name === benchmark?.name)
      .flatMap((script) => filesNamedBy(script, root));
  const named = new Map(config.benchmarks.map((benchmark) => [benchmark.name, namedBy(benchmark)]));
  const claimed = new Set([...named.values(), namedBy(undefined)].flat());
  const dataIn = (text: string): string[] => changed.filter((file) => !isOurs(file) && namesData(text, file));
  const sources = [...(await sourcesIn(context, moved.flatMap(functionNamesIn)))]
    .map(([file, text]) => ({ file, text, edits: [...(changed.includes(file) ? [file] : []), ...dataIn(text)] }))
    .filter(({ edits }) => edits.length > 0);
  // Any other file that the code under test reads may be its own settings.
  const fixturesOf = new Map(
    [...claimed].map((file) => [file, dataIn(textOf(join(root, file))).filter((data) => OF_FIXTURES.test(data))]),
  );

  const ownFiles = (result: string): string[] => {
    const benchmark = configOf(result);
    if (!benchmark || kindOf(benchmark).measuredFiles) return [];
    const own = named.get(benchmark.name) ?? [];
    const functions = functionNamesIn(result);
    const isOfBenchmarks = (file: string): boolean =>
      OF_BENCHMARKS.test(file) && (own.includes(file) || !(claimed.has(file) || isOurs(file)));
    const reached = new Set([
      ...inputFilesOf(benchmark, root),
      ...own.filter((file) => DATA.test(file) || OF_FIXTURES.test(file)),
      ...own.flatMap((file) => fixturesOf.get(file) ?? []),
      ...sources
        .filter(({ file, text }) => isOfBenchmarks(file) || functions.some((name) => text.includes(name)))
        .flatMap(({ edits }) => edits),
    ]);
    return changed.filter((file) => reached.has(file) || isOfBenchmarks(file));
  };
  const edited = moved.map((name) => ({ name, files: ownFiles(name) })).filter(({ files }) => files.length > 0);
  return [...groupBy(edited, ({ files }) => someNames(files))].map(([files, group]) => {
    const names = group.map(({ name }) => name);
    const text = `This change edits ${files}, which looks like the source or data of ${someNames(names)}, so the two sides may have been given different work.`;
    return doubt('benchmark-changed', text, names);
  });
}
