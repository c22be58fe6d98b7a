import { uniq, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { commonKeys, configSchemaFor } from '../../src/config/schema.ts';
import { KINDS } from '../../src/workloads/kinds.ts';
import { code, codeList, page, sentence } from './markdown.ts';

type Schema = z.core.JSONSchema.JSONSchema;

export interface Key {
  name: string;
  description: string;
  /** The words that it takes, if it takes only some. */
  choices: string[];
  children: Key[];
}

/** A value with all that it may hold: its alternatives, its items, and what stands under the user's own names. */
function formsOf(node: unknown): Schema[] {
  if (typeof node !== 'object' || node === null) return [];
  const schema = node as Schema;
  return [schema, ...[schema.anyOf, schema.oneOf, schema.items, schema.additionalProperties].flat().flatMap(formsOf)];
}

const mentions = (description: string, word: string): boolean => description.split(/[^\w-]+/).includes(word);

/** A key with no description is left out where its parent's explains it, as `{min, max}` does. */
function keysUnder(parent: Schema): Key[] {
  const properties = formsOf(parent).flatMap((form) => Object.entries(form.properties ?? {}) as [string, Schema][]);
  return uniqBy(properties, ([name]) => name)
    .map(([name, schema]) => ({
      name,
      description: schema.description ?? '',
      choices: uniq(formsOf(schema).flatMap((form) => form.enum ?? [])).map(String),
      children: keysUnder(schema),
    }))
    .filter(({ name, description }) => description !== '' || !mentions(parent.description ?? '', name));
}

export function configKeys(): Key[] {
  return keysUnder(z.toJSONSchema(configSchemaFor(KINDS), { io: 'input', target: 'draft-7' }));
}

/** Describes each key once. Where it comes again, it is only named. */
function listOf(keys: Key[], listed: Set<string>, indent = ''): string[] {
  const idOf = ({ name, description }: Key): string => `${name} ${description}`;
  const repeated = keys.filter((key) => listed.has(idOf(key))).map(({ name }) => name);
  const fresh = keys.filter(({ name }) => !repeated.includes(name));
  for (const key of fresh) listed.add(idOf(key));
  const lines = fresh.flatMap(({ name, description, choices, children }) => {
    const oneOf = choices.every((word) => mentions(description, word)) ? '' : ` One of ${codeList(choices)}.`;
    return [`${indent}- ${code(name)}: ${sentence(description)}${oneOf}`, ...listOf(children, listed, `${indent}  `)];
  });
  return repeated.length > 0 ? [...lines, `${indent}- As above: ${codeList(repeated)}.`] : lines;
}

export function keysPage(): string {
  const top = configKeys();
  const ofBenchmark = top.find(({ name }) => name === 'benchmarks')?.children ?? [];
  const isCommon = ({ name }: Key): boolean => name in commonKeys;
  const listed = new Set<string>();
  const kinds = uniq(KINDS.map(({ key }) => key).toSorted((a, b) => Number(b === 'command') - Number(a === 'command')));
  const keysOfKind = (kind: string): Key[] =>
    uniq([kind, ...KINDS.flatMap(({ key, keys }) => (key === kind ? Object.keys(keys) : []))]).flatMap((name) =>
      ofBenchmark.filter((key) => key.name === name),
    );
  // A service and a variant borrow the keys of the others, so they come after them.
  const rankOf = ({ name }: Key): number => ['services', 'variants', 'benchmarks'].indexOf(name);
  const ownKeys = top
    .filter((key) => !isCommon(key))
    .map((key) => (key.name === 'benchmarks' ? { ...key, children: [] } : key))
    .toSorted((a, b) => rankOf(a) - rankOf(b));
  const common = ofBenchmark.filter(isCommon);
  const hasDefault = ({ name }: Key): boolean => top.some((key) => key.name === name);
  return page('Config keys', [
    'These are all the keys of `pacenote.yml`. [Config](config.md) explains how they work together.',
    '## The file',
    listOf(ownKeys, listed),
    '## Every benchmark',
    listOf(
      common.filter((key) => !hasDefault(key)),
      listed,
    ),
    'These may also stand at the top of the file, as defaults for all benchmarks:',
    listOf(common.filter(hasDefault), listed),
    ...kinds.flatMap((kind) => [`## With ${code(kind)}`, listOf(keysOfKind(kind), listed)]),
  ]);
}
