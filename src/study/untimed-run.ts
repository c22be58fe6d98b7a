import type { BenchmarkConfig } from '../config/config.ts';
import { withoutEvents } from '../model/context.ts';
import { MeasurementError } from '../model/errors.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { ServerSlot } from '../subject/server/slot.ts';
import { kindOf } from '../workloads/kinds.ts';

/** Gives the only cases of a suite that are wanted. */
export type CasesOf = (benchmark: BenchmarkConfig) => string[] | undefined;

/** Tracing makes a command that opens many files up to ten times slower. One that hangs costs a minute more at most. */
export function tracedTimeout(timeout: number): number {
  return Math.min(10 * timeout, timeout + 60);
}

/**
 * Runs each benchmark once, and records nothing. `launcher` starts the server and the commands. `whileUp` gets the
 * server before it is stopped. Gives the errors by
 * the benchmark's name.
 */
export async function runUntimed(
  context: RunContext,
  checkout: Checkout,
  benchmarks: BenchmarkConfig[],
  launcher?: string[],
  casesOf?: CasesOf,
  whileUp?: (slot: ServerSlot) => Promise<void> | undefined,
): Promise<Map<string, string>> {
  const errors = new Map<string, string>();
  const slot = new ServerSlot(withoutEvents(context, 'step'), checkout, (options) => ({ ...options, launcher }));
  const runOnce = async (benchmark: BenchmarkConfig): Promise<void> => {
    if (benchmark.usesServer) await slot.launch();
    if (benchmark.usesServer && slot.failure !== undefined) throw new MeasurementError(slot.failure);
    const version = checkout.versionOf(benchmark);
    const timeout = launcher ? tracedTimeout(version.timeout) : version.timeout;
    const own = { ...version, timeout, warmup: { iterations: 1 } };
    const workload = kindOf(own).open(own, {
      ...checkout.targetFor(own, slot.server),
      launcher,
      cases: casesOf?.(benchmark),
    });
    await workload.warmUp().finally(() => workload.close());
  };
  try {
    for (const benchmark of benchmarks) {
      await runOnce(benchmark).catch(async (error) => {
        if (!(error instanceof MeasurementError)) throw error;
        errors.set(benchmark.name, benchmark.usesServer ? await slot.explainAndRetire(error) : error.message);
      });
    }
    if (slot.server) await whileUp?.(slot);
  } finally {
    await slot.stop();
  }
  return errors;
}
