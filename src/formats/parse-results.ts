import { InputError } from '../model/errors.ts';
import type { Run } from '../model/run.ts';
import { withoutSecrets } from '../model/run-texts.ts';
import { Secrets } from '../model/secrets.ts';
import { readTextFile } from '../system/text-file.ts';
import { isActionHistory, readActionHistory } from './benchmark-action/history.ts';
import { type Format, FormatError, hasKeys, type JsonFormat, type TextFormat } from './format.ts';
import { FORMATS, HISTORY_FORMAT, OWN_FORMAT } from './formats.ts';
import { findJsonDocuments, type JsonDocuments, textAround } from './json-documents.ts';
import { Masks } from './masks.ts';
import { noResults, wrongFormat } from './refusals.ts';
import { Results } from './results.ts';
import { MOST_RESULT_BYTES } from './run-file.ts';
import { checkRun } from './run-schema.ts';
import { Text } from './text.ts';

export type Parsed =
  /** What a tool measured, which says nothing of where or when. */
  { kind: 'results'; results: Results } | { kind: 'runs'; runs: Run[]; notes: string[] };

function ownRunsIn(document: unknown): unknown[] | undefined {
  if (hasKeys(document, 'schema', 'benchmarks') || hasKeys(document, 'testbed', 'benchmarks')) return [document];
  if (hasKeys(document, 'run', 'verdict')) return [document.run];
  const isExport = hasKeys(document, 'runs') && Array.isArray(document.runs) && hasKeys(document.runs[0], 'schema');
  return isExport ? (document.runs as unknown[]) : undefined;
}

function readRuns(documents: unknown[], source: string, format: string, secrets: Secrets): Parsed | undefined {
  const [first] = documents;
  if (first === undefined) return undefined;
  if (format === HISTORY_FORMAT || (format === 'auto' && isActionHistory(first)))
    return { kind: 'runs', ...readActionHistory(first, secrets) };
  if (format !== OWN_FORMAT && format !== 'auto') return undefined;
  const found = documents.flatMap((document) => ownRunsIn(document) ?? []);
  if (found.length === 0 && format === 'auto') return undefined;
  const runs = (found.length > 0 ? found : [first]).map((run) => withoutSecrets(checkRun(run, source), secrets));
  return { kind: 'runs', runs, notes: [] };
}

/** The formats whose signs are in the text. A string in a tool's JSON may quote one, so there they do not count. */
function findPrinted(
  text: Text,
  formats: Format[],
  jsonSpans: JsonDocuments['spans'],
): { printed: Text; textFormats: TextFormat[] } {
  const textFormats = formats.filter(
    (format): format is TextFormat => 'sign' in format && format.sign.test(text.whole),
  );
  if (textFormats.length === 0 || jsonSpans.length === 0) return { printed: text, textFormats };
  return findPrinted(new Text(textAround(text.whole, jsonSpans)), formats, []);
}

function parse(text: Text, source: string, name: string, secrets: Secrets): Parsed {
  if (!/\S/.test(text.whole))
    throw new FormatError('is empty. Check that the tool ran, and where it writes its results.');
  const formats = FORMATS.filter((format) => name === 'auto' || format.name === name);
  const jsonFormats = formats.filter((format): format is JsonFormat => 'recognises' in format);
  const mayBeJson = jsonFormats.length > 0 || formats.length === 0;
  const { documents, spans, fault, isCutOff }: JsonDocuments = mayBeJson
    ? findJsonDocuments(text.whole)
    : { documents: [], spans: [] };
  const runs = isCutOff ? undefined : readRuns(documents, source, name, secrets);
  if (runs) return runs;

  const recognised = documents.map((document) => jsonFormats.find(({ recognises }) => recognises(document)));
  const jsonSpans = spans.filter((_, index) => recognised[index]);
  const { printed, textFormats } = findPrinted(text, formats, jsonSpans);
  const results = new Results(new Masks(secrets));
  // One `cargo bench` can print three formats.
  for (const format of textFormats) format.read(printed, results);
  if (!results.isEmpty) {
    const other = recognised.find(Boolean);
    if (other)
      results.note(`The ${other.name} JSON beside the printed results was left out. Give it a file of its own.`);
    return { kind: 'results', results };
  }
  if (isCutOff) throw fault;
  let seen = name === 'auto' ? textFormats[0]?.name : name;
  const lists = new Map<JsonFormat, unknown[]>();
  for (const [index, document] of documents.entries()) {
    const isForced = name !== 'auto' && documents.length === 1;
    const format = recognised[index] ?? (isForced ? jsonFormats[0] : undefined);
    if (format?.joinsLines) {
      const lines = lists.get(format) ?? [];
      lists.set(format, lines);
      lines.push(document);
    } else format?.read(document, results);
    seen = format?.name ?? seen;
  }
  for (const [format, lines] of lists) format.read(lines.flat(), results);
  if (results.isEmpty) throw fault ?? noResults(text, seen, results.notes());
  if (fault) results.note(`A part was skipped that ${fault.message}`);
  return { kind: 'results', results };
}

/** `source` names the text in errors. `format` is one of `FORMAT_NAMES`. `secrets` are masked, besides what looks like one. */
export function parseResults(raw: string, source: string, format = 'auto', secrets = new Secrets()): Parsed {
  const text = new Text(raw);
  try {
    return parse(text, source, format, secrets);
  } catch (error) {
    if (error instanceof FormatError)
      throw new InputError(`${source} ${new Masks(secrets).title((wrongFormat(text, format) ?? error).message)}`);
    // The engine's limits on nesting and on the size of a collection.
    if (error instanceof RangeError) throw new InputError(`${source} is too deeply nested, or holds too many results.`);
    throw error;
  }
}

export function parseResultFile(path: string, format?: string, cwd?: string, secrets?: Secrets): Parsed {
  return parseResults(readTextFile(path, MOST_RESULT_BYTES, cwd), path, format, secrets);
}
