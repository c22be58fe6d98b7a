import type { BenchmarkConfig } from '../../config/config.ts';
import type { EntryContext, KindDefaults } from '../../config/kind.ts';
import type { ConfigFile, Entry } from '../../config/schema.ts';
import { script, trueOrFalse } from '../../config/values.ts';
import type { MetricDefinitions } from '../../model/metrics.ts';

export const COMMAND_KEYS = {
  command: script.optional().describe('A shell command to time.'),
  'uses-server': trueOrFalse
    .optional()
    .describe('Whether the command talks to the server, by default judged from its text.'),
};

export type CommandEntry = Entry<typeof COMMAND_KEYS>;

export interface CommandBenchmark extends BenchmarkConfig {
  command: string;
}

export const COMMAND_METRICS = {
  latency: { unit: 's', better: 'lower' },
  user_time: { unit: 's', better: 'lower' },
  system_time: { unit: 's', better: 'lower' },
  peak_memory: { unit: 'B', better: 'lower' },
  cpu_time: { unit: 's', better: 'lower' },
} as const satisfies MetricDefinitions;

/** A server that no request goes to must be there for the commands. */
function commandUsesServer(command: string, file: ConfigFile): boolean {
  if (!file.server) return false;
  const onlyCommands = Object.values(file.benchmarks).every(
    ({ command, harness, size }) => (command ?? harness ?? size) !== undefined,
  );
  return onlyCommands || /(?<![A-Z])PORT(?![A-Z])|PACENOTE_URL|localhost|127\.0\.0\.1/.test(command);
}

export function resolveCommand(entry: CommandEntry, context: EntryContext, defaults: KindDefaults): CommandBenchmark {
  const { command = '', 'uses-server': saysSo } = entry;
  const common = context.common(defaults);
  return { ...common, command, usesServer: common.usesServer && (saysSo ?? commandUsesServer(command, context.file)) };
}
