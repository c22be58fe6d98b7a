import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import type { Protocol, ServiceAddress } from '../../model/services.ts';
import { tapHttp } from './http.ts';
import { tapPostgres } from './postgres.ts';
import { tapRedis } from './redis.ts';
import type { Call, OpenTap, Tap } from './tap.ts';

const TAPS: Record<Protocol, OpenTap> = { postgres: tapPostgres, redis: tapRedis, http: tapHttp };
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;
const SOCKET = { allowHalfOpen: true, noDelay: true };

/** Passes a service's traffic on from a loopback port, and notes the calls in it. */
export class Relay {
  /** When bytes last came through, as a reading of `performance.now()`. */
  usedAt: number | undefined;
  /** False once a connection has held what is not of the protocol, such as TLS. It is still passed on. */
  isReadable = true;
  /** Set it to a list, and each call from then on is added to that. */
  calls: Call[] | undefined;
  readonly #server: Server;
  readonly #sockets = new Set<Socket>();

  constructor(protocol: Protocol, { host, port }: ServiceAddress) {
    const address = { host: host.replace(/^\[|\]$/g, ''), port };
    const openTap = (): Tap => TAPS[protocol]((call) => this.calls?.push(call), LOOPBACK.test(host));
    this.#server = createServer(SOCKET, (client) => this.#join(client, connect({ ...address, ...SOCKET }), openTap()));
  }

  /** Gives its port. */
  async listen(): Promise<number> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return (this.#server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #join(client: Socket, service: Socket, tap: Tap): void {
    const pass = (from: Socket, to: Socket, read: (chunk: Buffer, at: number) => unknown): void => {
      this.#sockets.add(from);
      from.on('data', (chunk: Buffer) => {
        let answer: unknown;
        this.usedAt = performance.now();
        try {
          if (this.isReadable) answer = read(chunk, this.usedAt);
        } catch {
          // A parser's message may quote the data.
          this.isReadable = false;
        }
        if (answer instanceof Buffer) from.write(answer);
        else if (!to.write(chunk)) from.pause();
      });
      to.on('drain', () => from.resume());
      from.on('end', () => to.end());
      from.on('error', () => to.destroy());
      from.on('close', () => this.#sockets.delete(from));
    };
    pass(client, service, tap.fromClient.bind(tap));
    pass(service, client, tap.fromService.bind(tap));
  }
}
