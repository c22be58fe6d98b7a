import { MeasurementError } from '../../model/errors.ts';
import { expandAll } from '../../model/variables.ts';
import { MetricsPage, type PageSource } from '../../probes/metrics/page.ts';
import { sourcesOf } from '../../probes/metrics/sources.ts';
import { MetricsWatch } from '../../probes/metrics-watch.ts';
import { type PrometheusSample, readPrometheus } from '../../probes/prometheus.ts';
import type { Target } from '../../subject/target.ts';
import { transportTo } from '../../subject/transport.ts';
import { type Address, resolveAddress } from '../../system/http/address.ts';
import { jsonRequest, Querier, type Reply } from '../../system/http/query.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import type { Transport } from '../../system/http/transport.ts';
import { Load, type LoadSettings } from '../load/load.ts';
import type { LlmBenchmark } from './settings.ts';

/** A tight `timeout` is meant for the measured requests. */
const SHORTEST_TIMEOUT_SECONDS = 10;

function replyTo(path: string, asking: Promise<Reply>): Promise<Reply> {
  return asking.catch((error) => {
    throw error instanceof RequestFailure
      ? new MeasurementError(`Asking the server for ${path} failed: ${error.message}.`)
      : error;
  });
}

/** Asks an LLM server the things that are not measured. */
export class ServerApi {
  readonly origin: string;
  readonly watch: MetricsWatch;
  readonly #transport: Transport;
  readonly #headers: Record<string, string>;
  readonly #root: string;
  readonly #metricsPath: string;
  readonly #replicas: PageSource[];
  readonly #querier: Querier;
  readonly #signal: AbortSignal;
  #lastQuestion: Promise<unknown> = Promise.resolve();

  constructor({ request, timeout }: LlmBenchmark, target: Target) {
    const serverMetrics = target.server?.metrics;
    const { origin, path, headers } = resolveAddress('/', target.serverUrl, target.env);
    this.origin = origin;
    this.#transport = transportTo(origin, target);
    this.#headers = { ...headers, ...expandAll(request.headers, target.env) };
    // OpenAI's clients take a base URL that ends in /v1, so people write it here too.
    this.#root = path.replace(/(\/v1)?\/$/, '');
    const own = { ...target, serverUrl: origin + this.#root };
    this.watch = new MetricsWatch(serverMetrics, own, this.#headers);
    this.#metricsPath = serverMetrics?.find((page) => page.startsWith('/')) ?? '/metrics';
    this.#replicas = serverMetrics && serverMetrics.length > 1 ? sourcesOf(serverMetrics, own, this.#headers) : [];
    this.#querier = this.querier(Math.max(timeout, SHORTEST_TIMEOUT_SECONDS));
    this.#signal = target.signal;
  }

  querier(timeout: number): Querier {
    return new Querier(this.origin, timeout, this.#transport);
  }

  /** For the measured requests, which connect in the same way. */
  load(settings: LoadSettings): Load {
    return new Load(this.origin, settings, this.#signal, { transport: this.#transport });
  }

  address(path: string): Address {
    return { origin: this.origin, path: this.#root + path, headers: this.#headers };
  }

  ask(path: string, json?: unknown): Promise<Reply> {
    // The querier has one connection.
    const asking = this.#lastQuestion.then(() =>
      this.#querier.ask(jsonRequest(this.address(path), json), this.#signal),
    );
    this.#lastQuestion = asking.catch(() => {});
    return replyTo(path, asking);
  }

  /** Nothing where this server, or this version of it, has no such answer. */
  async json<Shape>(path: string, json?: unknown): Promise<Partial<Shape> | undefined> {
    return jsonOf(await this.ask(path, json));
  }

  async metrics(): Promise<PrometheusSample[]> {
    const asking = this.#querier.getFollowingRedirects(this.address(this.#metricsPath), this.#signal);
    const { status, body } = await replyTo(this.#metricsPath, asking);
    return status === 200 ? readPrometheus(body.toString()) : [];
  }

  /** Of all pages that `server.metrics` lists, where there are several. One that cannot be read gets its note later. */
  async metricsOfReplicas(): Promise<PrometheusSample[]> {
    const pages = await Promise.allSettled(this.#replicas.map((source) => new MetricsPage(source).read(this.#signal)));
    this.#signal.throwIfAborted();
    return pages.flatMap((page) => (page.status === 'fulfilled' ? page.value : []));
  }
}

export function jsonOf<Shape>({ status, body }: Reply): Partial<Shape> | undefined {
  try {
    return status === 200 ? (JSON.parse(body.toString()) ?? undefined) : undefined;
  } catch {
    return undefined;
  }
}

/** A server's word for a count, where it is one. */
export function countIn(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : undefined;
}
