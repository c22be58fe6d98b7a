import { once } from 'es-toolkit';
import type { Store } from '../../cache/stores/store.ts';
import { type CiContext, isForPullRequest } from '../../ci/provider.ts';
import { standingOf } from '../../ci/standing.ts';
import { askGit, resolveCommit } from '../../git/queries.ts';
import type { CacheAddress } from '../../model/cache-address.ts';
import { InputError } from '../../model/errors.ts';
import type { BuildCache } from '../../subject/build-cache.ts';
import type { RunContext } from '../../subject/run-context.ts';
import type { Source } from '../../subject/variant.ts';
import { locate } from '../../system/user-path.ts';

/** In CI only the default branch writes. A push to any other branch may be a pull request's code too. */
async function isJobOfDefaultBranch(context: RunContext, ci: CiContext): Promise<boolean> {
  if (isForPullRequest(ci) || ci.readOnly || ci.mentionedPullRequest !== undefined) return false;
  if (ci.defaultBranch && ci.branch && !ci.isPlacedByGit) return ci.branch === ci.defaultBranch;
  const commit = (await resolveCommit(context, 'HEAD')) ?? null;
  return (await standingOf(context, { commit, branch: null })).kind === 'default';
}

/** Such a job may also be told to build other commits, by `--against`, `bisect` or a variant's `ref`. */
async function mayWrite(context: RunContext, ci: CiContext | undefined, source: Source): Promise<boolean> {
  if (!ci) return true;
  if (!(await isJobOfDefaultBranch(context, ci))) return false;
  if (source.kind !== 'commit') return true;
  if ((await askGit(context, 'merge-base', '--is-ancestor', source.commit, 'HEAD')) !== undefined) return true;
  return (await standingOf(context, { commit: source.commit, branch: null })).kind === 'default';
}

async function storeAt(context: RunContext, address: CacheAddress): Promise<Store | undefined> {
  if (address.kind === 'folder')
    return (await import('../../cache/stores/folder.ts')).folderStore(locate(context.cwd, address.path));
  if (address.kind === 's3')
    return (await import('../../cache/stores/s3.ts')).s3Store(context, address.bucket, address.prefix);
  const store = (await import('../../cache/stores/github-actions.ts')).actionsStore(context);
  const text = "This job cannot reach GitHub's cache, which is open only to actions, so no build is kept.";
  if (!store) context.onEvent({ type: 'message', text });
  return store;
}

/** Gives the context its cache. Nothing is loaded or asked until a side has something to build. */
export function useBuildCache(context: RunContext, address: CacheAddress | undefined, ci: CiContext | undefined): void {
  if (!address || address.kind === 'none') return;
  if (address.kind === 'ci' && context.env.GITHUB_ACTIONS !== 'true') {
    throw new InputError(
      '"--build-cache ci" works only in GitHub Actions. Give s3://BUCKET/PREFIX, or a folder that your CI service keeps between jobs.',
    );
  }
  let opened: BuildCache | undefined;
  const open = once(async (): Promise<void> => {
    const store = await storeAt(context, address);
    const folder = address.kind === 'folder' ? locate(context.cwd, address.path).path : undefined;
    const { StoredBuilds } = await import('../../cache/cache.ts');
    opened = store && new StoredBuilds(context, { store, folder, mayWrite: (source) => mayWrite(context, ci, source) });
  });
  context.buildCache = {
    obtain: (site, recipe) => open().then(() => opened?.obtain(site, recipe) ?? recipe.run().then(() => ({}))),
    distrust: (cause) => opened?.distrust(cause),
  };
}
