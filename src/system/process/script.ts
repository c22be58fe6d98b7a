import type { ResultPromise } from 'execa';
import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import type { OutputLog } from './output-log.ts';
import { type ExecOptions, ProcessScope } from './scope.ts';
import { stoppingAtFailure, TRANSCRIBE } from './shell.ts';

const CLEAN_UP_SECONDS = 60;

export interface Ending {
  code: number | null;
  signal: string | null;
}

/** A script ended by itself, and not well. */
export class ScriptFailure extends MeasurementError {
  readonly ending: Ending;

  constructor(message: string, ending: Ending) {
    super(message);
    this.ending = ending;
  }
}

export function endingOf(child: ResultPromise): Promise<Ending> {
  return new Promise((resolve, reject) => {
    child.once('exit', (code, signal) => resolve({ code, signal }));
    if (child.pid === undefined) {
      child.then(({ originalMessage }) => reject(new MeasurementError(`Cannot start the shell: ${originalMessage}.`)));
    }
  });
}

/** Completes the sentence "The command …". */
export function describeEnding({ code, signal }: Ending): string {
  if (signal) return `was killed by ${signal}`;
  const hints: Record<number, string> = {
    126: ' (not executable)',
    127: ' (not found)',
    137: ' (killed, perhaps for lack of memory)',
  };
  return `exited with code ${code}${hints[code ?? 0] ?? ''}`;
}

export function withLastLines(sentence: string, log: OutputLog): string {
  const lines = log.lastLines();
  return lines === '' ? sentence : `${sentence} Its last lines:\n${lines}`;
}

export interface Supervision {
  /** The subject of an error's first sentence, such as `The command`. */
  subject: string;
  timeout?: number;
}

/** Waits for a clean exit. After any other end the caller's scope still has to be closed. */
export async function supervise(
  scope: ProcessScope,
  child: ResultPromise,
  { subject, timeout }: Supervision,
): Promise<void> {
  const { signal } = scope.options;
  let timer: NodeJS.Timeout | undefined;
  let onAbort = (): void => {};
  const cutShort = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal.reason);
    signal.addEventListener('abort', onAbort);
    if (timeout === undefined) return;
    const complaint = `${subject} timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.`;
    timer = setTimeout(() => reject(new MeasurementError(withLastLines(complaint, scope.log))), timeout * 1000);
  });
  try {
    const ending = await Promise.race([endingOf(child), cutShort]);
    if (ending.code !== 0)
      throw new ScriptFailure(withLastLines(`${subject} ${describeEnding(ending)}.`, scope.log), ending);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', onAbort);
  }
}

/**
 * Runs a script that is not timed. What it leaves in the background lives as long as the scope. The descriptor
 * `transcript` gets each command that it runs, with its variables replaced.
 */
export async function runScript(
  scope: ProcessScope,
  script: string,
  { launcher = [], ...supervision }: Supervision & { launcher?: string[] },
  transcript?: number,
): Promise<void> {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const code = (transcript === undefined ? '' : TRANSCRIBE) + stoppingAtFailure(script);
  await supervise(scope, scope.spawn(code, { launcher, extra: transcript }), supervision);
}

export async function runPrepare(
  scope: ProcessScope,
  { prepare, timeout }: { prepare?: string; timeout: number },
): Promise<void> {
  if (prepare) await runScript(scope, prepare, { subject: '"prepare"', timeout });
}

/** Runs a script that must also run after an interrupt. Gives its failure as a note. */
export async function runCleanUp(options: ExecOptions, script: string, subject: string): Promise<string | undefined> {
  const scope = new ProcessScope({ ...options, signal: new AbortController().signal });
  try {
    await runScript(scope, script, { subject, timeout: CLEAN_UP_SECONDS });
    return undefined;
  } catch (error) {
    if (error instanceof MeasurementError) return error.message;
    throw error;
  } finally {
    await scope.close();
  }
}
