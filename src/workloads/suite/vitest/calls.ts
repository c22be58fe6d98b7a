// Reads a command line that runs Vitest's benchmarks.
import { shellQuote } from '../../../model/shell-quote.ts';
import type { Call } from '../harness.ts';

/** These only choose the output, or whether Vitest stays up. */
const DROPPED = {
  alone: /^--(run|no-watch|watch=false|(no-)?(color|cache)|silent)$/,
  withValue: /^--(outputJson|outputFile(\.\w+)?|reporter|compare)$/,
};
const KEPT = {
  alone: /^--(globals|dom|allowOnly|(no-)?isolate|no-file-parallelism)$/,
  withValue: /^(-[tcr]|--(testNamePattern|config|root|dir|project|mode|environment|exclude|pool))$/,
};
/** What `init` puts before any other package manager than npm. */
const FETCHED = '(?:npx --yes --package \\S+ )?';
const DIRECT_CALL = new RegExp(
  `^(?:npx (?:--no |--no-install |--yes |-y )?|bunx |npm exec -- |${FETCHED}(?:pnpm|yarn|bun) (?:exec |run )?)?(?:\\S*/)?vitest bench$`,
);
const SCRIPT_CALL = new RegExp(`^(?:npm run (?:-s |--silent )?\\S+ --|${FETCHED}(?:pnpm|yarn|bun) run [^-\\s]\\S*)$`);

/** The arguments after `vitest bench` that choose and set up the cases. Undefined unless every flag is understood. */
export function argumentsAmong(words: string[]): string[] | undefined {
  const [kept, left]: [string[], string[]] = [[], [...words]];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    const [flag = ''] = word.split('=', 1);
    const takesValue = DROPPED.withValue.test(flag) || KEPT.withValue.test(flag);
    const value = takesValue && flag === word ? left.splice(0, 1) : [];
    if (!word.startsWith('-') || KEPT.alone.test(word) || KEPT.withValue.test(flag)) kept.push(word, ...value);
    else if (!takesValue && !DROPPED.alone.test(word)) return undefined;
  }
  return kept;
}

/** A script's text is not known here. But only Vitest takes `--run` together with one of its flags for JSON. */
function isForVitest(words: string[]): boolean {
  return words.includes('--run') && /(^| )--(outputJson[ =]|reporter[ =]json( |$))/.test(words.join(' '));
}

export function vitestCallIn(words: string[]): Call | undefined {
  for (let length = 1; length <= words.length; length++) {
    const [program, rest] = [words.slice(0, length).map(shellQuote).join(' '), words.slice(length)];
    if (!DIRECT_CALL.test(program) && !(SCRIPT_CALL.test(program) && isForVitest(rest) && !program.endsWith(' vitest')))
      continue;
    const args = argumentsAmong(rest);
    return args && { program, args };
  }
  return undefined;
}
