import { existsSync, readlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MeasurementError } from '../../../model/errors.ts';
import { orEmpty } from '../../../system/process/process-table.ts';
import { type ProgramContext, runProgram } from '../../../system/process/program.ts';
import { ProfilerUnavailable } from '../profile-probe.ts';

const MOST_TEXT_BYTES = 400e6;
const FLAGS = ['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '-J-Duser.timezone=UTC'];

/** Of a JVM that still runs: the folder with its `java`, whose tools understand it best. */
export function jdkFolderOf(pid: number): string {
  return dirname(orEmpty(() => readlinkSync(`/proc/${pid}/exe`)));
}

/** Gives its output. The user's flags, such as an agent or a large heap, are not for it. */
export async function runJdkTool(
  context: ProgramContext,
  folder: string,
  tool: 'jfr' | 'jcmd',
  words: string[],
): Promise<string> {
  const env = { ...context.env, JAVA_TOOL_OPTIONS: undefined, _JAVA_OPTIONS: undefined };
  const { failed, code, stdout, stderr } = await runProgram(
    existsSync(join(folder, tool)) ? join(folder, tool) : tool,
    [...FLAGS, ...words],
    { ...context, env },
    { maxBuffer: MOST_TEXT_BYTES },
  );
  if (code === 'ENOENT')
    throw new ProfilerUnavailable(
      `There is no profile, because \`${tool}\` is not installed. Run Java from a JDK, of version 11 or later.`,
    );
  if (failed) throw new MeasurementError(`\`${tool}\` failed: ${(stderr || stdout).trim().split('\n')[0]}`);
  return stdout;
}
