// The worker's end of the protocol in ../../resident.ts.
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Work } from '../../harness.ts';
import type { Outcome } from '../plan.ts';

export type Order = Omit<Work, 'ready'> & { name: string };

export class Connection {
  readonly #socket: Socket;
  readonly #lines: AsyncIterator<string>;

  constructor(path: string) {
    this.#socket = connect(path);
    this.#lines = createInterface({ input: this.#socket })[Symbol.asyncIterator]();
  }

  /** Undefined when there are no more cases. */
  async next(): Promise<Order | undefined> {
    const answer = await this.#ask('next');
    return answer.type === 'run' ? answer : undefined;
  }

  async ready(): Promise<void> {
    await this.#ask('ready');
  }

  /** It is sent before anything else runs, which might end the process. */
  pass(): Promise<void> {
    return this.#send({ type: 'pass' });
  }

  done(outcome: Outcome): Promise<void> {
    return this.#send({ type: 'done', ...outcome });
  }

  #send(message: object): Promise<void> {
    return new Promise((resolve) => this.#socket.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  async #ask(type: string): Promise<Order & { type: string }> {
    this.#socket.ref();
    await this.#send({ type });
    const { value = '{"type":"end"}' } = await this.#lines.next();
    this.#socket.unref();
    return JSON.parse(value);
  }
}
