// Reads as much of a shell script as the checks need. It never runs one.

const AND = '\n} && { ';
/** Follows a step that sets `-e`. */
const THEN = '\n}; (exit $?) || exit; { ';

const SETS_ERREXIT = /(?:^|[\s;({])set +(?:[-+]\w+ +(?:\w+ +)?)*?(?:-[a-zA-Z]*e|-[a-zA-Z]*o +errexit)/;
const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1(.*)\n(?:.*\n)*?\t*\2$/gm;
const TOKEN = /#.*|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()<>'"\\])+|&&|\|\||>>|[<>]&?|[\n;&|()]/g;
const ASSIGNMENT = /^\w+=/;
/** Words after which the next one is still the program. */
const PREFIXES = new Set(['{', '}', '!', 'if', 'then', 'else', 'elif', 'do', 'while', 'exec', 'env', 'time', 'nice']);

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

function tokensOf(script: string): string[] {
  const joined = script.replace(HERE_DOCUMENT, '$3').replaceAll('\\\n', ' ');
  return (joined.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'));
}

export interface Word {
  /** Without its quotes, and with its variables not yet replaced. */
  text: string;
  role: 'program' | 'argument' | 'appended-to';
}

export function wordsOf(script = ''): Word[] {
  const words: Word[] = [];
  let expectsProgram = true;
  let redirection: string | undefined;
  for (const token of tokensOf(script)) {
    if (/^[<>]/.test(token)) redirection = token;
    else if (/^[\n;&|()]/.test(token)) expectsProgram = true;
    else if (!(expectsProgram && !redirection && PREFIXES.has(token))) {
      const isProgram: boolean = expectsProgram && !redirection && !ASSIGNMENT.test(token);
      const text = token.replace(/'([^']*)'|"([^"]*)"/g, '$1$2');
      words.push({ text, role: isProgram ? 'program' : redirection === '>>' ? 'appended-to' : 'argument' });
      if (isProgram) expectsProgram = false;
      redirection = undefined;
    }
  }
  return words;
}

/** The path that a word may name, as in `--input=big.json` or `@body.json`. */
export function pathIn({ text }: Word): string {
  return text.replace(/^[-\w]+=/, '').replace(/^@/, '');
}
