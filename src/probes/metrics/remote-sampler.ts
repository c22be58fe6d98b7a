import { once } from 'node:events';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { Sampler, SamplerSettings } from './sampler.ts';
import type { Call, Opening } from './thread.ts';

interface Thread {
  worker: Worker;
  /** Aborts with the error that ended the thread. */
  crashed: AbortSignal;
}

/** One serves all measurements, since it takes longer to start than some of them last. */
let thread: Thread | undefined;

function startThread(): Thread {
  // The path starts at this code's chunk of the bundle. A flag of the process, such as --input-type, may not fit a thread.
  const worker = new Worker(new URL('../threads/metrics.js', import.meta.url), { execArgv: [] });
  const crash = new AbortController();
  worker.unref();
  worker.once('error', (error) => {
    thread = undefined;
    crash.abort(error);
  });
  return { worker, crashed: crash.signal };
}

/** A `Sampler` on another thread. On this one, a large page would hold up the responses that are being timed. */
export class RemoteSampler {
  readonly #port: MessagePort;
  readonly #signal: AbortSignal;

  constructor(settings: SamplerSettings, signal: AbortSignal) {
    thread ??= startThread();
    const { port1, port2 } = new MessageChannel();
    thread.worker.postMessage({ settings, port: port2 } satisfies Opening, [port2]);
    this.#port = port1;
    this.#signal = AbortSignal.any([signal, thread.crashed]);
  }

  /** One at a time. An abort rejects with its reason. */
  async call<Method extends keyof Sampler>(
    method: Method,
    argument = 0,
  ): Promise<Awaited<ReturnType<Sampler[Method]>>> {
    this.#port.postMessage({ method, argument } satisfies Call);
    try {
      return (await once(this.#port, 'message', { signal: this.#signal }))[0];
    } catch (error) {
      this.#signal.throwIfAborted();
      throw error;
    }
  }

  close(): void {
    this.#port.close();
  }
}
