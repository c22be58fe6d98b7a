import { stripVTControlCharacters } from 'node:util';
import type { ServerConfig } from '../../config/config.ts';
import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { addressIn } from '../../model/services.ts';
import { secondsSince } from '../../system/clock.ts';
import { resolveAddress } from '../../system/http/address.ts';
import type { OutputLog } from '../../system/process/output-log.ts';
import type { ExecOptions } from '../../system/process/scope.ts';
import { openTransport } from '../transport.ts';
import { pauseBetweenLooks } from './pause.ts';
import { accepts, loopbackHostOf, objectionFrom } from './reachability.ts';

const QUIET_SECONDS = 5;
const LONGEST_PROBE_SECONDS = 30;

/**
 * A program that Pacenote started has a port and a log. Any other has a URL. `hasSettled` is for one that need not
 * listen, such as a worker.
 */
export type Expected = { port: number; log: OutputLog; hasSettled?: () => boolean } | { url: string };

/** How messages call the server or a service, as in `The server`, and its key in the config. */
export interface Naming {
  title: string;
  key: string;
}

/** Hears a sentence on the cause of a long wait. */
export type OnDelay = (sentence: string) => void;

/** `advice` waits for the timeout, as until then the cause may only be a slow start. */
type Attempt = { url: string } | { objection: string; advice?: string };

/** Completes the sentence "… before …". */
export function describeReadiness(ready: ServerConfig['ready']): string {
  if (ready === undefined) return 'its port accepted connections';
  return typeof ready === 'string' ? `${ready} was ready` : `its log matched /${ready.source}/`;
}

async function findListener(expected: Expected): Promise<Attempt> {
  if ('port' in expected) {
    const host = await loopbackHostOf(expected.port);
    if (host) return { url: `http://${host}:${expected.port}` };
    if (expected.hasSettled?.()) return { url: `http://127.0.0.1:${expected.port}` };
    if (expected.hasSettled)
      return { objection: `it is still busy, and nothing listens on port ${expected.port}. Set "ready"` };
    return {
      objection: `nothing listens on port ${expected.port}, its $PORT`,
      advice: ' If it has started, make it listen there, or set "port".',
    };
  }
  const address = addressIn(expected.url);
  const { host } = new URL(expected.url);
  return address && (await accepts(address.host, address.port))
    ? expected
    : { objection: `nothing accepts connections at ${host}. Start the server, or correct "url"` };
}

async function attempt(
  { ready, transport }: ServerConfig,
  expected: Expected,
  options: ExecOptions,
  secondsLeft: number,
): Promise<Attempt> {
  if (ready instanceof RegExp && 'log' in expected) {
    if (!ready.test(stripVTControlCharacters(expected.log.raw())))
      return { objection: `no line of its log matches /${ready.source}/` };
    // A server that commands reach in another way need not listen on the port at all.
    return { url: `http://${(await loopbackHostOf(expected.port)) ?? '127.0.0.1'}:${expected.port}` };
  }
  const listener = await findListener(expected);
  if (typeof ready !== 'string' || 'objection' in listener) return listener;
  const address = resolveAddress(ready, listener.url, { ...options.env, PACENOTE_URL: listener.url });
  // A separate port for health checks may speak another protocol, but has the same certificate.
  const isServer = new URL(address.origin).port === new URL(listener.url).port;
  const way = openTransport({ ...transport, http2: isServer && transport.http2 }, options);
  const objection = await objectionFrom(address, Math.min(secondsLeft, LONGEST_PROBE_SECONDS), options.signal, way);
  if (objection) return { objection: `when asked for ${ready}, ${objection}` };
  // A whole URL on the server's own port also tells its scheme and host name.
  const isOwnPort = 'port' in expected && new URL(address.origin).port === String(expected.port);
  return isOwnPort ? { url: address.origin } : listener;
}

/** Gives the server's URL. `options.signal` ends the wait at once. */
export async function waitUntilReady(
  server: ServerConfig & Naming,
  expected: Expected,
  options: ExecOptions,
  onDelay: OnDelay,
): Promise<string> {
  const { timeout, title, key } = server;
  const startedAt = performance.now();
  for (;;) {
    const result = await attempt(server, expected, options, Math.max(timeout - secondsSince(startedAt), 0.25));
    options.signal.throwIfAborted();
    if ('url' in result) return result.url;
    if (secondsSince(startedAt) >= timeout) {
      throw new MeasurementError(
        `${title} was not ready after ${formatSpan(timeout)}: ${result.objection}.${result.advice ?? ''} If it needs longer, raise "${key}.timeout".`,
      );
    }
    if (secondsSince(startedAt) >= QUIET_SECONDS) onDelay(`${title} is not ready yet: ${result.objection}.`);
    await pauseBetweenLooks(startedAt);
  }
}
