// A build's files may be larger than a string can be, so they are read a part at a time.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';

const PART_BYTES = 65_536;

/** With one character for each byte. Tells whether the file could be read. */
function readParts(path: string, visit: (part: string) => void): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(PART_BYTES);
    for (let count = readSync(descriptor, buffer); count > 0; count = readSync(descriptor, buffer))
      visit(buffer.toString('latin1', 0, count));
    return true;
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

export interface Content {
  path: string;
  /** Text that does not count, such as the folder in which the file was built. */
  without?: string;
}

function hashOf({ path, without = '' }: Content): string | undefined {
  const hash = createHash('sha256');
  const unwanted = asBytes(without);
  let undecided = '';
  const isRead = readParts(path, (part) => {
    const pieces = unwanted ? (undecided + part).split(unwanted) : [part];
    const last = pieces.pop() ?? '';
    // The unwanted text may lie across two parts.
    const settled = Math.max(last.length - unwanted.length, 0);
    hash.update(pieces.join('') + last.slice(0, settled), 'latin1');
    undecided = last.slice(settled);
  });
  return isRead ? hash.update(undecided, 'latin1').digest('hex') : undefined;
}

/** A file that cannot be read is like no other. */
export function haveSameContent(one: Content, other: Content): boolean {
  const hash = hashOf(one);
  return hash !== undefined && hash === hashOf(other);
}

export function holdsAnyOf(path: string, texts: string[]): boolean {
  const wanted = texts.map(asBytes);
  const overlap = wanted.reduce((longest, { length }) => Math.max(longest, length), 1);
  let [window, isFound] = ['', false];
  readParts(path, (part) => {
    window = window.slice(-overlap) + part;
    isFound ||= wanted.some((text) => window.includes(text));
  });
  return isFound;
}
