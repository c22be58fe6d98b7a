import { readFileSync } from 'node:fs';
import { groupBy, partition } from 'es-toolkit';
import { parse } from 'yaml';
import { BENCHMARK_ACTION_INPUTS } from '../../src/cli/commands/benchmark-action.ts';
import { createProgram } from '../../src/cli/program.ts';
import { code, codeList, page, sentence } from './markdown.ts';

type Entry = [name: string, { description: string; default?: string }];

/** Those with one meaning share a line. A default that is an expression means nothing to a reader. */
function listOf(entries: Entry[]): string[] {
  const meanings = groupBy(
    entries,
    ([, { description, default: value }]) =>
      `${sentence(description)}${value === undefined || value.startsWith('${{') ? '' : ` By default, ${code(value)}.`}`,
  );
  return Object.entries(meanings).map(([meaning, alike]) => `- ${codeList(alike.map(([name]) => name))}: ${meaning}`);
}

export function inputsPage(manifest: string): string {
  const action = parse(readFileSync(manifest, 'utf8'));
  const flags = createProgram(async () => {}).commands.flatMap(({ options }) => options.map((flag) => flag.name()));
  const [borrowed, ours] = partition(Object.entries(action.inputs) as Entry[], ([name]) =>
    [...BENCHMARK_ACTION_INPUTS, 'github-token'].includes(name),
  );
  const [plainFlags, own] = partition(ours, ([name, input]) => flags.includes(name) && input.default === undefined);
  return page("The Action's inputs and outputs", [
    '## Inputs',
    listOf(own),
    `These mean the same as [the flags](flags.md) of those names: ${codeList(plainFlags.map(([name]) => name))}.`,
    'A switch takes `true` or `false`, and a list has one item a line.',
    '## Outputs',
    listOf(Object.entries(action.outputs) as Entry[]),
    '## Inputs of github-action-benchmark',
    'Any of these makes the step [act as that action does](migrating.md).',
    listOf(borrowed),
  ]);
}
