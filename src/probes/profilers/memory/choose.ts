import type { ProfilerConfig } from '../../../config/config.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { type MemoryMeasure, TERMS } from '../../../model/profile-measures.ts';
import type { Runtime } from '../processes.ts';
import { dhat } from './dhat.ts';
import { goHeap } from './go.ts';
import type { HeapProfiler } from './heap-profiler.ts';
import { nodeHeap } from './node.ts';
import { tracemalloc } from './python.ts';

const BY_RUNTIME: Partial<Record<Runtime, HeapProfiler>> = {
  node: nodeHeap,
  python: tracemalloc,
  go: goHeap,
  native: dhat,
};

/** A profiler of time that the user chose tells the language. With one of their own, it is probably not machine code. */
function runtimeFor(seen: Runtime, wanted: ProfilerConfig): Runtime | undefined {
  if (wanted === 'node') return 'node';
  if (wanted === 'py-spy') return 'python';
  return typeof wanted === 'object' && seen === 'native' ? undefined : seen;
}

export function heapProfilerFor(seen: Runtime, wanted: ProfilerConfig, measure: MemoryMeasure): HeapProfiler {
  const runtime = runtimeFor(seen, wanted);
  const profiler = runtime && BY_RUNTIME[runtime];
  if (profiler?.measures.includes(measure)) return profiler;
  throw new MeasurementError(`Pacenote has no profiler of ${TERMS[measure].noun} for its language.`);
}
