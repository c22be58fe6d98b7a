import { groupBy } from '../model/group-by.ts';
import { type Note, warning } from '../model/note.ts';
import type { Comparison } from '../model/report.ts';
import type { Metric } from '../model/run.ts';
import type { MeasuredVariant, Ranking, Standing, Tie, VersusReport } from '../model/versus.ts';
import { pairedInterval } from '../stats/paired.ts';
import { FEWEST_PAIRS, type VariantPair } from './judge-pairs.ts';
import { readStatistic } from './series.ts';

/** One gated value on two variants. */
export interface Duel {
  variants: VariantPair;
  comparison: Comparison;
}

export function everyTwo(names: string[]): VariantPair[] {
  return names.flatMap((first, index) => names.slice(index + 1).map((second): VariantPair => [first, second]));
}

/** The better of the two, where the interval leaves out zero. Unlike a verdict, this needs no threshold. */
function winnerOf({ variants: [base, head], comparison }: Duel, isHigherBetter: boolean): string | undefined {
  const { change, verdict } = comparison;
  if (verdict === 'regressed') return base;
  if (verdict === 'improved') return head;
  if (!change || (change.low <= 0 && change.high >= 0)) return undefined;
  return change.low > 0 === isHigherBetter ? head : base;
}

/** `duels` are all of one value. `reference` need not be among their variants. */
export function standingsOf(
  duels: Duel[],
  reference: string,
  isHigherBetter: boolean,
): Pick<Ranking, 'standings' | 'ties'> {
  const standings = new Map<string, Standing>();
  const ties: Tie[] = [];
  for (const duel of duels) {
    const { variants, comparison } = duel;
    const { change, verdict } = comparison;
    const winner = winnerOf(duel, isHigherBetter);
    if (winner === undefined) ties.push({ variants, change, isWithinThreshold: verdict === 'unchanged' });
    for (const [side, variant] of variants.entries()) {
      const standing = standings.get(variant) ?? {
        variant,
        rank: 1,
        value: [comparison.base, comparison.head][side] ?? 0,
      };
      if (winner !== undefined && winner !== variant) standing.rank++;
      if (side === 1 && variants[0] === reference) standing.change = change;
      standings.set(variant, standing);
    }
  }
  // Each value and its change from the reference must come from one estimate.
  const origin = standings.get(reference)?.value;
  for (const standing of standings.values()) {
    if (origin && standing.change)
      standing.value = Number((origin + standing.change.estimate * Math.abs(origin)).toPrecision(14));
  }
  const sign = isHigherBetter ? -1 : 1;
  return { standings: [...standings.values()].sort((a, b) => a.rank - b.rank || sign * (a.value - b.value)), ties };
}

/** From the variant's own blocks alone, so it also holds the noise that the variants share. */
export function intervalAround(value: number, perBlock: number[], alpha: number): Standing['interval'] {
  if (perBlock.length < FEWEST_PAIRS) return undefined;
  const isPositive = perBlock.every((each) => each > 0);
  const { low, high } = pairedInterval(isPositive ? perBlock.map(Math.log) : perBlock, alpha);
  const ends = [value, ...(isPositive ? [low, high].map(Math.exp) : [low, high])];
  return { low: Math.min(...ends), high: Math.max(...ends) };
}

/** Gives one variant's value of a comparison in each of its blocks. */
type BlocksOf = (variant: string, comparison: Comparison) => Metric[];

export type Ranked = Pick<VersusReport, 'rankings' | 'comparisons'>;

function rankingOf(duels: Duel[], reference: string, blocksOf: BlocksOf, alpha: number): Ranking[] {
  const { comparison } = duels[0] as Duel;
  const { benchmark, metric, statistic, unit, threshold = 0 } = comparison;
  const metricsOf = (variant: string): Metric[] => blocksOf(variant, comparison);
  const better = metricsOf((duels[0] as Duel).variants[1])[0]?.better ?? 'unknown';
  if (better === 'unknown') return [];
  const { standings, ties } = standingsOf(duels, reference, better === 'higher');
  for (const standing of standings) {
    const perBlock = metricsOf(standing.variant).flatMap((each) => readStatistic(each, statistic) ?? []);
    standing.interval = intervalAround(standing.value, perBlock, alpha);
  }
  const blocks = Math.max(...duels.map(({ comparison }) => comparison.pairs ?? 0));
  return [{ benchmark, metric, statistic, unit, threshold, blocks, standings, ties }];
}

export function rankVariants(duels: Duel[], reference: string, blocksOf: BlocksOf, alpha: number): Ranked {
  const byValue = groupBy(
    duels.filter(({ comparison }) => comparison.pairs !== undefined),
    ({ comparison: { benchmark, metric, statistic } }) => JSON.stringify([benchmark, metric, statistic]),
  );
  return {
    rankings: [...byValue.values()].flatMap((group) => rankingOf(group, reference, blocksOf, alpha)),
    comparisons: duels.flatMap(({ variants: [base, variant], comparison }) =>
      base === reference ? { variant, ...comparison } : [],
    ),
  };
}

export function verdictOfRankings(rankings: Ranking[]): VersusReport['verdict'] {
  if (rankings.some(({ standings }) => standings.some(({ rank }) => rank > 1))) return 'ranked';
  const ties = rankings.flatMap((ranking) => ranking.ties);
  return ties.length > 0 && ties.every(({ isWithinThreshold }) => isWithinThreshold) ? 'unchanged' : 'inconclusive';
}

/** Another tool names its own results, and may name them differently for each variant. */
export function notesOnUnranked(variants: MeasuredVariant[]): Note[] {
  const passed = variants.filter(({ benchmarks }) => benchmarks.every(({ state }) => state === 'ok'));
  const names = new Set(passed.flatMap(({ benchmarks }) => benchmarks.map(({ name }) => name)));
  return passed.flatMap(({ name: variant, benchmarks }) => {
    const own = new Set(benchmarks.map(({ name }) => name));
    const [first, ...more] = [...names].filter((name) => !own.has(name));
    if (first === undefined) return [];
    const lacking = `\`${first}\`${more.length > 0 ? ` and ${more.length} more` : ''}`;
    return warning(
      'unranked',
      `\`${variant}\` has no result for ${lacking}, so it is not ranked there. Results are matched by name.`,
    );
  });
}
