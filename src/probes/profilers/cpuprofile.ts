import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { type Frame, UNATTRIBUTED } from '../../model/stacks.ts';
import type { Capture } from './profile-probe.ts';
import { SourceMaps } from './source-maps.ts';

/** V8's format. Lines and columns count from 0, and times are in microseconds. */
export const cpuProfileSchema = z.object({
  nodes: z.array(
    z.object({
      id: z.number(),
      callFrame: z.object({
        functionName: z.string(),
        scriptId: z.coerce.string(),
        url: z.string(),
        lineNumber: z.number(),
        columnNumber: z.number(),
      }),
      children: z.array(z.number()).optional(),
    }),
  ),
  samples: z.array(z.number()),
  timeDeltas: z.array(z.number()),
  startTime: z.number(),
  endTime: z.number(),
});
export type CpuProfile = z.output<typeof cpuProfileSchema>;
export type CallFrame = CpuProfile['nodes'][number]['callFrame'];

export function frameOf(callFrame: CallFrame, maps: SourceMaps, mapUrl: string | undefined): Frame {
  const { functionName, url, lineNumber, columnNumber } = callFrame;
  if (functionName === '(program)') return UNATTRIBUTED;
  const file = url.startsWith('file:///') ? fileURLToPath(url) : url;
  const name = functionName || (lineNumber === 0 && columnNumber === 0 ? '(top level)' : '(anonymous)');
  if (lineNumber < 0) return { name, file };
  return maps.original({ name, file, line: lineNumber + 1 }, columnNumber, mapUrl);
}

/** `mapUrls` are by the script's id. A script without an entry is searched for its source map. */
export function readCpuProfile(profile: CpuProfile, mapUrls: Record<string, string> = {}): Capture {
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const counts = new Map<number, number>();
  let [busySamples, busyMicroseconds] = [0, 0];
  for (const [index, id] of profile.samples.entries()) {
    if (nodes.get(id)?.callFrame.functionName === '(idle)') continue;
    counts.set(id, (counts.get(id) ?? 0) + 1);
    busySamples++;
    // The time before the first sample is the profiler's own start.
    if (index > 0) busyMicroseconds += profile.timeDeltas[index] ?? 0;
  }
  // A long gap means that the thread was held back, which is no fault of the function. So all samples weigh the same.
  const secondsEach = busyMicroseconds / 1e6 / busySamples;
  const maps = new SourceMaps();
  const capture: Capture = { stacks: [], wallSeconds: (profile.endTime - profile.startTime) / 1e6 };
  const open = (profile.nodes[0]?.children ?? []).map((id) => ({ id, callers: [] as Frame[] }));
  for (const { id, callers } of open) {
    const node = nodes.get(id);
    if (!node) continue;
    nodes.delete(id);
    const frames = [...callers, frameOf(node.callFrame, maps, mapUrls[node.callFrame.scriptId])];
    const count = counts.get(id);
    if (count) capture.stacks.push({ frames, amount: count * secondsEach });
    for (const child of node.children ?? []) open.push({ id: child, callers: frames });
  }
  return capture;
}
