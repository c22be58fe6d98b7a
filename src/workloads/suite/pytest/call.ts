// Recognises a plain call of pytest, and checks one from a config.
import { shellQuote } from '../../../model/shell-quote.ts';
import type { Call } from '../harness.ts';

const START =
  /^(?:(?:uv|poetry|pdm|pipenv) run (?:--(?:no-sync|frozen|locked|quiet|offline) )*)?(?:\S*\/)?(?:py\.?test|(?:python|pypy)[\d.]*(?: -[BOsu]+)* -m pytest)$/;

interface Flags {
  alone: RegExp;
  withValue: RegExp;
}

/** They choose only output or repeats. */
const DROPPED: Flags = {
  alone:
    /^(?:-[qvx]+|-r[a-zA-Z]+|--(?:quiet|verbose|no-header|no-cov|disable-warnings)|--benchmark-(?:only|enable|autosave|save-data|verbose|quiet))$/,
  withValue:
    /^--(?:tb|color|durations|benchmark-(?:json|save|storage|columns|sort|name|group-by|min-rounds|max-time))$/,
};
const KEPT: Flags = {
  alone: /^(?:-s|--pyargs|--strict-markers|--benchmark-(?:disable-gc|warmup))$/,
  withValue:
    /^(?:-[kmcpoW]|--(?:ignore|ignore-glob|deselect|rootdir|import-mode|override-ini|capture)|--benchmark-(?:timer|min-time|warmup|warmup-iterations))$/,
};

/** How many words the flag takes up, itself included. 0 when it is not one of these. */
function lengthAmong({ alone, withValue }: Flags, word: string): number {
  if (alone.test(word)) return 1;
  if (withValue.test(word)) return 2;
  return withValue.test(word.split('=')[0] ?? '') ? 1 : 0;
}

export function callIn(words: string[]): Call | undefined {
  const end = words.findIndex((_, at) => START.test(words.slice(0, at + 1).join(' '))) + 1;
  if (end === 0) return undefined;
  const args: string[] = [];
  for (let at = end; at < words.length; ) {
    const word = words[at] ?? '';
    const kept = word.startsWith('-') ? lengthAmong(KEPT, word) : 1;
    const length = kept || lengthAmong(DROPPED, word);
    if (length === 0 || at + length > words.length) return undefined;
    args.push(...words.slice(at, at + kept));
    at += length;
  }
  return { program: words.slice(0, end).map(shellQuote).join(' '), args };
}

export function objectionTo({ program = '', args }: Call): string | undefined {
  if (/\bPYTHONPATH=/.test(program) && !/\$\{?PYTHONPATH\b/.test(program))
    return 'Pacenote loads its pytest plug-in through PYTHONPATH, which "program" replaces. Set it in "env" instead.';
  if ([program, ...args].some((text) => text.includes('--benchmark-json')))
    return 'Pacenote takes the results from pytest itself. Remove --benchmark-json.';
  return undefined;
}
