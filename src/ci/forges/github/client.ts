import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import pRetry from 'p-retry';
import type { RequestInit, Response } from 'undici';
import { callService, type ServiceContext } from '../../../system/http/call-service.ts';

const MOST_RATE_LIMIT_RETRIES = 3;
const LONGEST_RATE_LIMIT_WAIT_SECONDS = 300;
const UNSTATED_WAIT_SECONDS = 60;

export interface Repository extends ServiceContext {
  apiUrl: string;
  owner: string;
  repo: string;
}

class ComeBackLater extends Error {}

/** In seconds. Nothing for an answer that asks for no wait, or for too long a one. */
function waitAskedBy({ status, headers }: Response): number | undefined {
  const isBare = status === 429 && headers.get('x-ratelimit-remaining') !== '0';
  const seconds = Number(headers.get('retry-after') ?? (isBare ? UNSTATED_WAIT_SECONDS : Number.NaN));
  return [403, 429].includes(status) && seconds <= LONGEST_RATE_LIMIT_WAIT_SECONDS ? seconds : undefined;
}

/** The throttling plugin knows a limit by its wording or its quota. This obeys one that only says when to come back. */
function patientFetch(url: string, init: RequestInit, context: ServiceContext): Promise<Response> {
  const { signal } = context;
  const attempt = async (number: number): Promise<Response> => {
    const response = await callService("GitHub's API", url, init, context);
    const seconds = waitAskedBy(response);
    if (seconds === undefined || number > MOST_RATE_LIMIT_RETRIES) return response;
    await sleep(seconds * 1000, undefined, { signal });
    throw new ComeBackLater();
  };
  return pRetry(attempt, {
    retries: MOST_RATE_LIMIT_RETRIES,
    minTimeout: 0,
    shouldRetry: ({ error }) => error instanceof ComeBackLater,
  }).catch((error) => {
    // Octokit tries again after any other error.
    throw signal.aborted ? new DOMException('The request was interrupted.', 'AbortError') : error;
  });
}

export function createClient(repository: Repository, token: string): Octokit {
  const shouldWait = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    retries < MOST_RATE_LIMIT_RETRIES && seconds <= LONGEST_RATE_LIMIT_WAIT_SECONDS;
  const quiet = (): void => {};
  return new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: repository.apiUrl,
    userAgent: 'pacenote',
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    request: { fetch: (url: string, init: RequestInit) => patientFetch(url, init, repository) },
  });
}
