import { parseHistoryAddress } from './history-address.ts';

/** Where builds are kept between runs. `ci` is the CI service's own cache. */
export type CacheAddress =
  { kind: 'folder'; path: string } | { kind: 's3'; bucket: string; prefix: string } | { kind: 'ci' } | { kind: 'none' };

export const CACHE_FORMS = 'a folder, s3://BUCKET/PREFIX, ci or none';

export function parseCacheAddress(text: string): CacheAddress | undefined {
  if (text === 'ci' || text === 'none') return { kind: text };
  if (!/^\w+:\//.test(text)) return text === '' ? undefined : { kind: 'folder', path: text };
  const bucket = parseHistoryAddress(text);
  return bucket?.kind === 's3' ? bucket : undefined;
}
