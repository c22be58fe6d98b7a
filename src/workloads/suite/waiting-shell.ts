import { once } from 'node:events';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { ResultPromise } from 'execa';
import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import type { OutputLog } from '../../system/process/output-log.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { describeEnding, endingOf, withLastLines } from '../../system/process/script.ts';
import { HELD } from '../../system/process/thread-usage.ts';
import type { Place } from './harness.ts';

/**
 * Each line is a script, in which `$1` is a line break. Its exit code goes to descriptor 3. A script that is to be held
 * keeps that descriptor, and has the shell's input as descriptor 5.
 */
const loopWith = (wiring: string): string => `while IFS= read -r line; do (eval "$line") ${wiring}; echo $? >&3; done`;
const WIRING = { plain: '</dev/null 3>&-', held: '5<&0 </dev/null' };
const SIGNALLED = 128;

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
  readonly #holder: string[] | undefined;
  #started: Started | undefined;

  /** With `holder`, the words of a `holdingLauncher`, each script must start it. They are its arguments from `$2` on. */
  constructor(place: Place, holder?: string[]) {
    this.#holder = holder;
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
    if (!this.#holder) await ready();
    let answer = await this.#ask(this.#started, script);
    if (answer === HELD) {
      await ready();
      answer = await this.#ask(this.#started, '');
    }
    if (answer === undefined) {
      await this.#scope.stop();
      this.#started = undefined;
      signal.throwIfAborted();
      return withLastLines(`It timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.`, this.log);
    }
    const code = Number(answer);
    const [killer = null] = Object.entries(constants.signals).find(([, number]) => number === code - SIGNALLED) ?? [];
    return code === 0 ? undefined : withLastLines(`It ${describeEnding({ code, signal: killer })}.`, this.log);
  }

  /** The shell ends by itself first, so that a profiler around it can write its data. */
  async close(): Promise<void> {
    const child = this.#started?.child;
    child?.stdin?.end();
    if (child && child.exitCode === null && child.signalCode === null) await this.#inTime(endingOf(child));
    await this.#scope.close();
  }

  async #start(): Promise<Started> {
    const child = this.#scope.spawn(loopWith(this.#holder ? WIRING.held : WIRING.plain), {
      controlled: true,
      core: this.#place.core,
      args: ['\n', ...(this.#holder ?? [])],
    });
    if (child.pid === undefined) await endingOf(child);
    const started = { child, codes: createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]() };
    await this.#ask(started, ':');
    return started;
  }

  /** Nothing after a timeout or an interrupt. */
  async #ask({ child, codes }: Started, script: string): Promise<string | undefined> {
    child.stdin?.write(`${script.replaceAll('\n', `'"$1"'`)}\n`);
    const answer = await this.#inTime(codes.next());
    if (answer?.done) throw new MeasurementError(withLastLines('The shell that starts the cases ended.', this.log));
    return answer?.value;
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
