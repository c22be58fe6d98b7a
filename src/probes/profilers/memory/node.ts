import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Stack } from '../../../model/stacks.ts';
import { type CallFrame, frameOf } from '../cpuprofile.ts';
import { requiring } from '../node.ts';
import { SourceMaps } from '../source-maps.ts';
import { type HeapProfiler, textsIn } from './heap-profiler.ts';
import { AGENT_FILE, BALLAST, nodeAgent } from './node-agent.ts';

/** A node of V8's `.heapprofile`. */
interface HeapNode {
  callFrame: CallFrame;
  selfSize: number;
  children: HeapNode[];
}

const BUFFER: Frame = { name: '(buffer)', file: '' };

function stacksUnder({ callFrame, selfSize, children }: HeapNode, callers: Frame[], maps: SourceMaps): Stack[] {
  const isAgent = callFrame.url.endsWith(AGENT_FILE);
  const frames = isAgent ? callers : [...callers, frameOf(callFrame, maps, undefined)];
  const called = children.flatMap((child) => stacksUnder(child, frames, maps));
  if (isAgent && callFrame.functionName === BALLAST.name) {
    const bytes = called.reduce((sum, { amount }) => sum + amount, selfSize);
    return [{ frames: [...callers, BUFFER], amount: bytes * BALLAST.factor }];
  }
  return selfSize > 0 && !isAgent ? [{ frames, amount: selfSize }, ...called] : called;
}

/** V8's sampling heap profiler, for the main thread of each process. */
export const nodeHeap: HeapProfiler = {
  name: 'node',
  measures: ['allocated', 'peak', 'retained'],
  needs: 'It must be a Node process on this machine that inherits NODE_OPTIONS.',
  async launch({ measure, folder, script, target }) {
    const agent = join(folder, AGENT_FILE);
    writeFileSync(agent, nodeAgent(measure));
    return { script, env: requiring(agent, target.env) };
  },
  read({ folder }, snapshot) {
    const maps = new SourceMaps();
    return textsIn(folder, snapshot).map((text) =>
      (JSON.parse(text) as HeapNode).children.flatMap((node) => stacksUnder(node, [], maps)),
    );
  },
};
