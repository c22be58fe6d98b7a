import { counted, formatPercent, formatValue } from '../../model/format.ts';
import { bySeverity, type Note } from '../../model/note.ts';
import { bestVariant, failedVariants, type Ranking, type Standing, type VersusReport } from '../../model/versus.ts';
import { mergeNotes } from '../notes.ts';
import { changeText, comparisonSentence, intervalText, metricLabel } from '../wording.ts';

function outcomeOf(report: VersusReport): string {
  const failed = new Set(failedVariants(report).map(({ variant }) => variant)).size;
  if (failed > 0) return `${counted(failed, 'variant')} of ${report.variants.length} failed`;
  const best = bestVariant(report);
  if (best !== undefined) return `\`${best}\` is the best of ${report.variants.length} variants`;
  if (report.verdict === 'ranked') return `No single best among ${report.variants.length} variants`;
  return report.rankings.length > 0 ? 'Cannot tell these apart' : 'Nothing could be ranked';
}

/** Backticks mark code, here and below. */
export function versusHeadline(report: VersusReport): string {
  return outcomeOf(report) + (report.answers?.some(({ differs }) => differs) ? ' (different answers)' : '');
}

/** A sentence for each way in which a variant is worse than the reference. */
export function regressionsOf({ comparisons, answers = [], reference }: VersusReport): string[] {
  return [
    ...comparisons
      .filter(({ verdict }) => verdict === 'regressed')
      .map(
        (each) =>
          `\`${each.variant}\` is worse than \`${reference}\` in \`${each.benchmark}\`: ${comparisonSentence(each)}.`,
      ),
    ...answers
      .filter(({ differs }) => differs)
      .map((each) => `\`${each.variant}\` answers \`${each.benchmark}\` differently from \`${reference}\`.`),
  ];
}

export function rankingTitle(ranking: Ranking): string {
  return `\`${ranking.benchmark}\` ${metricLabel(ranking)}, in ${counted(ranking.blocks, 'block')}`;
}

export const STANDING_HEADINGS = ['Rank', 'Variant', 'Value', 'Interval', 'Against the reference'] as const;

/** The cells under `STANDING_HEADINGS`. */
export function standingCells(standing: Standing, { unit }: Ranking, reference: string): string[] {
  const { rank, variant, value, interval, change } = standing;
  const against = `${changeText({ change, base: null, head: value, unit })} ${intervalText({ change })}`.trim();
  return [
    String(rank),
    variant,
    formatValue(value, unit),
    interval ? `${formatValue(interval.low, unit)} to ${formatValue(interval.high, unit)}` : '',
    variant === reference ? 'reference' : against,
  ];
}

export function tieSentences({ ties, threshold }: Ranking): string[] {
  return ties.map(({ variants: [first, second], isWithinThreshold }) => {
    const extent = isWithinThreshold
      ? `They differ by less than ${formatPercent(threshold)}.`
      : 'More blocks may show a difference.';
    return `Cannot tell these apart: \`${first}\` and \`${second}\`. ${extent}`;
  });
}

export function versusNotes({ variants, comparisons, notes }: VersusReport): Note[] {
  const owned = [
    ...variants.flatMap(({ name: variant, benchmarks }) =>
      benchmarks.flatMap(({ name, notes }) => notes.map((note) => ({ owner: `\`${name}\` on \`${variant}\``, note }))),
    ),
    ...comparisons.flatMap((comparison) => {
      const owner = `\`${comparison.benchmark}\` ${metricLabel(comparison)} on \`${comparison.variant}\``;
      // A failure is shown by itself, and its variant is no "base".
      return comparison.notes.filter(({ code }) => code !== 'failed-on-base').map((note) => ({ owner, note }));
    }),
  ];
  return bySeverity([...notes, ...mergeNotes(owned)]);
}
