import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';

const MOST_RATE_LIMIT_RETRIES = 3;
const LONGEST_RATE_LIMIT_WAIT_SECONDS = 300;
const REQUEST_TIMEOUT_MS = 60_000;

export interface Repository {
  apiUrl: string;
  owner: string;
  repo: string;
}

export function createClient({ apiUrl }: Repository, token: string): Octokit {
  const shouldWait = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    retries < MOST_RATE_LIMIT_RETRIES && seconds <= LONGEST_RATE_LIMIT_WAIT_SECONDS;
  const quiet = (): void => {};
  return new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'pacenote',
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    },
  });
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}
