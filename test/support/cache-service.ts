import { buffer, json } from 'node:stream/consumers';
import { serve } from './loopback.ts';

const SERVICE = '/twirp/github.actions.results.api.v1.CacheService/';

/**
 * A stand-in for version 2 of GitHub's cache service, as @actions/cache 6 calls it. An entry is never replaced. It is
 * found by its version, and by its whole key or else as the newest whose key starts with a restore key.
 */
export async function startCacheService() {
  const entries = [];
  const indexOf = ({ key, version }) => entries.findIndex((entry) => entry.key === key && entry.version === version);
  const blobOf = (index) => `${url}/account/container/${index}?sig=signature`;
  const methods = {
    CreateCacheEntry(call) {
      if (indexOf(call) >= 0) return [409, { code: 'already_exists', msg: 'cache entry already exists' }];
      return [200, { ok: true, signed_upload_url: blobOf(entries.push(call) - 1) }];
    },
    FinalizeCacheEntryUpload(call) {
      const entry = entries[indexOf(call)];
      entry.isWhole = entry.blob?.length === Number(call.size_bytes);
      return [200, { ok: entry.isWhole, entry_id: String(indexOf(call) + 1) }];
    },
    GetCacheEntryDownloadURL({ key, restore_keys: starts = [], version }) {
      const offered = entries.filter((entry) => entry.isWhole && entry.version === version);
      const found =
        offered.find((entry) => entry.key === key) ??
        offered.findLast((entry) => starts.some((start) => entry.key.startsWith(start)));
      return [200, found ? { ok: true, signed_download_url: blobOf(indexOf(found)), matched_key: found.key } : {}];
    },
  };
  const { url } = await serve(async (request, response) => {
    const { pathname } = new URL(request.url, url);
    if (pathname.startsWith(SERVICE)) {
      const isAuthorised = request.headers.authorization === 'Bearer runtime-token';
      const [status, body] = isAuthorised
        ? methods[pathname.slice(SERVICE.length)](await json(request))
        : [401, { msg: 'unauthenticated' }];
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    }
    const entry = entries[Number(pathname.split('/').at(-1))];
    if (request.method === 'GET') return response.end(entry.blob);
    // Under 128 MB, the blob comes in one request.
    entry.blob = await buffer(request);
    response.writeHead(201).end();
  });
  return {
    entries,
    env: { ACTIONS_RESULTS_URL: url, ACTIONS_CACHE_SERVICE_V2: 'true', ACTIONS_RUNTIME_TOKEN: 'runtime-token' },
  };
}
