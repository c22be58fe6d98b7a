import { shellQuote } from '../../model/shell-quote.ts';
import type { TrendChange } from '../../model/trend.ts';
import type { TrendSeries } from './collect.ts';

/** The flag's value as `shellQuote` wrote it, and nothing that a shell would act on. */
const CONFIG_FLAG = /^pacenote run --config ((?:'[^']*'|\\'|[\w@%+=:,./-])+)(?= |$)/;

export function bisectCommand({ name, rerun }: TrendSeries, { good, bad }: TrendChange['range']): string | undefined {
  if (good === null || bad === null) return undefined;
  const words = [good, bad, '--benchmark', name.benchmark, '--gate', `${name.metric}.${name.statistic}`];
  const config = CONFIG_FLAG.exec(rerun ?? '')?.[1];
  return ['pacenote bisect', ...words.map(shellQuote), ...(config ? ['--config', config] : [])].join(' ');
}
