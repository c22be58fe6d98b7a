import type { Command, WordPart } from 'unbash';
import { shellQuote } from '../../model/shell-quote.ts';
import { argumentsOf, commandsIn } from '../../model/shell-script.ts';

/** One simple command of a script. */
export interface CommandLine {
  /** Its words, without their quotes. A word with a space in it is left out, as it is no program and no flag. */
  text: string;
  /** The whole script, with these after the command's last argument. */
  withArguments(words: string[]): string;
}

/** How text is written inside each kind of quotes. */
const ESCAPES: Partial<Record<WordPart['type'], (text: string) => string>> = {
  SingleQuoted: (text) => text.replaceAll("'", `'\\''`),
  DoubleQuoted: (text) => text.replace(/["$`\\]/g, '\\$&'),
};

type Insert = (at: number, text: string) => string;

function lineOf(command: Command, insert: Insert): CommandLine {
  const { end } = command.args.at(-1) ?? command.name ?? command;
  const words = argumentsOf(command).filter((word) => !/\s/.test(word));
  return { text: words.join(' '), withArguments: (more) => insert(end, ` ${more.map(shellQuote).join(' ')}`) };
}

/** An argument in quotes may be a script too, as after `sh -c`. */
function quotedLines({ args }: Command, insert: Insert): CommandLine[] {
  const parts = args.flatMap((word) => (word.type === 'Word' && word.parts) || []);
  return parts.flatMap(({ type, text, pos }) => {
    const escaped = ESCAPES[type];
    if (!escaped || !/\s/.test(text)) return [];
    return linesIn(text.slice(1, -1), (at, added) => insert(pos + 1 + at, escaped(added)));
  });
}

function linesIn(script: string, insert: Insert): CommandLine[] {
  const commands = commandsIn(script);
  return [...commands.map((each) => lineOf(each, insert)), ...commands.flatMap((each) => quotedLines(each, insert))];
}

/** Those that stand in quotes come last. */
export function commandLinesIn(script: string): CommandLine[] {
  return linesIn(script, (at, text) => script.slice(0, at) + text + script.slice(at));
}
