import { type BenchmarkStacks, type Frame, functionKey, type Stack } from '../../model/stacks.ts';

/** For a function outside the repository: the nearest one in it that leads to most of its added time, if one does. */
export function mainCaller(
  callee: Frame,
  { base = [], head }: BenchmarkStacks,
  isInRepository: (frame: Frame) => boolean,
): Frame | undefined {
  const callers = new Map<string, { frame: Frame; amount: number }>();
  let whole = 0;
  const count = (stacks: Stack[], sign: number): void => {
    for (const { frames, amount } of stacks) {
      const last = frames.at(-1);
      if (!last || functionKey(last) !== functionKey(callee)) continue;
      whole += sign * amount;
      const frame = frames.findLast(isInRepository);
      if (!frame) continue;
      const known = callers.get(functionKey(frame));
      callers.set(functionKey(frame), { frame, amount: (known?.amount ?? 0) + sign * amount });
    }
  };
  count(head, 1);
  count(base, -1);
  const [first] = [...callers.values()].sort((a, b) => b.amount - a.amount);
  return first && whole > 0 && first.amount > whole / 2 ? first.frame : undefined;
}
