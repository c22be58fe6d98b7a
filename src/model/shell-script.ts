import { forEachChild, parse, type SyntaxNode } from 'unbash';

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

function wordsIn(node: SyntaxNode): string[] {
  const words = node.type === 'Word' ? [node.value] : [];
  forEachChild(node, (child) => words.push(...wordsIn(child)));
  return words;
}

/** The path that each word may name, as in `--input=big.json` or `@body.json`. Its variables are not yet replaced. */
export function pathsIn(script = ''): string[] {
  return wordsIn(parse(script)).map((word) => word.replace(/^[-\w]+=/, '').replace(/^@/, ''));
}
