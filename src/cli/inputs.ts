import type { Command, Option } from 'commander';
import { InputError, messageOf } from '../model/errors.ts';

/** Gives an input's text, or nothing when it is unset or empty. */
export type ReadInput = (name: string) => string | undefined;

function lines(text: string | undefined): string[] {
  return (text ?? '')
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

function flagsFor(option: Option, others: readonly Option[], read: ReadInput): string[] {
  const value = read(option.name());
  if (value === undefined || option.negate) return [];
  // The lines of a list are one choice, in which no word overrides another.
  if (option.flags.endsWith('<list>')) return [`${option.long}=${lines(value).join(',')}`];
  if (!option.isBoolean()) return lines(value).map((line) => `${option.long}=${line}`);
  if (!/^(true|false)$/i.test(value))
    throw new InputError(`The input "${option.name()}" is "${value}". Set it to true or false.`);
  const negation = others.find((other) => other.negate && other.attributeName() === option.attributeName());
  return [(value.toLowerCase() === 'true' ? option : negation)?.long ?? []].flat();
}

function operandsFor(command: Command, read: ReadInput): string[] {
  const script = read('run');
  if (command.name() === 'versus') return lines(script);
  return command.name() === 'run' && script !== undefined ? [script] : lines(read('files'));
}

/** Turns named inputs into a command line, so that they are checked and mean the same as the flags. */
export function argumentsFromInputs(program: Command, read: ReadInput): string[] {
  const words = (read('command') ?? 'run').trim().split(/\s+/);
  let command = program;
  for (const word of words) command = command.commands.find((child) => child.name() === word) ?? command;
  if (command === program) {
    const names = program.commands.map((child) => child.name()).join(', ');
    throw new InputError(
      `The input "command" must start with one of: ${names}. A command to time goes in the input "run".`,
    );
  }
  return [
    ...words,
    ...command.options.flatMap((option) => flagsFor(option, command.options, read)),
    '--',
    ...operandsFor(command, read),
  ];
}

/** Any other command would hand the address on to the code that it measures. */
export function passWebhook(command: unknown, address: string | undefined): void {
  if (address && /^\s*trend\b/.test(String(command))) process.env.PACENOTE_WEBHOOK = address;
}

export function enterWorkingDirectory(read: ReadInput): void {
  try {
    process.chdir(read('working-directory') ?? '.');
  } catch (error) {
    throw new InputError(
      `Cannot enter "working-directory": ${messageOf(error)}. Check the path, and that the repository was checked out.`,
    );
  }
}
