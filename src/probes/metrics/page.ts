import type { Address } from '../../system/http/address.ts';
import { Querier } from '../../system/http/query.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { createTransport, type Transport, type TransportOptions } from '../../system/http/transport.ts';
import { type PrometheusSample, readPrometheus } from '../prometheus.ts';

const TIMEOUT_SECONDS = 5;
/** Some servers can also answer in JSON or protobuf. */
const ACCEPT = 'text/plain;version=0.0.4,*/*;q=0.1';

export interface PageSource {
  address: Address;
  transport: TransportOptions;
}

/** The page on which a server publishes its metrics. */
export class MetricsPage {
  /** Without credentials or a query. */
  readonly name: string;
  readonly #address: Address;
  readonly #transport: Transport;

  constructor({ address, transport }: PageSource) {
    this.name = address.origin + address.path.replace(/\?.*/s, '');
    this.#address = { ...address, headers: { ...address.headers, accept: ACCEPT } };
    this.#transport = createTransport(transport);
  }

  /** Uses a new connection each time. Rejects with a `RequestFailure`, or with the signal's reason. */
  async read(signal: AbortSignal): Promise<PrometheusSample[]> {
    const querier = new Querier(this.#address.origin, TIMEOUT_SECONDS, this.#transport);
    const { status, body } = await querier.getFollowingRedirects(this.#address, signal);
    if (status !== 200)
      throw new RequestFailure(
        `it answered with status ${status}. Check the path, and that the server was started with its metrics on`,
      );
    const samples = readPrometheus(body.toString());
    if (samples.length === 0) throw new RequestFailure("it holds no counter or gauge in Prometheus's text format");
    return samples;
  }
}
