import type { Context } from '../model/context.ts';
import { isCi } from '../system/is-ci.ts';
import type { CiProvider } from './provider.ts';

/** Loads only the runner in use. `token` is for GitHub's API. */
export async function detectCi(context: Context, token: string | undefined): Promise<CiProvider | undefined> {
  const { env } = context;
  if (env.GITHUB_ACTIONS === 'true')
    return (await import('./runners/github-actions/actions.ts')).githubActions(context, token);
  if (env.BUILDKITE === 'true') return (await import('./runners/buildkite.ts')).buildkite(context, token);
  if (env.GITLAB_CI === 'true') return (await import('./runners/gitlab-ci.ts')).gitlabCi(context, token);
  return isCi(env) ? (await import('./runners/other-service.ts')).otherService(context, token) : undefined;
}
