import { ConfigProblem } from '../../config/config.ts';
import { resolveCommand } from '../command/settings.ts';
import type { WorkloadKind } from '../kind.ts';
import { TOOL_DEFAULTS, toolKind } from '../tool/kind.ts';
import type { ToolEntry } from '../tool/settings.ts';
import { harnessNamed } from './harnesses.ts';
import { type PlainCall, plainCallIn } from './plain-call.ts';
import { callOf } from './run-program.ts';
import { SUITE_KEYS, type SuiteBenchmark, type SuiteEntry } from './settings.ts';
import { SuiteWorkload } from './suite-workload.ts';

/** A suite that a harness builds, lists and runs case by case. */
export const suiteKind: WorkloadKind<SuiteEntry, SuiteBenchmark> = {
  ...toolKind,
  name: 'suite',
  key: 'harness',
  keys: SUITE_KEYS,
  textKeys: ['program', 'args'],
  claims: undefined,
  hasHarness: true,
  canBeCounted: true,
  resolve({ harness = '', program, args = [], prefix, exact = [], better = {}, ...entry }, context) {
    const call = { program, args };
    const objection = harnessNamed(harness).objectionTo?.(call);
    if (objection) throw new ConfigProblem([...context.path, 'harness'], objection);
    const common = resolveCommand({ ...entry, command: callOf(program ?? harness, args) }, context, TOOL_DEFAULTS);
    return [{ ...common, harness, call, format: 'auto', prefix: prefix?.normalize(), exact, better }];
  },
  open(benchmark, target) {
    const { profiler, command } = benchmark;
    const isOwnProfiler = typeof profiler === 'object' && profiler.command === command;
    return isOwnProfiler ? toolKind.open(benchmark, target) : new SuiteWorkload(benchmark, target);
  },
  canRunCases: () => true,
  tightened: (before, now) => ({ ...now, ...toolKind.tightened?.(before, now) }),
};

function plainCallOf({ command = '', format = 'auto', filter }: ToolEntry): PlainCall | undefined {
  return filter === undefined ? plainCallIn(command, format) : undefined;
}

/** A `command` with a `format` that is one plain call of a harness's tool. */
export const plainCallKind: WorkloadKind<ToolEntry, SuiteBenchmark> = {
  ...suiteKind,
  name: 'plain-call',
  key: toolKind.key,
  keys: toolKind.keys,
  textKeys: toolKind.textKeys,
  claims: (entry) => toolKind.claims?.(entry) === true && plainCallOf(entry as ToolEntry) !== undefined,
  resolve(entry, context) {
    const { harness, call, variables } = plainCallOf(entry) as PlainCall;
    return toolKind.resolve(entry, context).map((tool) => ({ ...tool, harness: harness.name, call, variables }));
  },
};
