import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';

const AND = '\n} && { ';
/** Follows a step that sets `-e`. */
const THEN = '\n}; (exit $?) || exit; { ';

const SETS_ERREXIT = /(?:^|[\s;({])set +(?:[-+]\w+ +(?:\w+ +)?)*?(?:-[a-zA-Z]*e|-[a-zA-Z]*o +errexit)/;

/** One text for a list of steps. A workload's id is made from it, so it must stay as it is. `stepsOf` undoes it. */
export function joinSteps(steps: string[]): string {
  if (steps.length === 1) return steps.join('');
  const joint = (step: string): string => (SETS_ERREXIT.test(step) ? THEN : AND);
  return `{ ${steps.map((step, index) => step + (index < steps.length - 1 ? joint(step) : '')).join('')}\n}`;
}

export function stepsOf(script: string): string[] {
  const steps = script.slice(2, -2).replaceAll(THEN, AND).split(AND);
  return steps.length > 1 && joinSteps(steps) === script ? steps : [script];
}

function wordsUnder(node: SyntaxNode): string[] {
  const words = node.type === 'Word' ? [node.value] : node.type === 'HereDocBody' ? [node.text] : [];
  forEachChild(node, (child) => words.push(...wordsUnder(child)));
  return words;
}

function commandsUnder(node: SyntaxNode): Command[] {
  const commands = node.type === 'Command' ? [node] : [];
  forEachChild(node, (child) => commands.push(...commandsUnder(child)));
  return commands;
}

/** The simple commands of a script, with those in its substitutions, in the order in which they start. */
export function commandsIn(script: string): Command[] {
  return commandsUnder(parse(script));
}

/** A command's assignments, name and arguments, without their quotes. Its redirections are left out. */
export function argumentsOf({ prefix, name, args }: Command): string[] {
  return [...prefix, ...(name ? [name] : []), ...args].flatMap((part) => {
    if (part.type === 'Word') return part.value;
    if (part.type !== 'Assignment') return [];
    return part.value.type === 'Word' ? `${part.name}=${part.value.value}` : part.text;
  });
}

/** Every word of a script, without its quotes. A here-document is one word. Variables are not yet replaced. */
export function wordsIn(script = ''): string[] {
  return wordsUnder(parse(script));
}

/** The path that each word may name, as in `--input=big.json` or `@body.json`. */
export function pathsIn(script = ''): string[] {
  return wordsIn(script).map((word) => word.replace(/^[-\w]+=/, '').replace(/^@/, ''));
}

function overwrittenUnder(node: SyntaxNode): string[] {
  const isOverwriting = node.type === 'Redirect' && ['>', '>|', '&>'].includes(node.operator);
  const files = isOverwriting && node.target ? [node.target.value] : [];
  forEachChild(node, (child) => files.push(...overwrittenUnder(child)));
  return files;
}

/** The files that a script's redirections replace. Those that it appends to are left out. */
export function overwrittenIn(script: string): string[] {
  return overwrittenUnder(parse(script));
}
