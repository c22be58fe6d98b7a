import type { Command, Option } from 'commander';
import { createProgram } from '../../src/cli/program.ts';
import { code, codeList, page, sentence } from './markdown.ts';

/** The commands that do something, without those that only group others. */
function leavesOf(command: Command): Command[] {
  return command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];
}

function nameOf(command: Command): string {
  return command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function meaningOf({ description, argChoices, defaultValue }: Option): string {
  const choices = argChoices ? ` One of ${codeList(argChoices)}.` : '';
  return `${sentence(description)}${choices}${defaultValue === undefined ? '' : ` By default, ${code(defaultValue)}.`}`;
}

export function flagsPage(): string {
  const commands = leavesOf(createProgram(async () => {}));
  const uses = commands.flatMap((command) =>
    command.options.map((option) => ({ command, option, id: `${option.flags} ${meaningOf(option)}` })),
  );
  const flags = uses
    .filter((use) => uses.find(({ id }) => id === use.id) === use)
    .map(({ option, id }) => ({ option, takers: uses.filter((use) => use.id === id).map(({ command }) => command) }));
  const sections = commands.flatMap((command) => [
    `## ${nameOf(command)}`,
    `${code(`pacenote ${nameOf(command)}${command.usage().replace('[options]', '')}`)}: ${sentence(command.description())}`,
    [
      ...command.registeredArguments
        .filter(({ description }) => description)
        .map((argument) => `- ${code(argument.name())}: ${sentence(argument.description)}`),
      ...flags
        .filter(({ takers }) => takers.length === 1 && takers[0] === command)
        .map(({ option }) => `- ${code(option.flags)}: ${meaningOf(option)}`),
    ],
  ]);
  const takenBy = (takers: Command[]): string => {
    const others = commands.filter((command) => !takers.includes(command));
    return others.length <= 2 ? `all but ${others.map(nameOf).join(', ')}` : takers.map(nameOf).join(', ');
  };
  const shared = flags
    .filter(({ takers }) => takers.length > 1)
    .toSorted((a, b) => a.option.name().localeCompare(b.option.name(), 'en'))
    .map(({ option, takers }) => `- ${code(option.flags)} (${takenBy(takers)}): ${meaningOf(option)}`);
  return page('Commands and flags', [
    'Each command takes its own flags and some [shared ones](#shared-flags). [CLI](cli.md) has the exit codes.',
    ...sections,
    '## Shared flags',
    shared,
  ]);
}
