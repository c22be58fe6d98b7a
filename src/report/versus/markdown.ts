import { failedVariants, type Ranking, type VersusReport } from '../../model/versus.ts';
import { answerListings } from '../answers.ts';
import {
  type Block,
  bullets,
  capped,
  code,
  codeBlock,
  fitted,
  folded,
  heading,
  paragraph,
  prose,
  quote,
  table,
  text,
} from '../markdown-nodes.ts';
import { listingBlocks } from '../phrases.ts';
import { limitText, limitValueText, testbedText } from '../wording.ts';
import {
  rankingTitle,
  STANDING_HEADINGS,
  standingCells,
  tieSentences,
  versusHeadline,
  versusNotes,
} from './wording.ts';

function rankingBlocks(ranking: Ranking, reference: string, mostTies: number): Block[] {
  const columns = Object.fromEntries(
    STANDING_HEADINGS.map((title) => [title, title === 'Value' ? ('right' as const) : null]),
  );
  const rows = ranking.standings.map((standing) =>
    standingCells(standing, ranking, reference).map((cell, column) => [(column === 1 ? code : text)(cell)]),
  );
  return [
    paragraph(...prose(`${rankingTitle(ranking)}:`)),
    table(columns, rows),
    ...capped(tieSentences(ranking), mostTies, (shown) => [bullets(shown.map(prose))]),
  ];
}

export function renderVersusMarkdown(report: VersusReport, mostBytes: number = Number.POSITIVE_INFINITY): string {
  const { rankings, reference, verdict, suite, testbed, rerun } = report;
  const notes = versusNotes(report);
  const [warnings = [], remarks = []] = [true, false].map((wanted) =>
    notes.filter(({ severity }) => (severity === 'warning') === wanted).map((note) => prose(note.text)),
  );
  const failures = failedVariants(report);
  const broken = report.limits.filter(({ passed }) => !passed);
  const lists = [rankings, notes, failures, broken, ...rankings.map(({ ties }) => ties)];
  return fitted(mostBytes, Math.max(...lists.map(({ length }) => length)), (most) => [
    heading(...prose(`${verdict === 'failed' ? '❌' : '📊'} ${versusHeadline(report)} in `), code(suite)),
    ...capped(warnings, most, (shown) => shown.map((warning) => quote(text('⚠️ '), ...warning))),
    ...listingBlocks(answerListings(report.answers, reference)),
    ...capped(rankings, most, (shown) => shown.flatMap((ranking) => rankingBlocks(ranking, reference, most))),
    ...capped(broken, most, (shown) => [
      bullets(
        shown.map((limit) => [
          code(limit.variant),
          text(' breaks a limit of '),
          code(limit.benchmark),
          text(`: expected ${limitText(limit)}, found ${limitValueText(limit)}.`),
        ]),
      ),
    ]),
    ...capped(failures, most, (shown) =>
      shown.flatMap(({ variant, benchmark, error }) => [
        paragraph(code(benchmark), text(' failed on '), code(variant), text(':')),
        codeBlock(error),
      ]),
    ),
    ...folded(
      'Notes',
      capped(remarks, most, (shown) => [bullets(shown)]),
    ),
    ...folded('How to reproduce this locally', [
      paragraph(text(`Testbed: ${testbedText(testbed)}`)),
      ...(rerun ? [codeBlock(rerun, 'sh')] : []),
    ]),
  ]);
}
