import { INSTRUCTIONS } from '../../model/metrics.ts';
import { INSTALL_VALGRIND } from '../../probes/counters/callgrind.ts';

interface Entry {
  command?: string;
  harness?: string;
  format?: string;
  gate?: object;
}

/** GitHub's x64 runners have no hardware counters. */
export const VALGRIND_STEP: string = `- run: ${INSTALL_VALGRIND}`;

/** Gives each command and each suite with a harness a gate on its instructions, beside those on its time. */
export function withCountedGates(config: { benchmarks?: Record<string, Entry> }): object {
  const entries = Object.entries(config.benchmarks ?? {}).map(([name, entry]) => {
    // Without a gate, a suite is judged by all of its metrics, such as its allocations.
    const { command, harness, format, gate = { [harness ? '*' : 'latency']: '5%' } } = entry;
    const canBeCounted = (command ?? harness) !== undefined && format === undefined;
    return [name, canBeCounted ? { ...entry, gate: { ...gate, [INSTRUCTIONS]: '1%' } } : entry];
  });
  return { ...config, benchmarks: Object.fromEntries(entries) };
}

/** By its text, since a config that `init` keeps may need variables that only CI has. */
export function asksForCounts(configText: string): boolean {
  return new RegExp(`^[^#\\n]*\\b${INSTRUCTIONS}(\\.\\w+)?["']?\\s*[:<>]`, 'm').test(configText);
}
