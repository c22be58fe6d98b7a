import { groupBy } from '../model/group-by.ts';
import {
  brokenLimits,
  type LaunchChange,
  type Report,
  type ReportPart,
  type Verdict,
  warningsOf,
} from '../model/report.ts';
import { type Benchmark, shortCommit } from '../model/run.ts';
import { callGrid, changedCalls } from './calls.ts';
import { capacityPlots } from './capacity-plot.ts';
import { causeBlocks } from './cause.ts';
import { type CohortReport, cohortReports } from './cohorts.ts';
import { byUrgency, changesOf, gateGrid, isChange, limitGrid } from './gates.ts';
import type { Grid } from './grid.ts';
import { gridBlocks } from './markdown-grid.ts';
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
  strong,
  table,
  text,
} from './markdown-nodes.ts';
import { changedFirst, latencyGrid, ungatedGrid } from './measurements.ts';
import { allNotes } from './notes.ts';
import { otherChanges, slowerServices } from './other-changes.ts';
import { listingBlocks } from './phrases.ts';
import type { Plot } from './plot.ts';
import { hasFinding, reproducingCommand } from './reproduce.ts';
import { resultsOf } from './results.ts';
import { serverSeriesGrid } from './server-series.ts';
import { findSweeps, gatesOfSweep, type Sweep, sweepGrid, ungatedSweepGrid } from './sweeps.ts';
import { tradePlots } from './trade-plot.ts';
import { baselineSentence, failures, headline, quietCounts, testbedText } from './wording.ts';

const ICONS: Partial<Record<Verdict, string>> = { failed: '❌', regressed: '🔴', improved: '🟢', unchanged: '✅' };
/** The first screen has this many rows in a table, and this many of anything larger. */
const FIRST_ROWS = 10;
const FIRST_SECTIONS = 3;
/** When space is short, the other lists get this share of the rows that the gates get. */
const OTHERS_SHARE = 0.2;
const MOST_NAMES_IN_A_FAILURE = 10;
const FOLDED_BELOW = 'under "All results"';

/** A verdict in doubt never looks green. */
function iconOf({ verdict, doubts = [] }: Report): string {
  return doubts.length > 0 && verdict !== 'failed' && verdict !== 'regressed' ? '⚠️' : (ICONS[verdict] ?? '⚪');
}

function partTable(parts: ReportPart[]): Block[] {
  const rows = parts.map(({ name, verdict, comparedWith }) => [[code(name)], [text(verdict)], prose(comparedWith)]);
  return [table({ Job: null, Verdict: null, Baseline: null }, rows)];
}

function acceptance({ acceptedBy }: Report): Block[] {
  if (acceptedBy === undefined) return [];
  return [paragraph(strong('Accepted:'), text(' the label '), code(acceptedBy), text(' lets the regressions pass.'))];
}

function launchBlocks(changes: LaunchChange[]): Block[] {
  const lines = changes.flatMap(({ key, base, head }) => {
    if (base === undefined) return [`! ${key} differs. The values of variables are not shown.`];
    const marked = (sign: string, value: string | null | undefined): string[] =>
      value ? `${key}: ${value}`.split('\n').map((line) => `${sign} ${line}`) : [];
    return [...marked('-', base), ...marked('+', head)];
  });
  return [
    paragraph(text('Each side was launched by its own config, and they differ:')),
    codeBlock(lines.join('\n'), 'diff'),
  ];
}

/** A server that did not start fails every benchmark with the same words, which are shown once. */
function failuresByError(report: Report): Benchmark[][] {
  return [...groupBy(failures(report), ({ error }) => error ?? '').values()];
}

function failureBlocks(groups: Benchmark[][]): Block[] {
  return groups.flatMap((group) => {
    const names = group.slice(0, MOST_NAMES_IN_A_FAILURE).flatMap(({ name }) => [text(', '), code(name)]);
    const rest = group.length - MOST_NAMES_IN_A_FAILURE;
    return [
      paragraph(...names.slice(1), text(`${rest > 0 ? ` and ${rest} more` : ''} failed:`)),
      codeBlock(group[0]?.error ?? ''),
    ];
  });
}

function cohortBlocks(cohorts: CohortReport[]): Block[] {
  return cohorts.flatMap(({ benchmark, outcome, groups, launch }) => [
    paragraph(code(benchmark), text(': '), strong(outcome)),
    table(
      { Group: null, Figures: null, Scope: null },
      groups.map(({ title, facts, scope }) => [[text(title)], [text(facts.join(', '))], [text(scope)]]),
    ),
    bullets(launch.map(([name, value]) => [text(`${name}: `), code(value)])),
  ]);
}

function plotBlocks(plots: Plot[]): Block[] {
  return plots.flatMap(({ benchmark, title, lines, findings = [] }) => [
    paragraph(code(benchmark), text(`: ${title}`)),
    codeBlock(lines.join('\n')),
    ...findings.map((finding) => paragraph(text(finding))),
  ]);
}

function commandBlocks(report: Report): Block[] {
  const command = reproducingCommand(report);
  return command ? [paragraph(text('To reproduce this:')), codeBlock(command, 'sh')] : [];
}

function circumstances({ run }: Report): Block {
  const facts = [
    run.commit && `Commit \`${shortCommit(run.commit)}\`${run.dirty ? ', with uncommitted changes' : ''}`,
    `Testbed: ${testbedText(run.testbed)}`,
  ].filter((fact) => typeof fact === 'string');
  const server = run.launch?.server?.run;
  return bullets([...facts.map(prose), ...(server ? [[text('Server: '), code(server)]] : [])]);
}

/** A part of the report, given the most rows that a list of gates may have, and the most of any other list. */
interface Section {
  longestList: number;
  blocks(most: number, few: number): Block[];
}

