import { type KindDefaults, MEDIAN_LATENCY } from '../../config/kind.ts';
import { resolveTransport } from '../../config/transport.ts';
import { shortHash } from '../../system/hash.ts';
import type { WorkloadKind } from '../kind.ts';
import { resolveLoads } from '../load/resolve.ts';
import { loadIdentity, loadLoosenings } from '../load/settings.ts';
import { readDataFile } from '../template/data-file.ts';
import { loadedInTime, locateInput, readInput } from '../template/input-file.ts';
import { requireKnown } from '../template/names.ts';
import { requestIdentity, requestLoosenings, sendingIdentity, sensitivePartsOf } from './describe-request.ts';
import { type HttpBenchmark, HttpWorkload } from './http-workload.ts';
import { planRequest } from './request-plan.ts';
import { filesOf, fixedAddressOf, resolveRequest } from './resolve-request.ts';
import { HTTP_KEYS, HTTP_METRICS, type HttpEntry } from './settings.ts';

const DEFAULTS: KindDefaults = {
  metrics: HTTP_METRICS,
  gates: [MEDIAN_LATENCY],
  warmup: { seconds: 1 },
  amount: { seconds: 3 },
};

/** One request, sent again and again. With `data`, each is filled in from the next row. */
export const httpKind: WorkloadKind<HttpEntry, HttpBenchmark> = {
  name: 'http',
  key: 'http',
  keys: HTTP_KEYS,
  textKeys: ['contains', 'data', 'body-file', 'file'],
  serverKeys: ['metrics'],
  startsProcesses: false,
  resolve(entry, context) {
    const { key, path, environment, common } = context;
    const loads = resolveLoads(key, entry, path).map((load) => ({ ...common(DEFAULTS), ...load }));
    const request = resolveRequest(entry.http ?? '', [...path, 'http'], context);
    const transport = resolveTransport(entry, path, environment);
    const data = entry.data === undefined ? undefined : locateInput(entry.data, [...path, 'data'], context);
    const inputs = loadedInTime([data ?? [], filesOf(request)].flat(), context, () => {
      const table = data && readInput(data, readDataFile);
      const plan = planRequest(request, data !== undefined);
      requireKnown(plan.uses, { environment, data: table });
      return { plan, table };
    });
    return loads.map((load) => ({ ...load, request, transport, data, inputs }));
  },
  open: (benchmark, target) => new HttpWorkload(benchmark, target),
  workloadId: (benchmark) =>
    shortHash([
      'http',
      ...requestIdentity(benchmark.request),
      ...loadIdentity(benchmark),
      ...sendingIdentity(benchmark),
    ]),
  sensitiveParts: ({ request, data, inputs }) => ({
    ...sensitivePartsOf([request], data !== undefined),
    data: inputs.early?.table,
  }),
  // A short round has too few requests for a share of failures.
  canBeShortened: ({ allowedFailures }) => allowedFailures === 0,
  loosenings: (before, now) => [...loadLoosenings(before, now), ...requestLoosenings(before.request, now.request)],
  addresses: ({ request }) => [fixedAddressOf(request)],
  inputFiles: ({ request, data }) => [data ?? [], filesOf(request)].flat().map(({ path }) => path),
};
