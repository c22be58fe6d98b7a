import { resolve } from 'node:path';
import type { Note } from '../model/note.ts';
import {
  brokenLimits,
  failingLimits,
  type LimitResult,
  possibleRegressions,
  type Report,
  type Verdict,
  warningsOf,
  withVerdict,
} from '../model/report.ts';
import { RESULT_FILES } from '../model/result-files.ts';
import { bestVariant, failedVariants, type VersusReport } from '../model/versus.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderVersusMarkdown } from '../report/versus/markdown.ts';
import { regressionsOf } from '../report/versus/wording.ts';
import { comparisonSentence, failures, limitText, limitValueText } from '../report/wording.ts';
import type { Annotation } from './annotation.ts';
import { causeAnnotations } from './cause-annotations.ts';
import type { Ledger } from './ledger.ts';

export type Tone = 'error' | 'warning' | 'success' | 'info';

/** What a CI service shows of a result, whichever command made it. */
export interface Announcement {
  tone: Tone;
  /** Whether it is worth a new comment when comments are only for changes. */
  isNews: boolean;
  markdown(mostBytes: number): string;
  errors: Annotation[];
  warnings: Annotation[];
  /** The Action's outputs, given the folder of the results. */
  outputs(folder: string): Record<string, string | number>;
  /** For the comment to keep, so that a later job knows what a label accepted. */
  ledger?: Ledger;
  /** A shard's verdict is only a part of the one that `publish` gives. */
  isShard?: boolean;
  /** The id of a run whose report `publish` may gather later. */
  runToGather?: string;
}

export const TONES: Partial<Record<Verdict, Tone>> = {
  failed: 'error',
  regressed: 'error',
  improved: 'success',
  unchanged: 'success',
};

function toneOf(report: Report): Tone {
  const tone = TONES[report.verdict] ?? 'info';
  const isAccepted =
    report.acceptedBy !== undefined && report.verdict === 'regressed' && failingLimits(report).length === 0;
  return isAccepted || (tone !== 'error' && warningsOf(report).length > 0) ? 'warning' : tone;
}

function limitAnnotation(owner: string, limit: LimitResult): Annotation {
  const message = `${owner}: expected ${limitText(limit)}, found ${limitValueText(limit)}`;
  return { title: `${owner} broke a limit`, message };
}

function warningAnnotations(report: Pick<Report, 'notes'>): Annotation[] {
  return warningsOf(report).map((message) => ({ title: 'Pacenote', message }));
}

function fileOutputs(folder: string): Record<string, string> {
  return {
    results: resolve(folder),
    'report-json': resolve(folder, RESULT_FILES.report),
    'report-md': resolve(folder, RESULT_FILES.markdown),
  };
}

export function announceReport(report: Report): Announcement {
  const regressions = withVerdict(report, 'regressed').map((comparison) => ({
    title: `${comparison.benchmark} regressed`,
    message: `${comparison.benchmark}: ${comparisonSentence(comparison)}`,
  }));
  const isAccepted = report.acceptedBy !== undefined;
  return {
    tone: toneOf(report),
    isNews:
      ['failed', 'regressed', 'improved'].includes(report.verdict) ||
      possibleRegressions(report).length > 0 ||
      report.memoryChanges !== undefined ||
      (report.doubts ?? []).length > 0,
    markdown: (mostBytes) => renderMarkdown(report, mostBytes),
    errors: [
      ...failures(report).map(({ name, error }) => ({ title: `${name} failed`, message: error ?? '' })),
      ...(isAccepted ? [] : regressions),
      ...failingLimits(report).map((limit) => limitAnnotation(limit.benchmark, limit)),
    ],
    warnings: [...causeAnnotations(report), ...warningAnnotations(report), ...(isAccepted ? regressions : [])],
    outputs: (folder) => ({
      verdict: report.verdict,
      regressions: regressions.length,
      'broken-limits': brokenLimits(report).length,
      'run-json': resolve(folder, RESULT_FILES.run),
      ...fileOutputs(folder),
    }),
    isShard: report.run.shard !== undefined,
    runToGather: report.parts ? undefined : report.run.id,
  };
}

/** A job that fails although nothing got worse must say why. */
export function failingOn(shortfalls: Note[], announcement: Announcement): Announcement {
  if (shortfalls.length === 0) return announcement;
  const errors = [...announcement.errors, ...shortfalls.map(({ text }) => ({ title: 'Pacenote', message: text }))];
  return { ...announcement, isNews: true, tone: 'error', errors };
}

/** A ranking was asked for, so it is always news. A slower variant is an error only among the `shortfalls`. */
export function announceRanking(report: VersusReport, shortfalls: Note[] = []): Announcement {
  const broken = report.limits.filter(({ passed }) => !passed);
  return {
    tone: report.verdict === 'failed' ? 'error' : 'info',
    isNews: true,
    markdown: (mostBytes) => renderVersusMarkdown(report, mostBytes),
    errors: failedVariants(report).map(({ variant, benchmark, error }) => ({
      title: `${benchmark} failed on ${variant}`,
      message: error,
    })),
    warnings: [
      ...warningAnnotations({ notes: report.notes.filter((note) => !shortfalls.includes(note)) }),
      ...broken.map((limit) => limitAnnotation(`${limit.benchmark} on ${limit.variant}`, limit)),
    ],
    outputs: (folder) => ({
      verdict: report.verdict,
      best: bestVariant(report) ?? '',
      regressions: shortfalls.length > 0 ? regressionsOf(report).length : 0,
      'broken-limits': broken.length,
      ...fileOutputs(folder),
    }),
  };
}
