import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { AnyMap, LEAST_UPPER_BOUND, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import type { Frame } from '../../model/stacks.ts';
import { orEmpty } from '../../system/process/process-table.ts';
import { MinifiedNames } from './minified-names.ts';

interface Script {
  map: TraceMap;
  /** Absent for code that was compiled in memory, whose file holds another text. */
  names?: MinifiedNames;
}

function loadMap(file: string, reference: string): TraceMap {
  const script = pathToFileURL(file);
  const inline = /^data:[^,]*;base64,(.*)$/.exec(reference)?.[1];
  if (inline !== undefined) return AnyMap(Buffer.from(inline, 'base64').toString(), script.href);
  const url = new URL(reference, script);
  return AnyMap(readFileSync(url, 'utf8'), url.href);
}

function loadScript(file: string, known: string | undefined): Script | undefined {
  if (known === '') return undefined;
  const text = orEmpty(() => readFileSync(file, 'utf8'));
  const written = [...text.matchAll(/\/\/# sourceMappingURL=(\S+)\s*$/gm)].at(-1)?.[1];
  const reference = known ?? written;
  if (!reference) return undefined;
  try {
    const map = loadMap(file, reference);
    return { map, names: reference === written ? new MinifiedNames(text, map) : undefined };
  } catch {
    // Many packages name a map that they do not ship.
    return undefined;
  }
}

/** Finds where a function of compiled JavaScript was written. */
export class SourceMaps {
  readonly #byFile = new Map<string, Script | undefined>();

  original(frame: Frame & { line: number }, column: number, mapUrl: string | undefined): Frame {
    const { name, file, line } = frame;
    if (!isAbsolute(file)) return frame;
    if (!this.#byFile.has(file)) this.#byFile.set(file, loadScript(file, mapUrl));
    const { map, names } = this.#byFile.get(file) ?? {};
    if (!map || column < 0) return frame;
    const before = originalPositionFor(map, { line, column });
    const found = before.source === null ? originalPositionFor(map, { line, column, bias: LEAST_UPPER_BOUND }) : before;
    if (found.source === null) return frame;
    return {
      name: name.startsWith('(') || !names ? name : names.original(name, line - 1, column),
      file: found.source.startsWith('file:///') ? fileURLToPath(found.source) : found.source,
      line: found.line,
    };
  }
}
