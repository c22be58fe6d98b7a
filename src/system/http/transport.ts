import { createSecureContext } from 'node:tls';
import type { buildConnector } from 'undici';
import createConnector from 'undici/lib/core/connect.js';

export interface TransportOptions {
  http2?: boolean;
  /** The only authorities to trust, in PEM. */
  ca?: string;
  insecure?: boolean;
}

/** How the connections to one server are made. They share it, and so resume each other's TLS sessions. */
export interface Transport {
  options: TransportOptions;
  connect: buildConnector.connector;
}

export function createTransport(options: TransportOptions = {}): Transport {
  const { http2 = false, ca, insecure } = options;
  // A connection's own timeout covers the connect, the headers and the body together.
  const connect = createConnector({
    timeout: 0,
    allowH2: http2,
    ...(ca !== undefined && { secureContext: createSecureContext({ ca }) }),
    ...(insecure && { rejectUnauthorized: false }),
  });
  return { options, connect };
}

export const DEFAULT_TRANSPORT: Transport = createTransport();
