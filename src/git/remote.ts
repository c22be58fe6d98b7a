import { resolve } from 'node:path';
import { type ProgramContext, runProgram } from '../system/process/program.ts';
import { NoAnswer, remoteTimeout, waitingFor } from '../system/remote-wait.ts';
import { askGit, repositoryRoot } from './queries.ts';
import { requireReadableCheckout } from './readable-checkout.ts';

export class GitError extends Error {}

/** The remote did not answer in time, and is not asked again. */
export class GitTimeout extends GitError {}

/** Pacenote cannot see whether a transfer is moving, so one may take this many times as long as an answer. */
const TRANSFER_FACTOR = 10;
const TO_ORIGIN = ['ls-remote', 'fetch', 'push'];
/** In a partial clone, reading a commit fetches its files. */
const MAY_FETCH = ['submodule', 'checkout', 'reset', 'cat-file', 'ls-tree'];

export interface GitOptions extends ProgramContext {
  /** Added to `env`, after the variables that name a repository have been removed from it. */
  extraEnv?: Record<string, string>;
  input?: string | Uint8Array;
}

/** A git hook exports these, and they would point our commands at the user's own repository and index. */
export const WITHOUT_REPOSITORY_VARIABLES: Record<string, undefined> = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

export const NO_HOOKS: string[] = ['-c', 'core.hooksPath=/dev/null'];

/** Runs git where it must succeed. A `GitError` holds git's own words, and an abort throws its reason. */
export async function git(args: string[], options: GitOptions): Promise<string> {
  return (await gitBytes(args, options)).toString().replace(/\r?\n$/, '');
}

export async function gitBytes(args: string[], options: GitOptions): Promise<Buffer> {
  const command = args.find((word, at) => word !== '-c' && args[at - 1] !== '-c') ?? '';
  if (![...TO_ORIGIN, ...MAY_FETCH].includes(command)) return runGit(args, options);
  const subject = TO_ORIGIN.includes(command) ? `origin ("git ${command}")` : `"git ${command}"`;
  const seconds = remoteTimeout(options.env);
  // Over HTTP, git itself notices a transfer that stands still.
  const env = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: String(Math.ceil(seconds)), ...options.env };
  const limit = command === 'ls-remote' ? seconds : seconds * TRANSFER_FACTOR;
  try {
    return await waitingFor(subject, limit, options, (signal) => runGit(args, { ...options, env, signal }));
  } catch (error) {
    const stoodStill = error instanceof GitError && error.message.includes('Operation too slow');
    const cause = stoodStill ? new NoAnswer(subject, seconds) : error;
    throw cause instanceof NoAnswer ? new GitTimeout(cause.message) : cause;
  }
}

async function runGit(args: string[], { input = '', extraEnv, ...context }: GitOptions): Promise<Buffer> {
  const env = { ...context.env, ...WITHOUT_REPOSITORY_VARIABLES, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...extraEnv };
  const settings = { input, encoding: 'buffer', stripFinalNewline: false } as const;
  const result = await runProgram('git', args, { ...context, env }, settings);
  if (!result.failed) return Buffer.from(result.stdout);
  const said = Buffer.from(result.stderr ?? [])
    .toString()
    .trim();
  const cause = said || result.originalMessage || `git exited with code ${result.exitCode}`;
  throw new GitError(cause.replace(/(:\/\/)[^\s/@]+@/g, '$1'));
}

/** The job's token, for a checkout that kept no credentials. It is sent to `server` alone. */
export interface GitLogin {
  server: string;
  token: string;
}

/** How another repository can reach this checkout's remote. */
export interface RemoteAccess {
  url: string;
  /** Carries the checkout's credentials and URL rules. Keeps them off the command line, where `ps` would show them. */
  env: Record<string, string>;
}

/** Nothing when the checkout has no origin. actions/checkout ties its credentials to one repository, so they are copied. */
export async function remoteAccess(context: ProgramContext, login?: GitLogin): Promise<RemoteAccess | undefined> {
  const url = await askGit(context, 'config', '--get', 'remote.origin.url');
  if (url === undefined) return void (await requireReadableCheckout(context));
  const listed = await askGit(
    context,
    'config',
    '--local',
    '--includes',
    '--null',
    '--get-regexp',
    String.raw`^(http\.|credential\.|url\.|protocol\.|core\.sshcommand$)`,
  );
  const address = url.includes(':') ? url : resolve((await repositoryRoot(context)) ?? context.cwd, url);
  return accessTo(context, address, login, (listed ?? '').split('\0').filter(Boolean));
}

/** For git in the checkout, which has its own settings. They are repeated only to carry a login that it lacks. */
export async function loginFor(context: ProgramContext, login?: GitLogin): Promise<RemoteAccess['env'] | undefined> {
  if (!login) return undefined;
  const [own, withLogin] = await Promise.all([remoteAccess(context), remoteAccess(context, login)]);
  return own?.env.GIT_CONFIG_COUNT === withLogin?.env.GIT_CONFIG_COUNT ? undefined : withLogin?.env;
}

/** Each of `settings` is a key and its value, on a line each. The token goes only to the server that issued it. */
export function accessTo(
  { env: inherited }: ProgramContext,
  url: string,
  login?: GitLogin,
  settings: string[] = [],
): RemoteAccess {
  const entries = [...settings];
  // A second Authorization header would be refused.
  const hasHeader = entries.some((entry) => /^http\..*extraheader\nauthorization:/i.test(entry));
  if (login && !hasHeader && url.startsWith(`${login.server}/`)) {
    const basic = Buffer.from(`x-access-token:${login.token}`).toString('base64');
    entries.push(`http.${login.server}/.extraheader\nAuthorization: Basic ${basic}`);
  }
  return { url, env: withSettings({ GIT_CONFIG_COUNT: inherited.GIT_CONFIG_COUNT ?? '0' }, entries) };
}

/** Adds to the settings that these variables give to git. Each is a key and its value, on a line each. */
export function withSettings(given: Record<string, string>, settings: string[]): Record<string, string> {
  const first = Number(given.GIT_CONFIG_COUNT);
  const env: Record<string, string> = { ...given, GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, entry] of settings.entries()) {
    const [key = '', ...value] = entry.split('\n');
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value.length > 0 ? value.join('\n') : 'true';
  }
  return env;
}
