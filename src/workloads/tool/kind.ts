import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import type { KindDefaults } from '../../config/kind.ts';
import { FORMAT_NAMES } from '../../formats/formats.ts';
import { literalPattern } from '../../model/name-glob.ts';
import { covers } from '../../model/renames.ts';
import { suggest } from '../../model/suggest.ts';
import type { Target } from '../../subject/target.ts';
import { resolveCommand } from '../command/settings.ts';
import type { WorkloadKind } from '../kind.ts';
import { RESULT_KEYS, TOOL_KEYS, type ToolBenchmark, type ToolEntry } from './settings.ts';
import { ToolWorkload } from './tool-workload.ts';

/** Another tool does its own warm-up and repeats, and decides which metrics there are. */
export const TOOL_DEFAULTS: KindDefaults = {
  warmup: { iterations: 0 },
  amount: { iterations: 1 },
  ignoresSharedCounts: true,
};

function resultKeyIn(entry: Record<string, unknown>): string | undefined {
  return Object.keys(RESULT_KEYS).find((key) => entry[key] !== undefined);
}

function formatOf(entry: ToolEntry, path: KeyPath): string {
  const format = entry.format ?? (entry['result-file'] === undefined ? undefined : 'auto');
  if (format === undefined) {
    const stray = resultKeyIn(entry) ?? '';
    const complaint = `"${stray}" describes another tool's results. Add "format", or remove it.`;
    throw new ConfigProblem([...path, stray], complaint, true);
  }
  if (FORMAT_NAMES.includes(format)) return format;
  throw new ConfigProblem([...path, 'format'], `unknown format "${format}". ${suggest(format, FORMAT_NAMES)}`);
}

function openTool(benchmark: ToolBenchmark, target: Target): ToolWorkload {
  const { prefix = '', command, filter, renames = [] } = benchmark;
  // Only its whole output tells which names a side uses.
  const isRenamed = (name: string): boolean => renames.some(({ from, to }) => covers(from, name) || covers(to, name));
  if (!target.cases || target.cases.some(isRenamed)) return new ToolWorkload(benchmark, target);
  const names = target.cases.map((name) => name.slice(prefix.length));
  const pattern = [...new Set(names)].map(literalPattern).join('|');
  const env = { ...target.env, PACENOTE_FILTER: pattern, PACENOTE_NAMES: names.join('\n') };
  return new ToolWorkload({ ...benchmark, command: filter ?? command }, { ...target, env });
}

/** A command that runs another benchmark tool, whose results Pacenote reads. */
export const toolKind: WorkloadKind<ToolEntry, ToolBenchmark> = {
  name: 'tool',
  key: 'command',
  keys: TOOL_KEYS,
  textKeys: ['command', 'filter'],
  startsProcesses: true,
  readsResults: true,
  claims: (entry) => resultKeyIn(entry) !== undefined,
  resolve(entry, context) {
    const { 'result-file': resultFile, prefix, filter, exact = [], better = {} } = entry;
    const format = formatOf(entry, context.path);
    return [
      {
        ...resolveCommand(entry, context, TOOL_DEFAULTS),
        format,
        resultFile,
        prefix: prefix?.normalize(),
        filter,
        exact,
        better,
      },
    ];
  },
  open: openTool,
  canRunCases: ({ filter }) => filter !== undefined,
  // The tool names its own benchmarks, whichever command line ran them.
  workloadId: () => undefined,
  sensitiveParts: ({ command, filter }) => ({ texts: [command, filter] }),
  namedMetrics: ({ exact, better }) => [
    ...exact.map((metric): [string, string] => ['exact', metric]),
    ...Object.keys(better).map((metric): [string, string] => ['better', metric]),
  ],
  loosenings: (before, now) => [
    ...Object.keys({ ...before.better, ...now.better })
      .filter((metric) => before.better[metric] !== now.better[metric])
      .map((metric) => `\`better\` differs for \`${metric}\``),
    ...before.exact
      .filter((metric) => !now.exact.includes(metric))
      .map((metric) => `\`${metric}\` is no longer \`exact\``),
  ],
  tightened: (before, now) => ({ ...now, better: before.better, exact: [...new Set([...before.exact, ...now.exact])] }),
  canBeShortened: () => true,
};
