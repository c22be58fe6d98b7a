import { randomUUID } from 'node:crypto';
import type { CiContext } from '../../ci/provider.ts';
import { withStanding } from '../../ci/standing.ts';
import { dirtyFiles, type OwnFiles } from '../../git/dirty.ts';
import { currentBranch, readCommit, resolveCommit } from '../../git/queries.ts';
import { info } from '../../model/note.ts';
import { RUN_SCHEMA, type Run } from '../../model/run.ts';
import { subjectOfCommit } from '../../model/run-texts.ts';
import type { Secrets } from '../../model/secrets.ts';
import { detectTestbed } from '../../system/testbed.ts';
import type { OriginOptions } from '../options.ts';
import { type AppContext, secretsIn } from '../use-case.ts';

const DIRTY_FILES_NAMED = 3;

/** A run that says where and when it happens, and has no results yet. */
export async function startRun(
  context: AppContext & { secrets?: Secrets },
  given: OriginOptions & Pick<Run, 'suite' | 'shard'>,
  ownFiles: OwnFiles,
  ci: CiContext | undefined,
): Promise<Run> {
  const [resolved, branch, testbed] = await Promise.all([
    resolveCommit(context, given.commit ?? 'HEAD'),
    currentBranch(context),
    detectTestbed(context, given.testbed),
  ]);
  const commit = resolved ?? given.commit ?? ci?.commit ?? null;
  const [facts, dirty = []] =
    resolved === undefined ? [] : await Promise.all([readCommit(context, resolved), dirtyFiles(context, ownFiles)]);
  const named = `${dirty.slice(0, DIRTY_FILES_NAMED).join(', ')}${dirty.length > DIRTY_FILES_NAMED ? ', …' : ''}`;
  const run: Run = {
    schema: RUN_SCHEMA,
    id: randomUUID(),
    suite: given.suite.normalize(),
    commit,
    branch: given.branch ?? ci?.branch ?? branch ?? null,
    startedAt: new Date().toISOString(),
    testbed,
    parents: facts?.parents,
    committedAt: facts?.committedAt,
    message: facts && subjectOfCommit(facts.message, context.secrets ?? secretsIn(context)),
    repository: ci?.repository,
    dirty: dirty.length > 0,
    pullRequest: ci?.pullRequest?.number,
    shard: given.shard,
    url: ci?.url,
    benchmarks: [],
    notes:
      dirty.length > 0
        ? [
            info(
              'dirty-tree',
              `The tree has uncommitted changes (\`${named}\`), so this run is not used as a baseline for its commit.`,
            ),
          ]
        : [],
  };
  return withStanding(context, run, given.branch, ci);
}
