import { DEFAULT_THRESHOLD } from '../model/policy.ts';
import { shellQuote } from '../model/shell-quote.ts';
import { argumentsOf, commandsIn } from '../model/shell-script.ts';
import type { TrendSeries } from './collect.ts';

const CARRIED_FLAGS = ['--config', '--format'];

/** What says how to measure: the config, or else the command that was timed. */
function measuringWords(rerun: string): string[] {
  const words = commandsIn(rerun).slice(0, 1).flatMap(argumentsOf);
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const flags = words
    .slice(0, end)
    .filter((word, at) => [word, words[at - 1]].some((one) => CARRIED_FLAGS.includes(one ?? '')));
  return [...flags, ...words.slice(end)];
}

/** What follows the two commits in the command that bisects this series. */
export function bisectFlags({ name, rerun, threshold }: TrendSeries): string {
  const words = ['--benchmark', name.benchmark, '--gate', `${name.metric}.${name.statistic}`];
  if (threshold !== DEFAULT_THRESHOLD) words.push('--threshold', `${Number((threshold * 100).toPrecision(10))}%`);
  return [...words, ...measuringWords(rerun ?? '')].map(shellQuote).join(' ');
}
