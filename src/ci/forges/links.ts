import parseGitUrl from 'git-url-parse';
import { InputError } from '../../model/errors.ts';
import type { Environment } from '../../model/variables.ts';
import type { ServiceContext } from '../../system/http/call-service.ts';
import type { ForgeLink } from './forge.ts';
import type { Repository } from './github/client.ts';
import type { GitlabProject } from './gitlab/client.ts';

const FORGES = [
  { forge: 'github', host: 'github.com', variable: 'GITHUB_API_URL', publicApi: 'https://api.github.com' },
  { forge: 'gitlab', host: 'gitlab.com', variable: 'GITLAB_API_URL', publicApi: 'https://gitlab.com/api/v4' },
] as const;

/** Where a repository is hosted. `path` is like `acme/shop`. */
export interface Hosting {
  host: string;
  path: string;
}

/** Reads both `git@host:owner/name.git` and `https://host/owner/name`, leaving out any credentials. */
export function hostingOf(remote: string | undefined): Hosting | undefined {
  try {
    const { resource: host, owner, name } = parseGitUrl(remote ?? '');
    return host && owner && name ? { host, path: `${owner}/${name}` } : undefined;
  } catch {
    return undefined;
  }
}

export function webAddress(hosting: Hosting | undefined): string | undefined {
  return hosting && `https://${hosting.host}/${hosting.path}`;
}

export function githubRepository({ env, signal, onEvent }: ServiceContext, apiUrl: string, path: string): Repository {
  const [owner = '', repo = ''] = path.split('/');
  return { apiUrl, owner, repo, env, signal, onEvent };
}

export function githubLink(repository: Repository, token: string | undefined): ForgeLink {
  return {
    open: async () => (token ? (await import('./github/github.ts')).github(repository, token) : undefined),
    lack: 'GITHUB_TOKEN is not set.',
  };
}

export function gitlabLink(context: ServiceContext, project: GitlabProject | undefined): ForgeLink {
  const token = context.env.GITLAB_TOKEN;
  return {
    open: async () =>
      token && project ? (await import('./gitlab/gitlab.ts')).gitlab(project, token, context) : undefined,
    lack: 'GITLAB_TOKEN is not set.',
  };
}

export function projectOfGitlabJob({
  CI_API_V4_URL: apiUrl,
  CI_PROJECT_ID: id,
}: Environment): GitlabProject | undefined {
  return apiUrl && id ? { apiUrl, id } : undefined;
}

/** A token goes to the API that the user names, or else to its forge's public one. Never to a host that is guessed. */
export function apiOf(env: Environment, { host }: Hosting): { forge: 'github' | 'gitlab'; url: string } | undefined {
  const own = FORGES.find((each) => each.host === host);
  const apis = (own ? [own] : FORGES).flatMap(({ forge, variable, publicApi }) => {
    const url = env[variable] || (own && publicApi);
    if (url && !(/^https?:\/\//.test(url) && URL.canParse(url)))
      throw new InputError(`${variable} is no address. Write it like: ${publicApi}`);
    return url ? { forge, url: url.replace(/\/+$/, '') } : [];
  });
  return apis.length > 1 ? apis.find(({ url }) => `.${new URL(url).hostname}`.endsWith(`.${host}`)) : apis[0];
}

/** To the forge that hosts the repository, whichever service runs the job. */
export function linkTo(context: ServiceContext, hosting: Hosting | undefined, token: string | undefined): ForgeLink {
  const api = hosting && apiOf(context.env, hosting);
  if (!hosting || !api) {
    const lack =
      'the repository is not on github.com or gitlab.com. For a server of your own, set GITHUB_API_URL or GITLAB_API_URL.';
    return { open: async () => undefined, lack };
  }
  return api.forge === 'github'
    ? githubLink(githubRepository(context, api.url, hosting.path), token)
    : gitlabLink(context, { apiUrl: api.url, id: hosting.path });
}
