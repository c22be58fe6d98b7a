import type { BenchmarkConfig } from '../config/config.ts';
import { commandKind } from './command/kind.ts';
import { httpKind } from './http/kind.ts';
import type { WorkloadKind } from './kind.ts';
import { llmKind } from './llm/kind.ts';
import { scenarioKind } from './scenario/kind.ts';
import { sizeKind } from './size/kind.ts';
import { plainCallKind, suiteKind } from './suite/kind.ts';
import { toolKind } from './tool/kind.ts';

export const KINDS: readonly WorkloadKind[] = [
  suiteKind,
  plainCallKind,
  toolKind,
  commandKind,
  httpKind,
  scenarioKind,
  llmKind,
  sizeKind,
];

export function kindOf(benchmark: BenchmarkConfig): WorkloadKind {
  return KINDS.find(({ name }) => name === benchmark.kind) as WorkloadKind;
}
