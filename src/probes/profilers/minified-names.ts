import { type TraceMap, traceSegment } from '@jridgewell/trace-mapping';

const IDENTIFIER = /#?[\w$]+/g;
/** What names a function before its parameters, as in `function a`, `a.b = function` or `a =`. */
const HEAD = /(?<![\w$.#])([\w$.#]+)\s*(?:[=:]\s*(?:async\b\s*)?(?:function\b[\s*]*)?)?$/;
const LONGEST_HEAD = 200;
const CLASS = /\bclass\s+(?!extends\b)([\w$]+)|(?<![\w$])([\w$]+)\s*=\s*(?=class\b)/dg;

/** Lines and columns count from 0. */
interface Word {
  text: string;
  line: number;
  column: number;
}

/** A source map has the names of identifiers, not of functions. So this finds the identifiers that name a function. */
export class MinifiedNames {
  readonly #lines: string[];
  readonly #map: TraceMap;
  #classes: (Word & { start: number })[] | undefined;

  constructor(code: string, map: TraceMap) {
    this.#lines = code.split(/\r\n|[\n\r\u2028\u2029]/);
    this.#map = map;
  }

  /** Takes V8's name for a function and its place, which is that of its parameters. */
  original(name: string, line: number, column: number): string {
    const head = this.#headBefore(line, column);
    // A class without a constructor gets one at its keyword.
    const isConstructor = head[0]?.text === 'constructor' || this.#lines[line]?.startsWith('class', column);
    const words = isConstructor ? [...this.#classAround(name, line, column), ...head] : head;
    return name.replace(IDENTIFIER, (part) => {
      const word = words.find(({ text }) => text === part);
      return (word && this.#nameOf(word)) ?? part;
    });
  }

  #headBefore(line: number, column: number): Word[] {
    const from = Math.max(0, column - LONGEST_HEAD);
    const head = HEAD.exec(this.#lines[line]?.slice(from, column) ?? '');
    if (!head?.[1]) return [];
    return [...head[1].matchAll(IDENTIFIER)].map((part) => ({
      text: part[0],
      line,
      column: from + head.index + part.index,
    }));
  }

  /** A constructor has the name of its class, which other members may stand between. */
  #classAround(name: string, line: number, column: number): Word[] {
    this.#classes ??= this.#lines.flatMap((code, at) =>
      [...code.matchAll(CLASS)].map(({ 1: declared, 2: assigned = '', index, indices }) => ({
        text: declared ?? assigned,
        line: at,
        column: indices?.[1]?.[0] ?? index,
        start: index,
      })),
    );
    const found = this.#classes.findLast(
      (each) => each.text === name && (each.line < line || (each.line === line && each.start <= column)),
    );
    return found ? [found] : [];
  }

  #nameOf({ line, column }: Word): string | undefined {
    const segment = traceSegment(this.#map, line, column);
    return segment?.[0] === column ? this.#map.names[segment[4] ?? -1] : undefined;
  }
}
