// `--against last-measured`. Its job is to record a commit, so where there can be no pairs, the commit is measured alone.
import { findLineage } from '../../ci/lineage.ts';
import type { CiContext } from '../../ci/provider.ts';
import type { Config } from '../../config/config.ts';
import { formerKeysOf } from '../../config/formerly.ts';
import { lastMeasuredCommit } from '../../history/last-measured.ts';
import { causeIn, invalidates } from '../../model/doubt.ts';
import { InputError } from '../../model/errors.ts';
import { caution, info } from '../../model/note.ts';
import { type Benchmark, type Run, shortCommit } from '../../model/run.ts';
import { hasSeparateSides } from '../../study/require-separate-sides.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { baseFailure } from './against.ts';
import { type Measured, measureAlone } from './checked-run.ts';
import type { History } from './history-access.ts';
import type { Measuring } from './measuring.ts';

export const LAST_MEASURED = 'last-measured';

export async function findLastMeasured(
  context: RunContext,
  history: History,
  config: Config,
  run: Run,
  ci: CiContext | undefined,
): Promise<string | undefined> {
  const alone = (cause: string): undefined =>
    void context.notes.push(info('measured-alone', `${cause}, so this commit was measured alone.`));
  if (config.benchmarks.length === 0) return undefined;
  if (run.commit === null) return alone('There is no earlier commit');
  if (!hasSeparateSides(config, context.root, context.env))
    return alone('The config gives two commits the same server or folder');
  const lineage = await findLineage(context, run, ci);
  const entries = config.benchmarks.flatMap(({ name, key }) => [name, key, ...formerKeysOf(config.entries?.[key])]);
  const hasTool = config.benchmarks.some((benchmark) => kindOf(benchmark).readsResults);
  // Another tool's results keep their names when its entry is renamed, so that needs no `formerly`.
  const isOfRenamedTool = ({ entry, workload }: Benchmark): boolean =>
    hasTool && entry !== undefined && workload === undefined && !Object.hasOwn(config.entries ?? {}, entry);
  const find = (isWanted: (result: Benchmark) => boolean): Promise<string | undefined> =>
    history.use((database) => lastMeasuredCommit(database, run, isWanted, lineage));
  const commit = (await find(({ name, entry = name }) => entries.includes(entry))) ?? (await find(isOfRenamedTool));
  return commit ?? alone('No earlier commit has a stored result on this testbed');
}

/** An old commit may be gone from origin, or no longer build. That must not cost the new one its place in the history. */
export async function besideOrAlone(
  measuring: Measuring,
  config: Config,
  base: string,
  measureBeside: () => Promise<Measured>,
): Promise<Measured> {
  const { context } = measuring.study;
  let cause: string | undefined;
  try {
    const measured = await measureBeside();
    cause = measured.doubts.find(invalidates)?.text ?? baseFailure(measured.trials);
    if (cause === undefined) return measured;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    cause = error.message;
  }
  const text = `This commit could not be measured beside \`${shortCommit(base)}\`, the last measured one, so it was measured alone. The cause: ${causeIn(context.secrets.scrub(cause))}`;
  context.notes.push(caution('measured-alone', text));
  await measuring.sides.close();
  context.onEvent({ type: 'step', text: 'The last measured commit cannot be used. Measuring this one alone' });
  return measureAlone(measuring, config, false);
}
