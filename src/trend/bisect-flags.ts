import { DEFAULT_THRESHOLD } from '../model/policy.ts';
import { shellQuote } from '../model/shell-quote.ts';
import { argumentsOf, commandsIn } from '../model/shell-script.ts';
import type { BisectFlags } from '../model/trend.ts';
import type { TrendSeries } from './collect.ts';

/** What says how to measure: the config or the command that was timed, and the folder, which decides `$PWD` too. */
function measuring(rerun: string): { words: string[]; folder?: string } {
  const [first = [], second = []] = commandsIn(rerun).map(argumentsOf);
  const [folder, words] = first[0] === 'cd' ? [first[1], second] : [undefined, first];
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const given = (flag: string): string | undefined => words.slice(0, end).find((_, at) => words[at - 1] === flag);
  const [format, config] = [given('--format'), given('--config')];
  if (end < words.length) return { folder, words: [...(format ? ['--format', format] : []), ...words.slice(end)] };
  return { folder, words: config ? ['--config', config] : [] };
}

/** What the command that bisects this series needs beside its two commits. */
export function bisectFlags({ name, rerun, threshold }: TrendSeries): BisectFlags {
  const target = ['--benchmark', name.benchmark, '--gate', `${name.metric}.${name.statistic}`];
  if (threshold !== DEFAULT_THRESHOLD) target.push('--threshold', `${Number((threshold * 100).toPrecision(10))}%`);
  const { words, folder } = measuring(rerun ?? '');
  return { folder, flags: [...target, ...words].map(shellQuote).join(' ') };
}
