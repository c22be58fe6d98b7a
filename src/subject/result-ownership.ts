import { lstatSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { LOG_LIST, RESULT_FILES } from '../model/result-files.ts';
import { orEmpty } from '../system/process/process-table.ts';
import { startOfFile } from '../system/text-file.ts';

const START_BYTES = 4096;
const OUR_JSON = /^\{\s*"schema":\s*\d+,.*"(startedAt|verdict)":/s;

/** How each of these has started in every version. A server's log holds only what the server printed. */
const STARTS: Record<string, RegExp> = {
  [RESULT_FILES.run]: OUR_JSON,
  [RESULT_FILES.report]: OUR_JSON,
  [RESULT_FILES.markdown]: /^### (❌|🔴|🟢|✅|⚪|⚠️|📊) .* in `.*`\r?\n/u,
  [RESULT_FILES.junit]: /<testsuites name="Pacenote"/,
  [RESULT_FILES.flameGraph]: /^<!doctype html>.*<title>Pacenote\b/s,
  [RESULT_FILES.speedscope]: /^\{"\$schema":"[^"]*","exporter":"Pacenote"/,
  [RESULT_FILES.samples]: /^benchmark,metric,unit,side,round,value[,\r\n]/,
};

export function logListEntry(name: string, bytes: number): string {
  return `${name} ${bytes}\n`;
}

function isOurLog(folder: string, name: string, bytes: number): boolean {
  return orEmpty(() => readFileSync(join(folder, LOG_LIST), 'utf8')).includes(logListEntry(name, bytes));
}

/** Nothing also where the folder cannot be read, which the write that follows reports. */
function statusOf(path: string, read: (path: string) => Stats): Stats | undefined {
  try {
    return read(path);
  } catch {
    return undefined;
  }
}

/** Whether a file with a result's name holds something that Pacenote did not write. */
export function isForeign(folder: string, name: string): boolean {
  const path = join(folder, name);
  const status = statusOf(path, lstatSync);
  // Neither an empty file nor a link to a device such as /dev/null holds anything to lose.
  if (!status || (status.isFile() && status.size === 0) || statusOf(path, statSync)?.isCharacterDevice()) return false;
  if (!status.isFile()) return true;
  return !(STARTS[name]?.test(startOfFile(path, START_BYTES).toString()) ?? isOurLog(folder, name, status.size));
}
