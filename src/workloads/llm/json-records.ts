// Streams the records of a dataset, whether they stand one on each line, in a list, or one after another.
import { createReadStream } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { JSONParser } from '@streamparser/json';
import { messageOf } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';

const MOST_RECORD_CHARACTERS = 16e6;

async function* textOf(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of createReadStream(path)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}

function requireShort(characters: number, place: string): void {
  if (characters <= MOST_RECORD_CHARACTERS) return;
  throw new Error(`${place} is over the limit of ${counted(MOST_RECORD_CHARACTERS, 'character')}`);
}

/** Visits each line that is not empty, without the space around it. */
export async function readLines(path: string, visit: (line: string, number: number) => void): Promise<void> {
  let number = 0;
  let unfinished = '';
  const add = (line: string): void => {
    number++;
    if (line.trim()) visit(line.trim(), number);
  };
  for await (const text of textOf(path)) {
    const [first = '', ...rest] = text.split(/\r\n?|\n/);
    unfinished += first;
    requireShort(unfinished.length, `line ${number + 1}`);
    for (const line of rest) {
      add(unfinished);
      unfinished = line;
    }
  }
  add(unfinished);
}

/** JSON has no `undefined`, so that stands for a fault. */
function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** A list of these is one record. Any other list holds records. */
function isMessage(value: unknown): boolean {
  const { role, content, from, value: said } = Object(value);
  return (role !== undefined && content !== undefined) || (from !== undefined && said !== undefined);
}

async function readValues(path: string, visit: (value: unknown) => void): Promise<void> {
  const parser = new JSONParser({ paths: ['$', '$.*'], separator: '', stringBufferSize: 64 * 1024 });
  let records = 0;
  let unfinished = 0;
  parser.onValue = ({ value, parent }) => {
    if (parent !== undefined) {
      if (!Array.isArray(parent) || parent.length > 1 || isMessage(value)) return;
      // The list is never held whole.
      parent.pop();
    }
    records++;
    unfinished = 0;
    visit(value);
  };
  for await (const text of textOf(path)) {
    unfinished += text.length;
    requireShort(unfinished, `record ${records + 1}`);
    try {
      parser.write(text);
    } catch (error) {
      throw new Error(`record ${records + 1} is not valid JSON (${messageOf(error)})`);
    }
  }
  try {
    parser.end();
  } catch {
    throw new Error(`it ends inside record ${records + 1}. If it is a download, fetch it again`);
  }
}

async function startsWithWholeLine(path: string): Promise<boolean> {
  for await (const text of textOf(path)) return jsonIn(text.trimStart().split(/[\r\n]/, 1)[0] ?? '') !== undefined;
  return true;
}

/** Visits each record, or each list of records that is small enough to be read at once. */
export async function readJsonRecords(path: string, visit: (value: unknown) => void): Promise<void> {
  if (!(await startsWithWholeLine(path))) return readValues(path, visit);
  // The engine's own parser is several times as fast.
  return readLines(path, (line, number) => {
    const value = jsonIn(line);
    if (value === undefined) throw new Error(`line ${number} is not valid JSON. Put one whole record on each line`);
    visit(value);
  });
}
