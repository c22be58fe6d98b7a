// Sets a count of instructions beside the time of the same work.
import { formatSignedPercent } from '../model/format.ts';
import { info, type Note } from '../model/note.ts';
import type { Change, Comparison } from '../model/report.ts';
import type { Benchmark } from '../model/run.ts';
import type { Judge } from './evidence.ts';
import { compareSeries, type Finding, seriesFor } from './series.ts';

const TIMES = ['latency', 'cpu_time'];
/** One value has not followed another when its whole interval lies within this share of the other's change. */
const MOST_OF_OTHER = 1 / 4;

export function hasMoved({ verdict }: Pick<Finding, 'verdict'>): boolean {
  return verdict === 'regressed' || verdict === 'improved';
}

export function stayedBehind({ change }: Pick<Finding, 'change'>, other: Pick<Finding, 'change'>): boolean {
  return !!change && Math.max(-change.low, change.high) < MOST_OF_OTHER * Math.abs(other.change?.estimate ?? 0);
}

function said({ estimate, low, high }: Change): string {
  const [middle, least, most] = [estimate, low, high].map(formatSignedPercent);
  return least === most ? `${middle}` : `${middle}, ${least} to ${most}`;
}

function remarkOn(count: Comparison, time: Comparison): Note | undefined {
  if (!count.change || !time.change) return undefined;
  if (hasMoved(time) && stayedBehind(count, time))
    return info(
      'time-without-instructions',
      `The time moved (${formatSignedPercent(time.change.estimate)}), but the instructions did not (${said(count.change)}). So the cause is not more work or less. It can be the use of memory, the layout of the code, the kernel, or waiting.`,
    );
  if (!hasMoved(count) || hasMoved(time)) return undefined;
  return stayedBehind(time, count)
    ? info('instructions-without-time', `The instructions moved, but the time did not (${said(time.change)}).`)
    : info('instructions-before-time', `The time shows no sure change (${said(time.change)}).`);
}

/** `rows` are the gates of this benchmark. The remark goes to a time that moved, and otherwise to the count. */
export function besideTheCount(rows: Comparison[], benchmark: Benchmark, evidence: Judge): Comparison[] {
  const count = rows.find(({ method }) => method === 'counted');
  const latency = count && seriesFor(benchmark, { metric: 'latency' });
  if (!count || !latency) return rows;
  const gated = rows.filter(({ metric }) => TIMES.includes(metric));
  const moved = gated.find(hasMoved);
  const remark = remarkOn(count, moved ?? gated[0] ?? compareSeries(latency, evidence.judge(latency)));
  return rows.map((row) => (remark && row === (moved ?? count) ? { ...row, notes: [...row.notes, remark] } : row));
}
