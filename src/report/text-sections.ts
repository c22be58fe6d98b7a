import { clipped } from '../model/format.ts';
import type { Report, Verdict } from '../model/report.ts';
import type { CohortReport } from './cohorts.ts';
import { type Cell, type Grid, numeric, type Phrase, titleOf } from './grid.ts';
import { inert, oneLine } from './plain-text.ts';
import type { Plot } from './plot.ts';
import { hasFinding, reproducingCommand } from './reproduce.ts';
import { type Colour, paint, textTable } from './table.ts';
import { baselineSentence, quietCounts } from './wording.ts';

const LONGEST_NAME = 48;
const COLOURS: Partial<Record<Verdict, Colour>> = {
  failed: 'red',
  regressed: 'red',
  improved: 'green',
  inconclusive: 'yellow',
};

export function painted(verdict: Verdict, text: string): string {
  const colour = COLOURS[verdict];
  return colour ? paint(colour, text) : text;
}

/** The end of a long name often is what tells it from its neighbours, so the middle goes. */
export function shortName(name: string): string {
  const line = oneLine(name);
  return line.length > LONGEST_NAME ? clipped(line, LONGEST_NAME / 2) + line.slice(-LONGEST_NAME / 2) : line;
}

function phraseText(phrase: Phrase): string {
  if (typeof phrase === 'string') return oneLine(phrase);
  return 'name' in phrase ? shortName(phrase.name) : painted(phrase.verdict, oneLine(phrase.words));
}

function cellText(cell: Cell): string {
  return [cell].flat().map(phraseText).join('');
}

/** Empty for a grid without rows. */
export function gridText({ caption, headings, rows }: Grid): string {
  if (rows.length === 0) return '';
  const table = textTable(
    headings.map((heading) => (typeof heading === 'string' ? oneLine(heading) : numeric(oneLine(titleOf(heading))))),
    rows.map((row) => row.map(cellText)),
  );
  return caption ? `${cellText(caption)}\n${table}` : table;
}

export function launchLines({ launchChanges = [] }: Report): string[] {
  return launchChanges.map(({ key, base, head }) =>
    oneLine(`launch differs: ${key}${base === undefined ? '' : `: ${base ?? '(not set)'} -> ${head ?? '(not set)'}`}`),
  );
}

export function cohortLines({ groups, launch }: CohortReport): string[] {
  return [
    ...groups.flatMap(({ title, facts, scope }) => [`${title}: ${facts.join(', ')}`, `  Scope: ${scope}`]),
    ...launch.map(([name, value]) => `${name}: ${value}`),
  ].map(oneLine);
}

export function plotText({ benchmark, title, lines, findings = [] }: Plot): string {
  return [oneLine(`${shortName(benchmark)}: ${title}`), ...lines, ...findings].join('\n');
}

/** The verdicts that the headline leaves out, and what the run was compared with. */
export function closing(report: Report): string {
  return inert([quietCounts(report), baselineSentence(report).replaceAll('`', '')].filter(Boolean).join(' '));
}

export function reproductionLines(report: Report): string[] {
  const command = hasFinding(report) ? reproducingCommand(report) : undefined;
  return command ? [inert(`To reproduce this: ${command}`)] : [];
}
