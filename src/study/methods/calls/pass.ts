import { setTimeout as sleep } from 'node:timers/promises';
import type { Amount, BenchmarkConfig } from '../../../config/config.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { expandAddress } from '../../../model/variables.ts';
import { isEncrypted, redirected } from '../../../probes/calls/redirect.ts';
import { Relay } from '../../../probes/calls/relay.ts';
import type { Call } from '../../../probes/calls/tap.ts';
import { joinSamples } from '../../../recording/samples.ts';
import { medianOf } from '../../../stats/summary.ts';
import type { RunContext } from '../../../subject/run-context.ts';
import type { Server } from '../../../subject/server/server.ts';
import { ServerSlot } from '../../../subject/server/slot.ts';
import { secondsSince } from '../../../system/clock.ts';
import type { ExecOptions } from '../../../system/process/scope.ts';
import type { Side } from '../../side.ts';

/** It opens the connections, which brings calls of its own. */
const WARM_UP: Amount = { iterations: 20, seconds: 2 };
/** With one request at a time, a call's time holds no wait behind other requests' calls. */
const ONE_AT_A_TIME = { concurrency: 1, rate: undefined, capacity: undefined, warmup: WARM_UP };
const QUIET_MS = 50;
/** In seconds, for calls that go on: from a side that is at work, and from one that only asks for some. */
const PATIENCE = { busy: 10, polling: 1 };

/** What the relays saw of one launch, with values and all. */
export interface RawPass {
  /** The commands, requests or passes that finished, and the requests in them. */
  iterations: number;
  requests: number;
  seconds: number;
  services: Map<string, { calls: readonly Call[]; wasUsed: boolean; isReadable: boolean }>;
}

/** Waits for the calls that follow the responses. A worker that waits for a relay looks idle, so those must be quiet too. */
async function settle({ leftoverWork }: Server, relays: Relay[]): Promise<void> {
  const startedAt = performance.now();
  const isQuiet = (): boolean => relays.every(({ usedAt = 0 }) => performance.now() - usedAt >= QUIET_MS);
  do {
    await leftoverWork.inTurn(() => sleep(QUIET_MS));
    // What the relays have been sent meanwhile is read now.
    await sleep(1);
    if (isQuiet()) return;
  } while (secondsSince(startedAt) < (leftoverWork.busyParts.length > 0 ? PATIENCE.busy : PATIENCE.polling));
  if (leftoverWork.busyParts.length > 0)
    throw new MeasurementError('Its services were still at work long after the last response.');
}

async function sendThrough(
  side: Side,
  server: Server,
  benchmark: BenchmarkConfig,
  { amount, relays, lead }: { amount: Amount; relays: Relay[]; lead(options: ExecOptions): ExecOptions },
): Promise<Omit<RawPass, 'services'>> {
  const own = { ...side.versionOf(benchmark), ...ONE_AT_A_TIME, amount };
  const target = side.targetFor(own, server);
  const workload = side.open(own, { ...target, ...lead(target) });
  try {
    await workload.warmUp();
    await settle(server, relays);
    const before = workload.finished;
    for (const relay of relays) relay.calls = [];
    const recordings = await workload.measure(amount);
    await settle(server, relays);
    const whole = recordings.filter(({ name }) => name === benchmark.name);
    const latencies = joinSamples(whole.flatMap(({ readings }) => readings.get('latency')?.samples ?? []));
    const iterations = workload.finished - before;
    const seconds = latencies.length > 0 ? medianOf([...latencies]) : 0;
    return { iterations, requests: iterations * (workload.requestsEach ?? 1), seconds };
  } finally {
    await workload.close();
  }
}

/** Launches a side with a relay before each service that has a protocol, and sends it `amount`. Throws a `MeasurementError`. */
export async function takePass(
  context: RunContext,
  side: Side,
  benchmark: BenchmarkConfig,
  amount: Amount,
): Promise<RawPass> {
  const { env } = side.targetFor(benchmark);
  const routes = (side.variant.launch.server?.services ?? []).flatMap(({ name, protocol, url }) => {
    const address = side.servicePlaces?.addresses.get(name);
    if (!protocol || !address) return [];
    const isClear = url === undefined || !isEncrypted(expandAddress(url, env));
    return { name, address, isClear, relay: new Relay(protocol, address), port: 0 };
  });
  const relayed = routes.filter(({ isClear }) => isClear);
  const lead = (options: ExecOptions, service?: string): ExecOptions => {
    const others = relayed.filter(({ name }) => name !== service);
    return { ...options, env: redirected(options.env, others) };
  };
  let slot: ServerSlot | undefined;
  try {
    for (const route of relayed) route.port = await route.relay.listen();
    slot = new ServerSlot(context, side, lead, Object.fromEntries(relayed.map(({ name, port }) => [name, port])));
    await slot.launch();
    if (!slot.server) throw new MeasurementError(slot.failure ?? 'It has no server.');
    const relays = relayed.map(({ relay }) => relay);
    const sent = await sendThrough(side, slot.server, benchmark, { amount, relays, lead });
    const services = routes.map(({ name, isClear, relay: { calls = [], usedAt, isReadable } }) => {
      return [name, { calls: [...calls], wasUsed: usedAt !== undefined, isReadable: isClear && isReadable }] as const;
    });
    return { ...sent, services: new Map(services) };
  } catch (error) {
    throw error instanceof MeasurementError && slot ? new MeasurementError(await slot.explainAndRetire(error)) : error;
  } finally {
    await slot?.stop();
    await Promise.all(relayed.map(({ relay }) => relay.close()));
  }
}
