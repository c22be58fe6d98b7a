import { isAbsolute, join } from 'node:path';
import { CONFIG_NAMES } from '../config/load.ts';
import { DEFAULT_THRESHOLD } from '../model/policy.ts';
import { shellQuote } from '../model/shell-quote.ts';
import { argumentsOf, commandsIn } from '../model/shell-script.ts';
import type { BisectFlags } from '../model/trend.ts';
import type { TrendSeries } from './collect.ts';

/** What says how to measure: the config from the repository's root, or else the command that was timed and its folder. */
function measuring(rerun: string): { words: string[]; folder?: string } {
  const [first = [], second = []] = commandsIn(rerun).map(argumentsOf);
  const [folder, words] = first[0] === 'cd' ? [first[1], second] : [undefined, first];
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const given = (flag: string): string | undefined => words.slice(0, end).find((_, at) => words[at - 1] === flag);
  const [format, config] = [given('--format'), given('--config')];
  if (end < words.length) return { folder, words: [...(format ? ['--format', format] : []), ...words.slice(end)] };
  const path = folder && !isAbsolute(config ?? '') ? join(folder, config ?? CONFIG_NAMES[0] ?? '') : config;
  return { words: path ? ['--config', path] : [] };
}

/** What the command that bisects this series needs beside its two commits. */
export function bisectFlags({ name, rerun, threshold }: TrendSeries): BisectFlags {
  const target = ['--benchmark', name.benchmark, '--gate', `${name.metric}.${name.statistic}`];
  if (threshold !== DEFAULT_THRESHOLD) target.push('--threshold', `${Number((threshold * 100).toPrecision(10))}%`);
  const { words, folder } = measuring(rerun ?? '');
  return { folder, flags: [...target, ...words].map(shellQuote).join(' ') };
}
