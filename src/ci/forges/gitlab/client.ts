import { setTimeout as sleep } from 'node:timers/promises';
import type { Response } from 'undici';
import { clipped } from '../../../model/format.ts';
import { callService, type ServiceContext } from '../../../system/http/call-service.ts';
import { NoAnswer } from '../../../system/remote-wait.ts';
import { withRetries } from '../../../system/retry.ts';

const MOST_RETRIES = 3;
const MOST_REDIRECTS = 5;
const LONGEST_WAIT_SECONDS = 300;
const UNSTATED_WAIT_SECONDS = 60;

export interface GitlabProject {
  /** Ends in `/api/v4`. */
  apiUrl: string;
  /** Its number, or its path. */
  id: string;
}

export type Credentials = { 'private-token'?: string; 'job-token'?: string };

class Refusal extends Error {
  readonly status: number;
  readonly waitSeconds: number;

  constructor({ status, headers }: Response, text: string) {
    // A proxy's page of HTML says no more than its status.
    super(`GitLab answered ${status}${text.startsWith('{') ? ` ${clipped(text, 300)}` : ''}`);
    this.status = status;
    this.waitSeconds = status === 429 ? Number(headers.get('retry-after') ?? UNSTATED_WAIT_SECONDS) : 0;
  }
}

/** A POST may have been saved before its fault, so only a rate limit repeats it. */
function mayPass(error: Error, method: string, attempt: number): boolean {
  if (error instanceof Refusal && error.status === 429) return error.waitSeconds <= LONGEST_WAIT_SECONDS;
  if (method === 'POST') return false;
  return error instanceof Refusal ? error.status >= 500 : !(error instanceof NoAnswer) || attempt === 1;
}

/** One project's REST API. A path starts from the project, or with a slash from the API's root. */
export class GitlabClient {
  readonly #project: GitlabProject;
  readonly #credentials: Credentials;
  readonly #context: ServiceContext;

  constructor(project: GitlabProject, credentials: Credentials, context: ServiceContext) {
    this.#project = project;
    this.#credentials = credentials;
    this.#context = context;
  }

  async json<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    return (await (await this.send(method, path, body)).json()) as Answer;
  }

  /** Every page. A page can be short although more follow. */
  async list<Item>(path: string, filter: Record<string, string> = {}): Promise<Item[]> {
    const items: Item[] = [];
    for (let page: string | null = '1'; page; ) {
      const response = await this.send('GET', `${path}?${new URLSearchParams({ ...filter, per_page: '100', page })}`);
      items.push(...((await response.json()) as Item[]));
      page = response.headers.get('x-next-page');
    }
    return items;
  }

  /** A body that is not bytes is sent as JSON. */
  send(method: string, path: string, body?: object): Promise<Response> {
    const { apiUrl, id } = this.#project;
    const { signal } = this.#context;
    const url = path.startsWith('/') ? apiUrl + path : `${apiUrl}/projects/${encodeURIComponent(id)}/${path}`;
    return withRetries(() => this.#sendOnce(method, url, body), {
      retries: MOST_RETRIES,
      async shouldRetry({ error, attemptNumber }) {
        if (!mayPass(error, method, attemptNumber)) return false;
        if (error instanceof Refusal) await sleep(error.waitSeconds * 1000, undefined, { signal });
        return true;
      },
      signal,
    });
  }

  /** A download is redirected to an object store, to which `fetch` would take GitLab's headers along. */
  async #sendOnce(method: string, url: string, content?: object, redirects = 0): Promise<Response> {
    const isBytes = Buffer.isBuffer(content);
    const headers = {
      ...(new URL(url).origin === new URL(this.#project.apiUrl).origin && this.#credentials),
      ...(content && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' }),
    };
    const body = isBytes ? content : JSON.stringify(content);
    const init = { method, headers, body, redirect: 'manual' as const };
    const response = await callService("GitLab's API", url, init, this.#context).catch((error) => {
      throw error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
    });
    if (response.ok) return response;
    const location = response.headers.get('location');
    if (location && method === 'GET' && redirects < MOST_REDIRECTS)
      return this.#sendOnce(method, new URL(location, url).href, undefined, redirects + 1);
    throw new Refusal(response, await response.text());
  }
}
