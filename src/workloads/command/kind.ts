import { type KindDefaults, MEDIAN_LATENCY } from '../../config/kind.ts';
import { INSTRUCTIONS } from '../../model/metrics.ts';
import { maskSecretShapes } from '../../model/secrets.ts';
import { shortHash } from '../../system/hash.ts';
import type { WorkloadKind } from '../kind.ts';
import { CommandWorkload } from './command-workload.ts';
import { COMMAND_KEYS, COMMAND_METRICS, type CommandBenchmark, type CommandEntry, resolveCommand } from './settings.ts';

const DEFAULTS: KindDefaults = {
  metrics: { ...COMMAND_METRICS, [INSTRUCTIONS]: { unit: INSTRUCTIONS, better: 'lower' } },
  gates: [MEDIAN_LATENCY],
  warmup: { iterations: 3, seconds: 5 },
  amount: { iterations: 30 },
};

/** A shell command that Pacenote times. */
export const commandKind: WorkloadKind<CommandEntry, CommandBenchmark> = {
  name: 'command',
  key: 'command',
  keys: COMMAND_KEYS,
  textKeys: ['command'],
  startsProcesses: true,
  canBeCounted: true,
  resolve: (entry, context) => [resolveCommand(entry, context, DEFAULTS)],
  open: (benchmark, target) => new CommandWorkload(benchmark, target),
  workloadId: ({ command }) => shortHash(['command', maskSecretShapes(command.trim())]),
  sensitiveParts: ({ command }) => ({ texts: [command] }),
  canBeShortened: () => true,
};
