import { counted, formatValue } from '../model/format.ts';
import { brokenLimits, possibleRegressions, type Report, withVerdict } from '../model/report.ts';
import { type Benchmark, findMetric, type Run, type Statistic } from '../model/run.ts';

export interface DetailGroup {
  title: string;
  facts: string[];
  /** What the group's figures include. */
  scope: string;
}

/** In plain words, for any renderer. */
export interface CohortReport {
  benchmark: string;
  outcome: 'PASS' | 'REGRESSED' | 'LIMIT BROKEN' | 'POSSIBLY REGRESSED';
  groups: DetailGroup[];
  /** Names with values, which may be users' text. */
  launch: [name: string, value: string][];
}

type Fact = string | false | undefined;

function group(title: string, facts: Fact[], scope: string): DetailGroup {
  const known = facts.filter((fact) => typeof fact === 'string');
  return { title, facts: known.length > 0 ? known : ['not reported'], scope };
}

function groupsOf(benchmark: Benchmark): DetailGroup[] {
  // A run file may come from anywhere, so its details are taken only where they are numbers.
  const count = (key: string, noun: string, label = ''): Fact => {
    const value = benchmark.details?.[key];
    return typeof value === 'number' && `${label}${counted(value, noun)}`;
  };
  const figure = (label: string, name: string, statistic: Statistic = 'p50', unit?: string): Fact => {
    const metric = findMetric(benchmark, name);
    const value = metric?.summary[statistic];
    return metric && value !== undefined && `${label} ${formatValue(value, unit ?? metric.unit)}`.trim();
  };
  const least = figure('prompts of', 'prompt_tokens', 'min', '');
  return [
    group(
      'Load',
      [
        count('jobs', 'job'),
        count('slots', 'slot'),
        count('overflow', 'overflow job'),
        count('waves', 'wave', 'at least '),
      ],
      'All jobs are released together. Those without a slot wait in the server.',
    ),
    group(
      'Tokens',
      [
        count('engineContext', 'token', 'engine context ') || 'engine context unknown',
        count('jobContext', 'token', 'context per job '),
        least && figure(`${least} to`, 'prompt_tokens', 'max'),
        figure('total prompt', 'total_prompt_tokens'),
        figure('total generated', 'total_output_tokens'),
      ],
      "The server's own usage for one cohort, with any chat template.",
    ),
    group(
      'Cohort rates',
      [
        figure('generated', 'output_throughput'),
        figure('', 'throughput'),
        figure('', 'jobs_per_hour', 'p50', 'jobs/hour'),
        figure('whole cohort in', 'cohort_latency'),
      ],
      'From the release to the end of the last job. Includes queue time, prefill, decode and HTTP.',
    ),
    group(
      'Latency',
      (['p50', 'p95', 'max'] as const).map((statistic) => figure(statistic, 'latency', statistic)),
      'From the release to the end of each job. Includes queue time and HTTP.',
    ),
    group(
      "Server's rates",
      [figure('prefill', 'server_prefill_rate'), figure('decode', 'server_decode_rate')],
      'The median job, as the server timed it in its slot. Leaves out queue time and HTTP.',
    ),
  ];
}

function launchOf({ details = {} }: Benchmark, { launch }: Run): CohortReport['launch'] {
  const settings = {
    Launch: launch?.server?.run ?? launch?.server?.url,
    Variables: launch?.env.join(', '),
    Server: details.server,
    Model: details.model,
    API: details.api,
    Sampling: details.bansEnd === false ? 'greedy' : 'greedy, with end-of-sequence banned',
  };
  return Object.entries(settings).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
  );
}

function outcomeOf({ name }: Benchmark, report: Report): CohortReport['outcome'] {
  const isAmong = (found: { benchmark: string }[]): boolean => found.some(({ benchmark }) => benchmark === name);
  if (isAmong(withVerdict(report, 'regressed'))) return 'REGRESSED';
  if (isAmong(brokenLimits(report))) return 'LIMIT BROKEN';
  return isAmong(possibleRegressions(report)) ? 'POSSIBLY REGRESSED' : 'PASS';
}

/** One for each cohort whose jobs all completed. One that failed has no numbers. */
export function cohortReports(report: Report): CohortReport[] {
  return report.run.benchmarks
    .filter(({ state, details }) => state === 'ok' && typeof details?.waves === 'number')
    .map((benchmark) => ({
      benchmark: benchmark.name,
      outcome: outcomeOf(benchmark, report),
      groups: groupsOf(benchmark),
      launch: launchOf(benchmark, report.run),
    }));
}
