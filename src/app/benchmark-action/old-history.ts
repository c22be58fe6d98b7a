import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { CiContext } from '../../ci/provider.ts';
import { HISTORY_FORMAT } from '../../formats/formats.ts';
import { type Parsed, parseResultFile, parseResults } from '../../formats/parse-results.ts';
import { MOST_RESULT_BYTES } from '../../formats/run-file.ts';
import { repositoryRoot } from '../../git/queries.ts';
import { accessTo, GitError, type RemoteAccess, remoteAccess } from '../../git/remote.ts';
import { ScratchRepository } from '../../git/scratch-repository.ts';
import type { Context } from '../../model/context.ts';
import { InputError, StorageError } from '../../model/errors.ts';
import { formatValue } from '../../model/format.ts';
import type { Run } from '../../model/run.ts';
import type { Secrets } from '../../model/secrets.ts';
import { decodeText } from '../../system/text-file.ts';
import type { ActionInputs } from './inputs.ts';

export interface OldHistory {
  /** Where it was looked for. */
  place: string;
  runs: Run[];
  notes: string[];
}

async function findRepository(
  context: Context,
  { ghRepository, skipFetchGhPages }: ActionInputs,
  ci: CiContext | undefined,
): Promise<RemoteAccess | undefined> {
  // That action takes `github.com/owner/name`.
  if (ghRepository)
    return accessTo(context, ghRepository.includes('://') ? ghRepository : `https://${ghRepository}`, ci?.gitLogin);
  const root = await repositoryRoot(context);
  const origin = skipFetchGhPages ? undefined : await remoteAccess(context, ci?.gitLogin);
  return origin ?? (root === undefined ? undefined : accessTo(context, root));
}

/** Fetches that one file, since the branch may hold a whole site. Nothing when it is not there. */
async function readFromBranch(
  context: Context,
  access: RemoteAccess,
  branch: string,
  path: string,
  place: string,
): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const repository = await ScratchRepository.create(context, access);
  try {
    const refs = await repository.git(['ls-remote', 'origin', ref]);
    if (!refs.split('\n').some((line) => line.endsWith(`\t${ref}`))) return undefined;
    const tip = await repository.fetch(ref, 1, 'blob:none');
    const [, blob] = /^\d+ blob (\w+)/.exec(await repository.git(['ls-tree', tip, '--', path])) ?? [];
    if (blob === undefined) return undefined;
    if (Number(await repository.git(['cat-file', '-s', blob])) > MOST_RESULT_BYTES)
      throw new InputError(`Cannot read ${place}: the limit is ${formatValue(MOST_RESULT_BYTES, 'B')}.`);
    return decodeText(await repository.bytes(['cat-file', 'blob', blob], ''));
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new StorageError(
      `Cannot read ${place}: ${error.message}\nThe token needs "contents: read" on that repository.`,
    );
  } finally {
    await repository.remove();
  }
}

function found(place: string, parsed: Parsed | undefined): OldHistory {
  if (parsed?.kind !== 'runs') return { place, runs: [], notes: [] };
  return { place, runs: parsed.runs, notes: parsed.notes.map((note) => `In ${place}: ${note}`) };
}

/** Reads what github-action-benchmark stored, and changes nothing there. One that cannot be read is never taken for none. */
export async function readOldHistory(
  context: Context,
  inputs: ActionInputs,
  ci: CiContext | undefined,
  secrets: Secrets,
): Promise<OldHistory> {
  const { externalDataJsonPath: file, ghPagesBranch: branch = 'gh-pages', benchmarkDataDirPath = 'dev/bench' } = inputs;
  if (file !== undefined)
    return found(
      file,
      existsSync(resolve(context.cwd, file)) ? parseResultFile(file, HISTORY_FORMAT, context.cwd, secrets) : undefined,
    );
  const path = posix.join('.', benchmarkDataDirPath.replaceAll('\\', '/'), 'data.js');
  const place = `${path} on ${branch}`;
  const access = await findRepository(context, inputs, ci);
  const text = access && (await readFromBranch(context, access, branch, path, place));
  return found(place, text === undefined ? undefined : parseResults(text, place, HISTORY_FORMAT, secrets));
}
