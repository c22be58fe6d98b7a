import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { ResultPromise } from 'execa';
import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import type { OutputLog } from '../../system/process/output-log.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { describeEnding, endingOf, withLastLines } from '../../system/process/script.ts';
import type { Place } from './harness.ts';

/** Each line is a script, in which `$1` is a line break. Its exit code goes to descriptor 3. */
const LOOP = 'while IFS= read -r line; do (eval "$line") </dev/null 3>&-; echo $? >&3; done';

interface Started {
  child: ResultPromise;
  codes: AsyncIterator<string>;
}

/**
 * A shell that stays up to start one short program after another. Node takes several milliseconds of CPU time to start
 * a process, which would be a third of a short run, and would keep two sides from starting at the same moment.
 */
export class WaitingShell {
  readonly #place: Place;
  readonly #scope: ProcessScope;
  #started: Started | undefined;

  constructor(place: Place) {
    this.#place = place;
    this.#scope = new ProcessScope(place);
  }

  /** All that the latest program printed. */
  get log(): OutputLog {
    return this.#scope.log;
  }

  /**
   * `script` must have its line breaks only inside single quotes. Gives a sentence on how it failed, if it did, and
   * throws an interrupt.
   */
  async run(script: string, ready: () => Promise<void>): Promise<string | undefined> {
    const { signal, timeout } = this.#place;
    signal.throwIfAborted();
    this.#started ??= await this.#start();
    this.log.clear();
    await ready();
    const code = await this.#ask(this.#started, script);
    if (code === undefined) {
      await this.#scope.stop();
      this.#started = undefined;
      signal.throwIfAborted();
      return withLastLines(`It timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.`, this.log);
    }
    return code === 0 ? undefined : withLastLines(`It ${describeEnding({ code, signal: null })}.`, this.log);
  }

  /** The shell ends by itself first, so that a profiler around it can write its data. */
  async close(): Promise<void> {
    const child = this.#started?.child;
    child?.stdin?.end();
    if (child && child.exitCode === null && child.signalCode === null) await this.#inTime(endingOf(child));
    await this.#scope.close();
  }

  async #start(): Promise<Started> {
    const child = this.#scope.spawn(LOOP, { controlled: true, core: this.#place.core, args: ['\n'] });
    if (child.pid === undefined) await endingOf(child);
    const started = { child, codes: createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]() };
    await this.#ask(started, ':');
    return started;
  }

  /** Nothing after a timeout or an interrupt. */
  async #ask({ child, codes }: Started, script: string): Promise<number | undefined> {
    child.stdin?.write(`${script.replaceAll('\n', `'"$1"'`)}\n`);
    const answer = await this.#inTime(codes.next());
    if (answer?.done) throw new MeasurementError(withLastLines('The shell that starts the cases ended.', this.log));
    return answer && Number(answer.value);
  }

  async #inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
    const { signal, timeout } = this.#place;
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), timeout * 1000);
    const cutShort = once(signal, 'abort', { signal: over.signal }).catch(() => {});
    try {
      return signal.aborted ? undefined : await Promise.race([work, cutShort.then(() => undefined)]);
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  }
}
