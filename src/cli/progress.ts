import type { Writable } from 'node:stream';
import yoctoSpinner from 'yocto-spinner';
import type { PacenoteEvent } from '../model/context.ts';
import { formatSpan } from '../model/format.ts';
import type { Environment } from '../model/variables.ts';
import { inert, oneLine } from '../report/plain-text.ts';
import { isInteractive } from './output.ts';
import type { Stream } from './streams.ts';

/** Slow, because every repaint takes the CPU from what is being measured. */
const REPAINT_MS = 250;

/** Some CI services end a job whose log is silent, and a reader takes it for stuck. */
const MOST_SILENT_MS = 25_000;

/** Shows what long work is doing. */
export interface Progress {
  show(event: PacenoteEvent): void;
  stop(): void;
}

function logProgress(stream: Stream): Progress {
  let [phase, startedAt] = ['Starting', Date.now()];
  let describe: (() => string) | undefined;
  const write = (line: string): void => {
    stream.write(`${line}\n`);
    timer.refresh();
  };
  const timer = setInterval(() => {
    const facts = [`${formatSpan((Date.now() - startedAt) / 1000)} so far`, describe?.() ?? []].flat();
    write(`${phase}: ${facts.join(', ')}`);
  }, MOST_SILENT_MS).unref();
  return {
    show(event) {
      if (event.type === 'step' || event.type === 'measured') {
        [phase, startedAt, describe] = [
          event.type === 'step' ? oneLine(event.text) : 'Storing and publishing',
          Date.now(),
          undefined,
        ];
      }
      if (event.type === 'step') write(phase);
      if (event.type === 'progress') describe = event.describe;
      if (event.type === 'message') write(inert(event.text));
    },
    stop: () => clearInterval(timer),
  };
}

function terminalProgress(stream: Stream): Progress {
  const frames = [...'⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'];
  const spinner = yoctoSpinner({
    stream: stream as Writable,
    handleSignals: false,
    spinner: { frames, interval: REPAINT_MS },
  });
  let phase = '';
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    clearInterval(timer);
    spinner.stop();
  };
  return {
    show(event) {
      if (event.type === 'measured') stop();
      if (event.type === 'step') {
        clearInterval(timer);
        phase = oneLine(event.text);
        spinner.text = phase;
        if (!spinner.isSpinning) spinner.start();
      }
      if (event.type === 'progress') {
        clearInterval(timer);
        timer = setInterval(() => {
          spinner.text = `${phase}: ${event.describe()}`;
        }, REPAINT_MS).unref();
      }
      if (event.type === 'message') {
        const wasSpinning = spinner.isSpinning;
        spinner.stop();
        stream.write(`${inert(event.text)}\n`);
        if (wasSpinning) spinner.start();
      }
    },
    stop,
  };
}

export function createProgress(stream: Stream, env: Environment): Progress {
  return isInteractive(stream, env) ? terminalProgress(stream) : logProgress(stream);
}
