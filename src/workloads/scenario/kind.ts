import { type KindDefaults, MEDIAN_LATENCY } from '../../config/kind.ts';
import { requireRoom } from '../../config/room.ts';
import { resolveTransport } from '../../config/transport.ts';
import { shortHash } from '../../system/hash.ts';
import { requestIdentity, requestLoosenings, sendingIdentity, sensitivePartsOf } from '../http/describe-request.ts';
import { filesOf, fixedAddressOf } from '../http/resolve-request.ts';
import type { WorkloadKind } from '../kind.ts';
import { resolveLoads } from '../load/resolve.ts';
import { loadIdentity, loadLoosenings } from '../load/settings.ts';
import { readDataFile } from '../template/data-file.ts';
import { type InputFile, loadedInTime, locateInput, readInput } from '../template/input-file.ts';
import { planSteps, resolveSteps, stepResults } from './resolve.ts';
import { ScenarioWorkload } from './scenario-workload.ts';
import { PASS_METRICS, SCENARIO_KEYS, type ScenarioBenchmark, type ScenarioEntry, type Step } from './settings.ts';

const DEFAULTS: KindDefaults = {
  metrics: PASS_METRICS,
  gates: [MEDIAN_LATENCY],
  warmup: { seconds: 1 },
  amount: { seconds: 3 },
};

function inputFilesOf({ data, steps }: Pick<ScenarioBenchmark, 'data' | 'steps'>): InputFile[] {
  return [data ?? [], ...steps.map(({ request }) => filesOf(request))].flat();
}

function stepIdentity({ request, isOnce, saves, think, weight }: Step): unknown[] {
  return [requestIdentity(request), isOnce, saves.map(([name, { written }]) => [name, written]), think, weight];
}

/** It is asked for each step's result, and takes time for each step. */
const workloadIds = new WeakMap<Step[], Map<string, string>>();

/** Each step meets the load and the state that the others leave, so all results share the id. */
function workloadId(benchmark: ScenarioBenchmark): string {
  const { steps } = benchmark;
  const sending = [...loadIdentity(benchmark), ...sendingIdentity(benchmark)];
  const key = JSON.stringify(sending);
  const known = workloadIds.get(steps) ?? new Map<string, string>();
  const id = known.get(key) ?? shortHash(['steps', steps.map(stepIdentity), ...sending]);
  workloadIds.set(steps, known.set(key, id));
  return id;
}

function stepLoosenings(before: Step[], now: Step[]): string[] {
  const byName = new Map(now.map((step) => [step.name, step]));
  return before.flatMap(({ name, request, isOnce }) => {
    const kept = byName.get(name);
    if (kept?.isOnce !== isOnce) return isOnce ? [] : `the step \`${name}\` is no longer timed`;
    return requestLoosenings(request, kept.request).map((clause) => `${clause} in the step \`${name}\``);
  });
}

/** Virtual users, each of whom sends several requests in a row. */
export const scenarioKind: WorkloadKind<ScenarioEntry, ScenarioBenchmark> = {
  name: 'scenario',
  key: 'steps',
  keys: SCENARIO_KEYS,
  textKeys: [],
  serverKeys: ['metrics'],
  startsProcesses: false,
  operation: 'pass',
  resolve(entry, context) {
    const { key, path, environment, common } = context;
    const loads = resolveLoads(key, entry, path).map((load) => ({ ...common(DEFAULTS), ...load }));
    requireRoom(loads.length * (1 + Object.keys(entry.steps ?? {}).length), path);
    const steps = resolveSteps(entry, context);
    const transport = resolveTransport(entry, path, environment);
    const data = entry.data === undefined ? undefined : locateInput(entry.data, [...path, 'data'], context);
    const inputs = loadedInTime(inputFilesOf({ data, steps }), context, () => {
      const table = data && readInput(data, readDataFile);
      return { table, plans: planSteps(steps, table, environment) };
    });
    return loads.map((load) => ({ ...load, steps, transport, data, inputs, parts: stepResults(entry, load, path) }));
  },
  open: (benchmark, target) => new ScenarioWorkload(benchmark, target),
  workloadId,
  sensitiveParts: ({ steps, inputs }) => {
    const requests = steps.map(({ request }) => request);
    return { ...sensitivePartsOf(requests, true), data: inputs.early?.table };
  },
  // A short round has too few passes for a share of failures, or for pauses to spread the users out.
  canBeShortened: ({ allowedFailures, steps }) => allowedFailures === 0 && steps.every(({ think }) => !think),
  loosenings: (before, now) => [...loadLoosenings(before, now), ...stepLoosenings(before.steps, now.steps)],
  addresses: ({ steps }) => steps.map(({ request }) => fixedAddressOf(request)),
  inputFiles: (benchmark) => inputFilesOf(benchmark).map(({ path }) => path),
};
