import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LOG_LIST } from '../../model/result-files.ts';
import { MOST_LOG_BYTES, withoutMiddle } from '../../system/process/output-log.ts';
import { isForeign, logListEntry } from '../result-ownership.ts';

/** Adds one launch's output to the log that all launches share, and lists the file as Pacenote's own. */
export function appendToLog(path: string, text: string): void {
  const [folder, name] = [dirname(path), basename(path)];
  // `setup` may have cleaned the checkout, and the folder with it.
  mkdirSync(folder, { recursive: true });
  // The server may keep a log of its own under this name.
  if (isForeign(folder, name))
    throw new Error('another program has written that file. Choose another folder with --out');
  appendFileSync(path, text);
  if (statSync(path).size > MOST_LOG_BYTES) writeFileSync(path, withoutMiddle(readFileSync(path)));
  appendFileSync(join(folder, LOG_LIST), logListEntry(name, statSync(path).size));
}
