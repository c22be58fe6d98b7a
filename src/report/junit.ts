import { stripVTControlCharacters } from 'node:util';
import XmlBuilder from 'fast-xml-builder';
import { formatPercent } from '../model/format.ts';
import type { Note } from '../model/note.ts';
import { profiledNames } from '../model/profile.ts';
import { type Comparison, failsOn, type LimitResult, type Report } from '../model/report.ts';
import type { Benchmark } from '../model/run.ts';
import { changedCalls } from './calls.ts';
import { causeLines } from './cause.ts';
import { slowerServices } from './other-changes.ts';
import { listingLines } from './phrases.ts';
import { reproducingCommand } from './reproduce.ts';
import { comparisonSentence, failures, limitText, limitValueText, metricLabel } from './wording.ts';

/** A gate takes no time of its own, but some test views print NaN without this. */
const NO_TIME = { '@_time': 0 };

/** The element that says how a case ended. One that passed has only its output. */
type Outcome = 'failure' | 'error' | 'skipped' | 'system-out';

interface TestCase {
  /** Test views group by the class, so that is the benchmark. */
  classname: string;
  name: string;
  outcome: Outcome;
  /** The first is the message. */
  lines: string[];
}

/** XML 1.0 cannot hold these characters, even escaped. */
function legal(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, '');
}

/** Only a gate that was judged, and is in no doubt, passes. */
function outcomeOf({ verdict }: Comparison, isAccepted: boolean, isInDoubt: boolean): Outcome {
  if (verdict === 'regressed') return isAccepted ? 'skipped' : 'failure';
  return (verdict === 'unchanged' || verdict === 'improved') && !isInDoubt ? 'system-out' : 'skipped';
}

function causeLinesOf(result: string, report: Report): string[] {
  const names = profiledNames(report.run, result);
  const isOwn = ({ benchmark }: { benchmark: string }): boolean => names.includes(benchmark);
  const own = { ...report, profiles: report.profiles?.filter(isOwn), calls: report.calls?.filter(isOwn) };
  return [...listingLines(changedCalls(own)), ...causeLines(own)];
}

function gateCase(comparison: Comparison, report: Report): TestCase {
  const { benchmark, verdict, threshold, notes } = comparison;
  const { acceptedBy } = report;
  const doubts = report.doubts?.filter(({ benchmarks }) => benchmarks?.includes(benchmark) ?? true) ?? [];
  const command = verdict === 'regressed' && reproducingCommand(report);
  const lines = [
    `${verdict}${doubts.length > 0 ? ', but in doubt' : ''}: ${comparisonSentence(comparison)}`,
    threshold !== undefined && `The threshold is ${formatPercent(threshold)}.`,
    verdict === 'regressed' && acceptedBy !== undefined && `The label "${acceptedBy}" lets it pass.`,
    ...[...doubts, ...notes].map(({ text }) => text),
    ...listingLines(slowerServices({ ...report, comparisons: [comparison] })),
    ...(verdict === 'regressed' ? causeLinesOf(benchmark, report) : []),
    command && `To reproduce this: ${command}`,
  ];
  return {
    classname: benchmark,
    name: metricLabel(comparison),
    outcome: outcomeOf(comparison, acceptedBy !== undefined, doubts.length > 0),
    lines: lines.filter((line) => typeof line === 'string'),
  };
}

function limitCase(limit: LimitResult, report: Report): TestCase {
  return {
    classname: limit.benchmark,
    name: limitText(limit),
    outcome: limit.passed ? 'system-out' : failsOn(report, limit) ? 'failure' : 'skipped',
    lines: [`expected ${limitText(limit)}, found ${limitValueText(limit)}`],
  };
}

function failureCase({ name, error = '' }: Benchmark): TestCase {
  return { classname: name, name: 'measurement', outcome: 'error', lines: error.split('\n') };
}

function element({ classname, name, outcome, lines }: TestCase): object {
  const text = legal(lines.join('\n'));
  const content = outcome === 'system-out' ? text : { '@_message': legal(lines[0] ?? ''), '#text': text };
  return { '@_classname': legal(classname), '@_name': legal(name), ...NO_TIME, [outcome]: content };
}

/** A test case for each gate, limit and failed benchmark, and for each of the `shortfalls` that fail the run. */
export function renderJunit(report: Report, shortfalls: Note[] = []): string {
  const { run, comparisons, limits } = report;
  const cases: TestCase[] = [
    ...failures(report).map(failureCase),
    ...comparisons.filter(({ verdict }) => verdict !== 'failed').map((gate) => gateCase(gate, report)),
    ...limits.map((limit) => limitCase(limit, report)),
    ...shortfalls.map(
      ({ code, text }): TestCase => ({ classname: run.suite, name: code, outcome: 'failure', lines: [text] }),
    ),
  ];
  const count = (wanted: Outcome): number => cases.filter(({ outcome }) => outcome === wanted).length;
  const totals = { '@_tests': cases.length, '@_failures': count('failure'), '@_errors': count('error'), ...NO_TIME };
  return new XmlBuilder({ ignoreAttributes: false, suppressBooleanAttributes: false, format: true }).build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    testsuites: {
      '@_name': 'Pacenote',
      ...totals,
      testsuite: {
        '@_name': legal(run.suite),
        ...totals,
        '@_skipped': count('skipped'),
        '@_timestamp': run.startedAt,
        testcase: cases.map(element),
      },
    },
  });
}