/** The verdict, what changed, why, and the command that reproduces it. */
function firstScreen(report: Report, sweeps: Sweep[]): Section {
  const { launchChanges = [], profiles = [], run } = report;
  const swept = new Set(sweeps.flatMap(gatesOfSweep));
  const changes = changesOf(report).filter((change) => !swept.has(change));
  const [warnings, broken, failed] = [warningsOf(report), brokenLimits(report), failuresByError(report)];
  const curves = tradePlots(resultsOf(report)).changed;
  const closing = `${quietCounts(report)} ${baselineSentence(report)}`.trim();
  return {
    longestList: Math.max(FIRST_ROWS, warnings.length, launchChanges.length, profiles.length),
    blocks(most, few) {
      const [rows, sections] = [Math.min(most, FIRST_ROWS), Math.min(few, FIRST_SECTIONS)];
      return [
        heading(text(`${iconOf(report)} ${headline(report)} in `), code(run.suite)),
        ...acceptance(report),
        ...capped(warnings, few, (shown) => shown.map((warning) => quote(text('⚠️ '), ...prose(warning)))),
        ...capped(failed, sections, failureBlocks, FOLDED_BELOW),
        ...capped(changes, rows, (shown) => gridBlocks(gateGrid(shown), rows), FOLDED_BELOW),
        ...sweeps.flatMap((sweep) => gridBlocks(sweepGrid(sweep), rows)),
        ...listingBlocks(slowerServices(report), run),
        ...listingBlocks(changedCalls(report), run),
        ...capped(curves, sections, plotBlocks, 'under "LLM loads"'),
        ...causeBlocks(report, sections),
        ...listingBlocks(otherChanges(report), run),
        ...capped(launchChanges, few, launchBlocks),
        ...capped(broken, rows, (shown) => gridBlocks(limitGrid(shown), rows), FOLDED_BELOW),
        ...(closing ? [paragraph(...prose(closing))] : []),
        ...(hasFinding(report) ? commandBlocks(report) : []),
      ];
    },
  };
}

function gridsBlocks(grids: Grid[], most: number): Block[] {
  return capped(grids, most, (shown) => shown.flatMap((grid) => gridBlocks(grid, most)));
}

/** All the rest. `shownSweeps` are on the first screen. */
function foldedAway(report: Report, shownSweeps: Sweep[]): Section {
  const { comparisons, limits, parts = [] } = report;
  const results = resultsOf(report);
  const { sweeps, others } = findSweeps(results);
  const loads = sweeps.filter(({ name }) => !shownSweeps.some((shown) => shown.name === name)).map(sweepGrid);
  const { changed, quiet } = tradePlots(results);
  const curves = [...changed.slice(FIRST_SECTIONS), ...quiet];
  const latency = latencyGrid(changedFirst(results));
  const gates = gateGrid(byUrgency(comparisons));
  const bounds = limitGrid(limits.toSorted((a, b) => Number(a.passed) - Number(b.passed)));
  const ungated = [ungatedGrid(others), ...sweeps.map(ungatedSweepGrid)].filter(({ rows }) => rows.length > 0);
  const failed = failuresByError(report).slice(FIRST_SECTIONS);
  const cohorts = cohortReports(report);
  const plots = capacityPlots(changedFirst(results).map(({ benchmark }) => benchmark));
  const series = serverSeriesGrid(report.run);
  const calls = callGrid(report);
  const notes = allNotes(report).flatMap((note) => (note.severity === 'warning' ? [] : note.text));
  const rows = [latency, gates, bounds, series, calls, ...loads, ...ungated].map((grid) => grid.rows);
  // With nothing to compare, the measurements are all the news.
  const isOpen = !hasFinding(report) && baselineSentence(report) === '' && results.length <= FIRST_ROWS;
  return {
    longestList: Math.max(
      ...[...rows, ungated, loads, curves, failed, cohorts, plots, notes, parts].map(({ length }) => length),
    ),
    blocks: (most, few) => [
      ...folded('LLM loads', [...gridsBlocks(loads, few), ...capped(curves, few, plotBlocks)], isOpen),
      ...folded('Capacity', capped(plots, few, plotBlocks), isOpen),
      ...folded('Latency', gridBlocks(latency, few), isOpen),
      ...folded('All results', [
        ...gridBlocks(gates, most),
        ...gridBlocks(bounds, few),
        ...capped(failed, few, failureBlocks),
      ]),
      ...folded('Metrics without a gate', gridsBlocks(ungated, few)),
      ...folded('Server metrics', gridBlocks(series, few)),
      ...folded('Calls to services', gridBlocks(calls, few)),
      ...folded('Cohorts', capped(cohorts, few, cohortBlocks)),
      ...folded(
        'Notes',
        capped(notes, few, (shown) => [bullets(shown.map(prose))]),
      ),
      ...folded('How this was measured', [
        circumstances(report),
        ...capped(parts, few, partTable),
        ...(hasFinding(report) ? [] : commandBlocks(report)),
      ]),
    ],
  };
}

/** What is folded away is cut first when space is short. */
export function renderMarkdown(report: Report, mostBytes: number = Number.POSITIVE_INFINITY): string {
  const changedSweeps = findSweeps(resultsOf(report))
    .sweeps.filter((sweep) => sweep.loads.length <= FIRST_ROWS && gatesOfSweep(sweep).some(isChange))
    .slice(0, FIRST_SECTIONS);
  const sections = [firstScreen(report, changedSweeps), foldedAway(report, changedSweeps)];
  const longestList = Math.max(...sections.map((section) => section.longestList));
  return fitted(mostBytes, Math.ceil(longestList / OTHERS_SHARE), (most) =>
    sections.flatMap((section) => section.blocks(most, Math.ceil(most * OTHERS_SHARE))),
  );
}
