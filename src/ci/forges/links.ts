import parseGitUrl from 'git-url-parse';
import type { ServiceContext } from '../../system/http/call-service.ts';
import type { ForgeLink } from './forge.ts';
import type { Repository } from './github/client.ts';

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

/** The token goes to github.com, or to the API that the user names. Never to a host that we only guess to be GitHub. */
export function linkTo(context: ServiceContext, hosting: Hosting | undefined, token: string | undefined): ForgeLink {
  const apiUrl = context.env.GITHUB_API_URL ?? (hosting?.host === 'github.com' ? 'https://api.github.com' : undefined);
  if (hosting && apiUrl) return githubLink(githubRepository(context, apiUrl, hosting.path), token);
  return {
    open: async () => undefined,
    lack: 'the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.',
  };
}
