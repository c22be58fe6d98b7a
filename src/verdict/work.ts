import { type Benchmark, findMetric } from '../model/run.ts';

/** How much one request asked for, or gave back. */
const MEASURES = [
  { metric: 'bytes_received', title: 'response size', isAnswer: true },
  { metric: 'output_tokens', title: 'output length', isAnswer: true },
  { metric: 'prompt_tokens', title: 'prompt length', isAnswer: false },
];
/** The work differs when the smaller side has less than this share of the larger. */
const ALIKE_SHARE = 0.8;
const STANDARD_ERRORS = 4;

export interface WorkDifference {
  metric: string;
  unit: string;
  title: string;
  /** The means. */
  base: number;
  head: number;
  /** Whether the answers, without their headers, are under half of what they were. */
  hasHalved: boolean;
}

export function isMeasureOfWork(metric: string): boolean {
  return MEASURES.some((measure) => measure.metric === metric);
}

function headerBytesOf({ details }: Benchmark): number | undefined {
  return typeof details?.headerBytes === 'number' ? details.headerBytes : undefined;
}

/** A side may look faster only because it returns an empty list, or stops its answer early. */
export function workDifferences(before: Benchmark, after: Benchmark): WorkDifference[] {
  return MEASURES.flatMap(({ metric, title, isAnswer }) => {
    const [was, is] = [findMetric(before, metric), findMetric(after, metric)];
    const [base, head] = [was?.summary.mean, is?.summary.mean];
    if (!was || !is || base === undefined || head === undefined) return [];
    // Headers may outweigh a short body, and hide that it changed.
    const headHeaders = headerBytesOf(after) ?? headerBytesOf(before) ?? 0;
    const bodies = [base - (headerBytesOf(before) ?? headHeaders), head - headHeaders] as const;
    const isUnder = (share: number, pair: readonly number[]): boolean => Math.min(...pair) < share * Math.max(...pair);
    const bodiesDiffer = isUnder(0.5, bodies) && Math.abs(bodies[0] - bodies[1]) > 1;
    if (!isUnder(ALIKE_SHARE, [base, head]) && !bodiesDiffer) return [];
    // Answers of varying length have means that differ by chance.
    const variance = [was, is].reduce((sum, { summary: { stddev = 0, n = 1 } }) => sum + stddev ** 2 / n, 0);
    if (Math.abs(head - base) <= STANDARD_ERRORS * Math.sqrt(variance)) return [];
    return { metric, unit: is.unit, title, base, head, hasHalved: isAnswer && bodiesDiffer && bodies[1] < bodies[0] };
  });
}
