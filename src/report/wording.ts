import { doubtTitles } from '../model/doubt.ts';
import { counted, formatExactPercent, formatSignedPercent, formatValue } from '../model/format.ts';
import { brokenLimits, type Comparison, type LimitResult, type Report, withVerdict } from '../model/report.ts';
import { type Benchmark, shortCommit, type Testbed } from '../model/run.ts';
import { clearedClause, STANDINGS, type Standing, standingsOf } from './decided.ts';
import { NO_VALUE } from './grid.ts';
import { isOnlyTraded } from './trades.ts';

export function failures(report: Report): Benchmark[] {
  return report.run.benchmarks.filter(({ state }) => state === 'failed');
}

function verdictWords(report: Report): string {
  const standings = standingsOf(report);
  const standing = (wanted: Standing): number => standings.get(wanted) ?? 0;
  const counts: [number, string][] = [
    [failures(report).length, 'failed benchmark'],
    [standing('regressed'), 'regression'],
    [brokenLimits(report).length, 'broken limit'],
    [standing('possible'), 'possible regression'],
    [standing('improved'), 'improvement'],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  if (parts.length > 0) return parts.join(', ');
  if (report.verdict === 'unchanged') return 'No change';
  if (report.verdict === 'inconclusive') return 'No clear change';
  if (report.verdict === 'incomparable') return 'No comparable baseline';
  if (report.verdict === 'skipped') return 'Nothing measured';
  const hadBase = report.baseline?.kind === 'paired' || withVerdict(report, 'missing').length > 0;
  return hadBase ? 'Nothing compared' : 'No baseline yet';
}

/** Where nothing changed for sure, how much was decided is the news. */
function isUndecided(report: Report): boolean {
  return report.verdict === 'inconclusive' && !standingsOf(report).has('possible');
}

/** The largest rise, or else the largest fall. */
function memoryClause({ memoryChanges = [] }: Report): string | undefined {
  const moves = memoryChanges.map(({ change }) => change?.estimate ?? 0).sort((a, b) => b - a);
  const shown = moves.find((move) => move > 0) ?? moves.at(-1);
  return shown === undefined ? undefined : `peak memory ${formatSignedPercent(shown)}`;
}

/** The verdict in a few words and the doubts about it, such as `1 regression, 2 broken limits (loosened rules)`. */
export function headline(report: Report): string {
  const asides = [
    doubtTitles(report.doubts).join(', '),
    isOnlyTraded(report) && 'a trade',
    memoryClause(report),
    isUndecided(report) && clearedClause(report),
  ].filter(Boolean);
  return verdictWords(report) + (asides.length > 0 ? ` (${asides.join('; ')})` : '');
}

/** The benchmarks that the headline leaves out, such as `11 unchanged, 1 inconclusive.`, and how much could hide in them. */
export function quietCounts(report: Report): string {
  const standings = standingsOf(report);
  const parts = STANDINGS.slice(STANDINGS.indexOf('inconclusive')).flatMap((verdict) =>
    standings.has(verdict) ? `${standings.get(verdict)} ${verdict}` : [],
  );
  const sentences = [parts.join(', '), !isUndecided(report) && clearedClause(report)];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' ');
}

function pairsClause({ comparisons }: Report): string {
  const counts = comparisons
    .flatMap(({ pairs, method }) => (method === 'soak' ? [] : (pairs ?? [])))
    .sort((a, b) => a - b);
  const [fewest, most = 0] = [counts[0], counts.at(-1)];
  if (fewest === undefined) return '';
  return `, in ${fewest === most ? '' : `${fewest} to `}${counted(most, 'interleaved pair')}`;
}

function methodSentence({ comparisons }: Report): string {
  return comparisons.some(({ method }) => method === 'one-core')
    ? ' CPU time was measured with both sides on one core.'
    : '';
}

/** Backticks mark code, in this sentence as in notes. */
export function baselineSentence(report: Report): string {
  const { baseline } = report;
  if (!baseline || report.comparisons.every(({ base }) => base === null)) return '';
  const [newest, ...older] = baseline.commits.map((commit) => `\`${shortCommit(commit)}\``);
  const at = newest ? ` at ${newest}` : '';
  if (baseline.kind === 'named') return `Compared with the baseline \`${baseline.name}\`${at}.`;
  if (baseline.kind === 'paired')
    return `Compared with ${newest} on the same runner${pairsClause(report)}.${methodSentence(report)}`;
  if (baseline.kind === 'file') return `Compared with \`${baseline.name}\`${at}.`;
  const span = older.length > 0 ? ` of ${counted(older.length + 1, 'commit')}, from ${older.at(-1)} to ${newest}` : at;
  return `Compared with ${counted(baseline.runs, 'stored run')}${span}.`;
}

export function metricLabel({ metric, statistic }: { metric: string; statistic?: string }): string {
  return statistic ? `${metric} ${statistic}` : metric;
}

export function valueText(value: number | null | undefined, unit: string): string {
  return value === null || value === undefined ? NO_VALUE : formatValue(value, unit);
}

/** From a base of zero, or a soak's of nearly that, there is no percentage, so the difference itself is shown. */
export function changeText({
  change,
  base,
  head,
  unit,
  method,
}: Pick<Comparison, 'change' | 'base' | 'head' | 'unit' | 'method'>): string {
  if (change) return (change.low === change.high ? formatExactPercent : formatSignedPercent)(change.estimate);
  if (base === null || head === null || (base !== 0 && method !== 'soak')) return '';
  return head === base ? '0%' : `${head > base ? '+' : ''}${formatValue(head - base, unit)}`;
}

/** Empty for an exact value. */
export function intervalText({ change }: Pick<Comparison, 'change'>): string {
  if (!change || change.low === change.high) return '';
  return `(${formatSignedPercent(change.low).slice(0, -1)} to ${formatSignedPercent(change.high).slice(0, -1)})`;
}

export function comparisonSentence(comparison: Comparison): string {
  const { base, head, unit } = comparison;
  const values = [base, head].filter((value) => value !== null).map((value) => formatValue(value, unit));
  const parts = [metricLabel(comparison), values.join(' -> '), changeText(comparison), intervalText(comparison)];
  return parts.filter(Boolean).join(' ');
}

export function limitText(limit: LimitResult): string {
  return `${metricLabel(limit)} ${limit.operator} ${formatValue(limit.bound, limit.unit)}`;
}

export function limitValueText({ value, unit }: LimitResult): string {
  return value === null ? 'not measured in that unit' : formatValue(value, unit);
}

export function testbedText({ label, cpu, cores, gpu, os, arch }: Testbed): string {
  const parts = [label, cpu, cores && counted(cores, 'core'), gpu, os && `${os} ${arch}`].filter(Boolean);
  return parts.join(', ') || 'unknown hardware';
}
