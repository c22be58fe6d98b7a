// The commands of a CMake file, as cmake-language(7) spells them.

export interface Argument {
  text: string;
  /** It stays one argument, though it holds a list. */
  isQuoted: boolean;
}

export interface CmakeCommand {
  /** In lower case. */
  name: string;
  args: Argument[];
  /** What stands between `if`, `foreach` and the like and their end. */
  body: CmakeCommand[];
}

const TOKEN =
  /#\[(=*)\[[\s\S]*?\]\1\]|#.*|\[(=*)\[(?<bracketed>[\s\S]*?)\]\2\]|"(?<quoted>(?:[^"\\]|\\[\s\S])*)"|(?<plain>[()]|(?:[^\s()#"\\]|\\.)+)/g;
const BLOCKS = ['if', 'foreach', 'while', 'function', 'macro'];

function flatCommandsIn(text: string): CmakeCommand[] {
  const commands: CmakeCommand[] = [];
  let [name, depth] = ['', 0];
  for (const { groups: { bracketed, quoted, plain } = {} } of text.matchAll(TOKEN)) {
    const word = bracketed ?? quoted ?? plain;
    if (word === undefined) continue;
    if (plain === ')') depth = Math.max(0, depth - 1);
    else if (plain === '(') {
      if (depth++ === 0) commands.push({ name, args: [], body: [] });
    } else if (depth === 0) name = word.toLowerCase();
    else commands.at(-1)?.args.push({ text: word, isQuoted: plain === undefined });
  }
  return commands;
}

/** `else` and `elseif` are commands in the body of their `if`. Brackets inside a command are dropped. */
export function parseCmake(text: string): CmakeCommand[] {
  const top: CmakeCommand[] = [];
  const open: CmakeCommand[] = [];
  for (const command of flatCommandsIn(text)) {
    if (command.name === `end${open.at(-1)?.name}`) open.pop();
    else {
      (open.at(-1)?.body ?? top).push(command);
      if (BLOCKS.includes(command.name)) open.push(command);
    }
  }
  return top;
}
