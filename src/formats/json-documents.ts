import { messageOf } from '../model/errors.ts';
import { cutOff, FormatError } from './format.ts';

/** A line that opens an object, or a list of objects or lists. `[INFO]` and `[ 50%]` do not. */
const OPENING =
  /^[ \t]{0,80}(?:window\.BENCHMARK_DATA\s{0,9}=\s{0,9})?(?=\{\s*(?:["}]|\/\/|$(?![\s\S]))|\[\s*(?:[[{\]]|\/\/|$(?![\s\S])))/gm;
/** Python, .NET and C++ write these bare, though JSON has no word for them. */
const NOT_FINITE = /-?(?:nan|inf(?:inity)?)\b/iy;
/** Bounds the time spent on a log whose lines only look like JSON. */
const MOST_FAULTS = 1000;

export interface JsonDocuments {
  documents: unknown[];
  /** Where each of them stands in the text. */
  spans: [start: number, end: number][];
  /** Why something that opened like JSON is not. */
  fault?: FormatError;
  isCutOff?: boolean;
}

interface Stretch {
  end: number;
  json?: string;
}

/** The index of the closing quote, or of the line break or the end that came first. */
function endOfString(text: string, quote: number): number {
  let index = quote + 1;
  while (index < text.length && text[index] !== '"' && text[index] !== '\n') index += text[index] === '\\' ? 2 : 1;
  return index;
}

/** Follows the brackets from `start` until they close. */
function scan(text: string, start: number): Stretch {
  const pieces: string[] = [];
  let copied = start;
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index] ?? '';
    if (character === '"') {
      index = endOfString(text, index);
      if (text[index] === '\n') return { end: index, json: text.slice(start, index + 1) };
    } else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') {
      if (--depth === 0) return { end: index + 1, json: pieces.join('') + text.slice(copied, index + 1) };
    } else if (character === '-' || character > '9') {
      NOT_FINITE.lastIndex = index;
      if (!NOT_FINITE.test(text)) continue;
      pieces.push(text.slice(copied, index), '"NaN"');
      copied = NOT_FINITE.lastIndex;
      index = copied - 1;
    }
  }
  return { end: text.length };
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let index = text.indexOf('\n'); index >= 0 && index < position; index = text.indexOf('\n', index + 1)) line++;
  return line;
}

function invalid(text: string, start: number, error: unknown): FormatError {
  const message = messageOf(error);
  const offset = /at position (\d+)/.exec(message)?.[1];
  const place = `${offset === undefined ? 'from' : 'at'} line ${lineAt(text, start + Number(offset ?? 0))}`;
  // The engine's message may quote the file, which can hold anything.
  const cause = message.split(/ in JSON|, (?:\.\.\.)?"/)[0];
  return new FormatError(`is not valid JSON ${place}: ${cause}. Correct it, or write the file again.`);
}

/** Finds one document, several, or some among log lines, in one pass. */
export function findJsonDocuments(text: string): JsonDocuments {
  const documents: unknown[] = [];
  const spans: JsonDocuments['spans'] = [];
  const opening = new RegExp(OPENING);
  let largest: { start: number; size: number; error: unknown } | undefined;
  let faults = 0;
  while (faults < MOST_FAULTS && opening.test(text)) {
    const start = opening.lastIndex;
    const { end, json } = scan(text, start);
    if (json === undefined)
      return {
        documents,
        spans,
        isCutOff: true,
        fault: cutOff(`inside the JSON that starts at line ${lineAt(text, start)}`),
      };
    try {
      documents.push(JSON.parse(json));
      spans.push([start, end]);
    } catch (error) {
      faults++;
      if (json.length > (largest?.size ?? 0)) largest = { start, size: json.length, error };
    }
    opening.lastIndex = end;
  }
  return { documents, spans, fault: largest && invalid(text, largest.start, largest.error) };
}

/** The text around these spans, with its lines still at their numbers. */
export function textAround(text: string, spans: JsonDocuments['spans']): string {
  const before = spans.map(
    ([start, end], index) =>
      text.slice(spans[index - 1]?.[1] ?? 0, start) + text.slice(start, end).replace(/[^\n]+/g, ''),
  );
  return before.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}
