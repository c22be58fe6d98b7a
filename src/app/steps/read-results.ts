import type { CiContext } from '../../ci/provider.ts';
import { contentId } from '../../formats/content-id.ts';
import { type Parsed, parseResultFile, parseResults } from '../../formats/parse-results.ts';
import { requireDirection } from '../../formats/require-direction.ts';
import { requireFormat } from '../../formats/require-format.ts';
import type { Results } from '../../formats/results.ts';
import { storableBenchmarks } from '../../formats/storable.ts';
import type { OwnFiles } from '../../git/dirty.ts';
import type { HistoryDatabase } from '../../history/database.ts';
import type { Context } from '../../model/context.ts';
import { InputError } from '../../model/errors.ts';
import { underNamesOf } from '../../model/former-names.ts';
import { info, readNote } from '../../model/note.ts';
import { DEFAULT_SUITE, type Run } from '../../model/run.ts';
import type { OriginOptions } from '../options.ts';
import { type AppContext, secretsIn } from '../use-case.ts';
import type { History } from './history-access.ts';
import { startRun } from './origin.ts';

const LATEST_RUNS_SEARCHED = 5;

/** A result file by its name, or a run or report that the caller holds. */
export type ResultSource = string | object;

export function nameOfSource(source: ResultSource): string {
  return typeof source === 'string' ? source : 'the given results';
}

export function parseSource(context: AppContext, source: ResultSource, format: string | undefined): Parsed {
  requireFormat(format);
  const secrets = secretsIn(context);
  if (typeof source === 'string') return parseResultFile(source, format, context.cwd, secrets);
  return parseResults(JSON.stringify(source), nameOfSource(source), format, secrets);
}

/** For the results that a verdict is about. */
export function parseJudgedSource(context: AppContext, source: ResultSource, format: string | undefined): Parsed {
  const parsed = parseSource(context, source, format);
  if (parsed.kind === 'results') requireDirection(parsed.results.benchmarks(), nameOfSource(source));
  return parsed;
}

/** This machine and this commit. */
export async function originOfFiles(
  context: Context,
  given: OriginOptions & { suite?: string },
  ownFiles: OwnFiles,
  ci: CiContext | undefined,
): Promise<Run> {
  const origin = await startRun(context, { ...given, suite: given.suite ?? DEFAULT_SUITE }, ownFiles, ci);
  // Whoever names the commit says where the file came from, whatever the tree holds now.
  return given.commit === undefined ? origin : { ...origin, dirty: false, notes: [] };
}

/** The same results from the same commit and testbed are the same run. */
export function runFromResults(results: Results, origin: Run): Run {
  const benchmarks = storableBenchmarks(results);
  const { suite, commit, testbed, pullRequest, offDefaultBranch, dirty } = origin;
  const id = contentId([suite, commit, testbed.id, pullRequest ?? offDefaultBranch, dirty, benchmarks]);
  return { ...origin, id, benchmarks, notes: [...origin.notes, ...results.notes().map(readNote)] };
}

/** A tool's output names no suite. Where one stored suite has its benchmarks and the default one has not, it goes there. */
function suiteHolding(database: HistoryDatabase, run: Run): string | undefined {
  const names = new Set(run.benchmarks.map(({ name }) => name));
  const holders = [...new Set(database.headers().map(({ suite }) => suite))].filter((suite) =>
    database
      .headers(suite)
      .slice(-LATEST_RUNS_SEARCHED)
      .some(({ id }) => underNamesOf(run, database.load(id)).benchmarks.some(({ name }) => names.has(name))),
  );
  if (holders.length <= 1 || holders.includes(DEFAULT_SUITE)) return holders.length === 1 ? holders[0] : undefined;
  throw new InputError(
    `Several suites hold these benchmarks: ${holders.map((suite) => `"${suite}"`).join(', ')}. Choose one with --suite.`,
  );
}

export async function runInItsSuite(
  results: Results,
  origin: Run,
  chosenSuite: string | undefined,
  history: History,
): Promise<Run> {
  const run = runFromResults(results, origin);
  const suite = chosenSuite ?? (await history.use((database) => suiteHolding(database, run))) ?? run.suite;
  if (suite === run.suite) return run;
  const note = info(
    'suite-chosen',
    `The suite is \`${suite}\`, which already holds these benchmarks. --suite chooses another.`,
  );
  return runFromResults(results, { ...origin, suite, notes: [...origin.notes, note] });
}

export function onlyRun(runs: Run[], path: string): Run {
  const [run, second] = runs;
  if (run && !second) return run;
  throw new InputError(
    `${path} is a history of ${runs.length} runs. Store it with "pacenote import", then compare with the history.`,
  );
}

/** A run of Pacenote's keeps its own origin, but for the suite. */
export function runFromFile(parsed: Parsed, path: string, origin: Run): Run {
  if (parsed.kind === 'results') return runFromResults(parsed.results, origin);
  return { ...onlyRun(parsed.runs, path), suite: origin.suite };
}
