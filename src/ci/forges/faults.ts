import pRetry from 'p-retry';

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

/** A 403 is also how GitHub words a rate limit. */
export function isForbidden(error: unknown): boolean {
  const { message, response } = error as { message: string; response?: { headers: Record<string, unknown> } };
  return statusOf(error) === 403 && !/rate limit/i.test(message) && response?.headers['retry-after'] === undefined;
}

/** For work that creates something. A 5xx may come after it was saved, so `work` must first look whether it is there. */
export function retryingServerFaults<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  return pRetry(work, {
    retries: 2,
    minTimeout: 1000,
    shouldRetry: ({ error }) => (statusOf(error) ?? 0) >= 500,
    signal,
  });
}
