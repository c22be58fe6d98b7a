import type { Ranking, VersusReport } from '../../model/versus.ts';
import { answerListings } from '../answers.ts';
import { numeric } from '../grid.ts';
import { listingLines } from '../phrases.ts';
import { oneLine } from '../plain-text.ts';
import { paint, textTable } from '../table.ts';
import { limitText, limitValueText } from '../wording.ts';
import { rankingTitle, STANDING_HEADINGS, standingCells, tieSentences, versusHeadline } from './wording.ts';

function rankingSection(ranking: Ranking, reference: string): string {
  const headings = STANDING_HEADINGS.map((title) => (title === 'Rank' || title === 'Value' ? numeric(title) : title));
  const rows = ranking.standings.map((standing) => standingCells(standing, ranking, reference).map(oneLine));
  return [oneLine(rankingTitle(ranking)), textTable(headings, rows), ...tieSentences(ranking).map(oneLine)].join('\n');
}

/** A ranking is a table in a log too, as its rows mean little apart. */
export function renderVersusText(report: VersusReport): string {
  const limits = report.limits.map((limit) =>
    oneLine(
      `limit ${limit.passed ? 'kept' : 'broken'}: ${limit.benchmark} on ${limit.variant}: ${limitText(limit)}, found ${limitValueText(limit)}`,
    ),
  );
  const sections = [
    ...report.rankings.map((ranking) => rankingSection(ranking, report.reference)),
    listingLines(answerListings(report.answers, report.reference)).join('\n'),
    limits.join('\n'),
    paint('bold', oneLine(`${versusHeadline(report)}.`)),
  ];
  return sections.filter(Boolean).join('\n\n');
}
