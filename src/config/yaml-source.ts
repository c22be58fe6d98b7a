import {
  type Document,
  isMap,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { toDotPath } from 'zod/v4/core';
import { InputError, messageOf } from '../model/errors.ts';
import type { ConfigProblem } from './config.ts';
import { inlineAliases } from './yaml-aliases.ts';

/** Each kind of benchmark adds its own. */
export const TEXT_KEYS = [
  'suite',
  'build',
  'outputs',
  'setup',
  'teardown',
  'prepare',
  'run',
  'stop',
  'cwd',
  'log',
  'ref',
  'paths',
  'formerly',
  'ca-file',
];
const FORM_KEYS = ['form', 'multipart'];
export const TEXT_MAPPINGS = ['env', 'headers', ...FORM_KEYS];
const FREE_FORM_KEYS = ['body', 'extra-body', 'json'];

const SYNTAX_ADVICE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around a value that holds ": ".',
  MULTIPLE_DOCS: 'Keep one config in a file.',
};

/** YAML would turn `command: true` into a boolean, and `VERSION: 1.10` into 1.1. */
function keepTextAsTyped(document: Document, textKeys: string[]): void {
  visit(document, {
    Scalar(role, node, ancestors) {
      if (role === 'key' || typeof node.value === 'string' || node.value === null) return;
      const keys = ancestors.filter(isPair).map((pair) => String(pair.key));
      // The name of a benchmark or variant is the user's own word, whatever key it resembles.
      if (keys[0] === 'benchmarks' || keys[0] === 'variants') keys.splice(0, 2);
      if (keys[0] === 'steps') keys.splice(0, 2);
      if (keys.some((key) => FREE_FORM_KEYS.includes(key))) return;
      if (textKeys.includes(keys.at(-1) ?? '') || TEXT_MAPPINGS.includes(keys.at(-2) ?? '')) node.value = node.source;
    },
  });
}

/** A parsed YAML file that can say where each value stands. */
export class YamlSource {
  readonly #name: string | undefined;
  readonly #lines = new LineCounter();
  readonly #document: Document;
  readonly #edit: (value: unknown) => unknown;

  /** Text with no `name` was made from an object, so a place in it is named by its keys. `edit` changes its value. */
  constructor(name: string | undefined, text: string, textKeys: string[], edit = (value: unknown): unknown => value) {
    this.#name = name;
    this.#edit = edit;
    this.#document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
      lineCounter: this.#lines,
      merge: true,
      prettyErrors: false,
      uniqueKeys: false,
    });
    const [error] = this.#document.errors;
    if (error) {
      const cause = error.code === 'MULTIPLE_DOCS' ? 'There is a second YAML document' : error.message;
      const advice = SYNTAX_ADVICE[error.code] ?? 'Check the indentation, brackets and quotes here.';
      throw this.#fault(error.pos[0], `${cause}. ${advice}`);
    }
    this.#refuseRepeatedKeys();
    keepTextAsTyped(this.#document, [...TEXT_KEYS, ...textKeys]);
    this.#refuseBareTemplates();
    inlineAliases(this.#document, (offset, complaint) => this.#fault(offset, complaint));
  }

  value(): unknown {
    try {
      return this.#edit(this.#document.toJS());
    } catch (error) {
      throw this.#fault(0, `${messageOf(error)}. Correct what follows "<<".`);
    }
  }

  /** In the file's order, which an object does not keep for keys that are numbers. */
  keysUnder(key: string): string[] {
    const node = this.#document.get(key);
    return isMap(node) ? node.items.map((pair) => String(pair.key)) : [];
  }

  /** Points at the deepest part of the path that the file has. */
  describe(problem: ConfigProblem): string {
    if (this.#name === undefined) return `${toDotPath(['config', ...problem.path])}: ${problem.message}`;
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const [depth, step] of problem.path.entries()) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const wantsKey = problem.atKey && depth === problem.path.length - 1;
      const isEmpty = !node || (isScalar(node) && node.source === '');
      const target = (pair && (wantsKey || isEmpty) ? pair.key : node) as Node | undefined;
      if (!target?.range) break;
      offset = target.range[0];
    }
    return `${this.#place(offset)}: ${problem.message}`;
  }

  /** YAML reads `{{ id }}` as a mapping whose key is a mapping, which would be sent as such. */
  #refuseBareTemplates(): void {
    visit(this.#document, {
      Map: (_, { flow, items, range }) => {
        if (flow && isMap(items[0]?.key))
          throw this.#fault(range?.[0] ?? 0, 'a value that starts with "{{" needs quotes around it.');
      },
    });
  }

  /** The `yaml` package would compare each key with all before it. */
  #refuseRepeatedKeys(): void {
    visit(this.#document, {
      Map: (_, { items }, ancestors) => {
        const parent = ancestors.at(-1);
        const isForm = isPair(parent) && FORM_KEYS.includes(String(parent.key));
        const advice = isForm ? 'To repeat a field, give it a list of values.' : 'Remove or rename one of them.';
        const seen = new Set<unknown>();
        for (const { key } of items) {
          if (!isScalar(key)) continue;
          if (seen.has(key.value)) throw this.#fault(key.range?.[0] ?? 0, `Map keys must be unique. ${advice}`);
          seen.add(key.value);
        }
      },
    });
  }

  #fault(offset: number, complaint: string): InputError {
    return new InputError(`${this.#place(offset)}: ${complaint}`);
  }

  #place(offset: number): string {
    const { line, col } = this.#lines.linePos(offset);
    return `${this.#name}:${Math.max(line, 1)}:${Math.max(col, 1)}`;
  }
}
