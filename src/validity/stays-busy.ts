import { doubt } from '../model/doubt.ts';
import { TOTAL_CPU_TIME } from '../model/metrics.ts';
import { warning } from '../model/note.ts';
import { type Comparison, type Report, withVerdict } from '../model/report.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { busyPartsOf, SERVER, SETUP } from '../model/services.ts';
import { isTimeOrRate } from '../model/units.ts';
import type { VersusReport } from '../model/versus.ts';
import { withComparisons } from '../verdict/build-report.ts';
import { measuredIn, type ResultCheck } from './grounds.ts';
import { praiseWithheld } from './praise.ts';

/** Its own name, and those of a scenario's steps. */
function namesOf(results: Benchmark[], { name }: Benchmark): string[] {
  return [name, ...results.flatMap((step) => (step.entry === name ? step.name : []))];
}

function titleOf(part: string): string {
  if (part === SERVER) return 'a process of "server.run"';
  return part === SETUP ? 'a process of "setup"' : `the service \`${part}\``;
}

function sentencesOn(result: Benchmark | undefined, side: string): string[] {
  const titles = busyPartsOf(result).map(titleOf);
  if (titles.length === 0) return [];
  return [
    `On ${side}, ${titles.join(' and ')} stayed busy after the requests of \`${result?.name}\`, so \`total_cpu_time\` may lack work, and the benchmark is not called improved. If a worker cannot keep up, lower the load with "rate". If it polls for jobs, give it "idle" under "services".`,
  ];
}

/** A side may answer sooner only because it puts its work off. A base that does so may also slow itself down. */
export const staysBusy: ResultCheck = (report, { earlier }) =>
  measuredIn(report).flatMap((head) =>
    [...sentencesOn(head, 'the head'), ...sentencesOn(earlier(head.name).at(-1), 'the base')]
      .slice(0, 1)
      .map((text) => doubt('stays-busy', text, namesOf(report.run.benchmarks, head))),
  );

/** A request looks quicker when its work has moved behind the answer, or when the other side had to wait longer. */
export function withoutPraiseForWorkPutOff(report: Report): Report {
  const costlier = withVerdict(report, 'regressed').flatMap(({ benchmark, metric }) => {
    if (metric !== TOTAL_CPU_TIME && metric !== 'server_cpu_time') return [];
    const result = report.run.benchmarks.find(({ name }) => name === benchmark);
    return result && findMetric(result, TOTAL_CPU_TIME) ? namesOf(report.run.benchmarks, result) : [];
  });
  if (costlier.length === 0) return report;
  const withheld = (each: Comparison): Comparison =>
    each.verdict === 'improved' && isTimeOrRate(each.unit) && costlier.includes(each.benchmark)
      ? praiseWithheld(each, 'the work that follows each request has regressed')
      : each;
  return withComparisons(report, report.comparisons.map(withheld));
}

/** A variant that stays busy is ranked, but has not improved, and neither has any other if it is the reference. */
export function withBusyVariants(report: VersusReport): VersusReport {
  const busy = report.variants.flatMap(({ name, benchmarks }) =>
    benchmarks.flatMap((result) =>
      sentencesOn(result, `\`${name}\``).map((text) => ({ name, text, names: namesOf(benchmarks, result) })),
    ),
  );
  const comparisons = report.comparisons.map((row) =>
    row.verdict === 'improved' &&
    busy.some(({ name, names }) => [row.variant, report.reference].includes(name) && names.includes(row.benchmark))
      ? { ...row, ...praiseWithheld(row) }
      : row,
  );
  return { ...report, comparisons, notes: [...busy.map(({ text }) => warning('stays-busy', text)), ...report.notes] };
}
