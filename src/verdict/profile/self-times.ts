import { type Frame, functionKey, type ProfiledSides, type Repeat } from '../../model/stacks.ts';

/** What one function took by itself, in each repeat of each side. */
export interface SelfTimes {
  frame: Frame;
  base: number[];
  head: number[];
}

export function selfTimes({ base = [], head }: ProfiledSides): SelfTimes[] {
  const byKey = new Map<string, SelfTimes>();
  const add = (side: 'base' | 'head', repeats: Repeat[]): void => {
    for (const [index, stacks] of repeats.entries()) {
      for (const { frames, amount } of stacks) {
        const frame = frames.at(-1);
        if (!frame) continue;
        const times = byKey.get(functionKey(frame)) ?? { frame, base: base.map(() => 0), head: head.map(() => 0) };
        byKey.set(functionKey(frame), times);
        times[side][index] = (times[side][index] ?? 0) + amount;
      }
    }
  };
  add('head', head);
  add('base', base);
  return [...byKey.values()];
}
