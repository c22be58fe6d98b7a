import { closeSync, openSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { OwnProfiler } from '../../config/config.ts';
import { MeasurementError } from '../../model/errors.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runScript } from '../../system/process/script.ts';
import { decodeText, describeFileError, readAtMost } from '../../system/text-file.ts';
import { cpuProfileSchema, readCpuProfile } from './cpuprofile.ts';
import { readFolded } from './folded.ts';
import { readPprof } from './pprof.ts';
import type { Capture, ProfileProbe, Session } from './profile-probe.ts';

const MOST_PROFILE_BYTES = 100e6;
const COMMAND_SECONDS = 300;
const GZIP_START = 0x1f;

function bytesOf(path: string): Buffer {
  if (!statSync(path).isFile()) throw new Error('it is not a regular file');
  const descriptor = openSync(path, 'r');
  try {
    const bytes = readAtMost(descriptor, MOST_PROFILE_BYTES);
    return bytes[0] === GZIP_START ? gunzipSync(bytes, { maxOutputLength: MOST_PROFILE_BYTES }) : bytes;
  } finally {
    closeSync(descriptor);
  }
}

function captureOf(bytes: Buffer): Capture {
  const text = decodeText(bytes);
  // A pprof's first string is always empty, so its length is a zero.
  if (text.includes('\0')) return readPprof(bytes);
  if (!/^\s*\{\s*"/.test(text)) return { stacks: readFolded(text), isRelative: true };
  const { data } = cpuProfileSchema.safeParse(JSON.parse(text));
  if (!data) throw new Error('it is JSON, but no .cpuprofile');
  return { ...readCpuProfile(data), isRelative: true };
}

/** Reads the file only if `work` wrote it, since an earlier one is of another run or of the other side. */
async function writtenBy({ options }: Session, file: string, work: () => Promise<void>): Promise<Capture> {
  const path = resolve(options.cwd, file);
  const changedAt = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
  const before = changedAt();
  await work();
  if (changedAt() === before)
    throw new MeasurementError(`The command did not write ${file}. Check "profiler.file", which starts from "cwd".`);
  try {
    const capture = captureOf(bytesOf(path));
    if (!capture.stacks.some(({ amount }) => amount > 0)) throw new Error('it holds no samples');
    return capture;
  } catch (error) {
    throw new MeasurementError(
      `Cannot read ${file}: ${describeFileError(error)}. "profiler.file" takes pprof, .cpuprofile or folded stacks.`,
    );
  }
}

async function loadWhileRunning({ options }: Session, command: string, load: () => Promise<void>): Promise<void> {
  const scope = new ProcessScope(options);
  let isRunning = true;
  const running = runScript(scope, command, { subject: '"profiler.command"', timeout: COMMAND_SECONDS });
  const onEnd = (): void => {
    isRunning = false;
  };
  running.then(onEnd, onEnd);
  try {
    while (isRunning) await load();
    await running;
  } finally {
    await scope.close();
  }
}

/** A profile that the user's own command writes. */
export function ownFileProbe({ file, command }: OwnProfiler): ProfileProbe {
  return {
    name: 'file',
    watchCommand: async (session, run) => [await writtenBy(session, file, () => run(session.options, command))],
    async watchServer(session, _, load) {
      const work = command === undefined ? load : () => loadWhileRunning(session, command, load);
      // The load lasts longer than the profile.
      return [{ ...(await writtenBy(session, file, work)), isRelative: true }];
    },
  };
}
