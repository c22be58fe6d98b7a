// The entry point of the thread that reads servers' metrics. Each message opens a sampler, which lives as long as its port.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { Sampler, type SamplerSettings } from './sampler.ts';

export interface Opening {
  settings: SamplerSettings;
  port: MessagePort;
}

export interface Call {
  method: keyof Sampler;
  argument: number;
}

parentPort?.on('message', ({ settings, port }: Opening) => {
  const closed = new AbortController();
  const sampler = new Sampler(settings, closed.signal);
  port.once('close', () => closed.abort());
  port.on('message', async ({ method, argument }: Call) => port.postMessage(await sampler[method](argument)));
});
