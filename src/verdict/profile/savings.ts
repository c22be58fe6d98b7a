// What the head no longer spends. A report names only causes of a slowdown, so these are for the flame graph.
import { mean } from 'simple-statistics';
import { amountIn, type Frame, functionKey, type ProfiledSides, UNATTRIBUTED } from '../../model/stacks.ts';
import { studentInterval } from '../../stats/paired.ts';
import { alphaFor } from '../error-rates.ts';
import type { FunctionTime } from './compare-profiles.ts';
import { selfTimes } from './self-times.ts';

const LEAST_OF_TOTAL = 0.01;

/** The functions whose own amount is proved to be smaller on the head, by a share of the total that matters. */
export function shrunkFunctions(sides: ProfiledSides): FunctionTime[] {
  if (!sides.base || sides.base.length < 2) return [];
  const least = LEAST_OF_TOTAL * mean(sides.base.map(amountIn));
  const large = selfTimes(sides).filter(({ frame, base }) => mean(base) >= least && frame.name !== UNATTRIBUTED.name);
  return large
    .map(({ frame, base, head }) => {
      const added = head.map((amount, pair) => amount - (base[pair] ?? 0));
      return { frame, base: mean(base), head: mean(head), change: studentInterval(added, alphaFor(large.length)) };
    })
    .filter(({ change }) => change.high < 0 && -change.estimate >= least)
    .sort((a, b) => a.change.estimate - b.change.estimate);
}

/** What every repeat of the base ran and none of the head, with its callees' amounts. The largest come first. */
export function removedFunctions({ base, head }: ProfiledSides): { frame: Frame; base: number }[] {
  if (!base?.length) return [];
  const kept = new Set([functionKey(UNATTRIBUTED)]);
  for (const { frames } of head.flat()) for (const frame of frames) kept.add(functionKey(frame));
  const gone = new Map<string, { frame: Frame; base: number; repeats: Set<number> }>();
  for (const [repeat, stacks] of base.entries()) {
    for (const { frames, amount } of stacks) {
      // The outermost stands for all that it called.
      const frame = frames.find((each) => !kept.has(functionKey(each)));
      if (!frame) continue;
      const known = gone.get(functionKey(frame)) ?? { frame, base: 0, repeats: new Set() };
      known.base += amount / base.length;
      known.repeats.add(repeat);
      gone.set(functionKey(frame), known);
    }
  }
  const least = LEAST_OF_TOTAL * mean(base.map(amountIn));
  return [...gone.values()]
    .filter((each) => each.repeats.size === base.length && each.base >= least)
    .sort((a, b) => b.base - a.base);
}
