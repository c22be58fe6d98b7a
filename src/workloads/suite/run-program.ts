import { closeSync } from 'node:fs';
import { MOST_RESULT_BYTES } from '../../formats/run-file.ts';
import { shellQuote } from '../../model/shell-quote.ts';
import type { ProcessScope } from '../../system/process/scope.ts';
import { ScriptFailure, type Supervision, supervise } from '../../system/process/script.ts';
import { openScratchFile } from '../../system/scratch-file.ts';
import { decodeText, readAtMost } from '../../system/text-file.ts';

export interface Printed {
  /** Its standard output. The scope's log has its standard error. */
  text: string;
  /** Present when it ended by itself, and not well. */
  failure?: ScriptFailure;
}

/** Shell text for `program`, which is shell text too, with these arguments. */
export function callOf(program: string, args: string[]): string {
  return [program, ...args.map(shellQuote)].join(' ');
}

/** Runs shell text to its end. A timeout or an interrupt is thrown, and the caller must then stop the scope. */
export async function printedBy(
  scope: ProcessScope,
  script: string,
  { core, ...supervision }: Supervision & { core?: number },
): Promise<Printed> {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const stdout = openScratchFile(undefined, scope.options.ownEnv);
  try {
    const failure = await supervise(scope, scope.spawn(script, { stdout, core }), supervision).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof ScriptFailure) return error;
        throw error;
      },
    );
    return { text: decodeText(readAtMost(stdout, MOST_RESULT_BYTES)), failure };
  } finally {
    closeSync(stdout);
  }
}
