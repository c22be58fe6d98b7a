// A build may hold the path of its checkout, which in a later job is usually the head's.
import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import type { Environment } from '../model/variables.ts';
import { atExit } from '../system/process/at-exit.ts';
import { temporaryFolderOf } from '../system/scratch-file.ts';
import { type Manifest, Unfit } from './manifest.ts';

const SHORTEST_NAME = 4;

const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

/** A longer name that only starts like `from` is another folder. */
export function withPathReplaced(text: string, from: string, to: string): string {
  return text.replace(new RegExp(`${escapeRegExp(from)}(?![\\w-]|\\.\\w)`, 'g'), () => to);
}

/** A path to `top` that has this many bytes, and the function that removes it. */
function pathOfLength(top: string, bytes: number, env: Environment): [path: string, release: () => void] {
  if (Buffer.byteLength(top) === bytes) return [top, () => {}];
  const roomIn = (folder: string): number => bytes - Buffer.byteLength(join(folder, 'x')) + 1;
  const folder = [temporaryFolderOf(env), '/tmp'].find((each) => roomIn(each) >= SHORTEST_NAME);
  if (folder === undefined) throw new Unfit('its programs hold a path that is too short to be replaced');
  const room = roomIn(folder);
  const link = join(folder, randomBytes(6).toString('hex').padStart(room, 'pacenote-').slice(-room));
  symlinkSync(top, link);
  const remove = (): void => rmSync(link, { force: true });
  const withdraw = atExit(remove);
  return [
    link,
    () => {
      withdraw();
      remove();
    },
  ];
}

/**
 * Makes the files that were unpacked into `folder` name `top`. Nothing in a binary file may move, so there the new path
 * is as long as the old one. Gives the function to call once the files are no longer used.
 */
export function relocate({ top: old, items }: Manifest, folder: string, top: string, env: Environment): () => void {
  const hasBinaries = items.some((item) => item.kind === 'file' && item.holdsTop === 'binary');
  const [sameLength, release] = pathOfLength(top, Buffer.byteLength(hasBinaries ? old : top), env);
  try {
    for (const item of items) {
      const path = join(folder, item.path);
      if (item.kind === 'link' && item.target.includes(old)) {
        rmSync(path);
        symlinkSync(withPathReplaced(item.target, old, top), path);
      }
      if (item.kind !== 'file' || !item.holdsTop) continue;
      let bytes = readFileSync(path);
      if (item.holdsTop === 'text')
        bytes = Buffer.from(withPathReplaced(bytes.toString('latin1'), asBytes(old), asBytes(top)), 'latin1');
      else for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old, at + bytes.write(sameLength, at)));
      // It may be read-only.
      rmSync(path);
      writeFileSync(path, bytes, { mode: item.mode });
      utimesSync(path, item.time, item.time);
    }
    return release;
  } catch (error) {
    release();
    throw error;
  }
}
