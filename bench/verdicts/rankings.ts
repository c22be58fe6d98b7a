import { blockOrder } from '../../src/experiment/block-order.ts';
import { FIRST_LOOK, Sampling } from '../../src/experiment/sampling.ts';
import { DEFAULT_THRESHOLD } from '../../src/model/policy.ts';
import type { Comparison } from '../../src/model/report.ts';
import type { Benchmark } from '../../src/model/run.ts';
import type { Standing } from '../../src/model/versus.ts';
import { judgePairs } from '../../src/verdict/judge-pairs.ts';
import { alphaForRanking, type Duel, everyTwo, standingsOf } from '../../src/verdict/ranking.ts';
import { benchmarkOf, seriesOf, type Timings } from './simulate.ts';

/** One `versus` of commands that take these multiples of the usual time, in at most `mostBlocks` blocks. */
export function simulateRanking(next: Timings, factors: number[], seed: unknown, mostBlocks: number): Standing[] {
  const names = factors.map((_, index) => String(index));
  const nextOrder = blockOrder(names, seed, Number.POSITIVE_INFINITY);
  const sampling = new Sampling({ seconds: mostBlocks, firstLook: FIRST_LOOK.commands });
  const blocks: Record<string, Benchmark>[] = [];
  const duelsAt = (share: number): Duel[] =>
    everyTwo(names).map((variants) => {
      const [base, head] = variants;
      const pairs = blocks.map((block) => ({ base: block[base] as Benchmark, head: block[head] as Benchmark }));
      const pairing = { pairs, seconds: 1, setting: 'budget' as const };
      const finding = judgePairs(seriesOf(1, DEFAULT_THRESHOLD), 1, pairing, alphaForRanking(names.length, 1) * share);
      return { variants, comparison: { ...finding, head: 1 } as Comparison };
    });
  const isSettled = (share: number): boolean =>
    duelsAt(share).every(({ comparison }) => comparison.verdict !== 'inconclusive');
  do
    blocks.push(
      Object.fromEntries(nextOrder().map((name) => [name, benchmarkOf(next() * (factors[Number(name)] ?? 1))])),
    );
  while (!sampling.isDone(blocks.length, blocks.length, isSettled));
  return standingsOf(duelsAt(sampling.share), '0', false).standings;
}
