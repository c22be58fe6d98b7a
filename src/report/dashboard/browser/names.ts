import { metricLabel } from '../../wording.ts';
import type { PageSeries } from '../page-data.ts';

const SPELLED_OUT = new Map([
  ['ttft', 'time to first token'],
  ['first_turn_ttft', 'time to first token in first turns'],
  ['later_turn_ttft', 'time to first token in later turns'],
  ['tpot', 'time per output token'],
  ['itl', 'inter-token latency'],
  ['ttfb', 'time to first byte'],
]);
const COUNTED = new Map([
  ['req', 'requests'],
  ['', 'requests'],
  ['ops', 'operations'],
  ['B', 'bytes'],
]);

/** Such as `time to first token (ttft) p50`. The short name stays, as the config and the flags use it. */
export function metricText({ metric, statistic }: Pick<PageSeries, 'metric' | 'statistic'>): string {
  const words = SPELLED_OUT.get(metric);
  return metricLabel({ metric: words ? `${words} (${metric})` : metric, statistic });
}

/** Such as `requests per second` for `req/s`. Empty for what is no rate. */
export function rateText({ unit }: Pick<PageSeries, 'unit'>): string {
  const counted = unit.slice(0, -'/s'.length);
  return unit.endsWith('/s') ? `${COUNTED.get(counted) ?? counted} per second` : '';
}

/** Such as `acme/shop`. */
export function projectOf({ project, repository = '' }: Pick<PageSeries, 'project' | 'repository'>): string {
  return project ?? /^https?:\/\/[^/]+\/(.+?)\/?$/.exec(repository)?.[1] ?? '';
}
