import { sum } from 'simple-statistics';
import type { BenchmarkConfig } from '../../../config/config.ts';
import { counted, formatValue } from '../../../model/format.ts';
import { growthMetricOf, MEMORY_GROWTH, SOAK_METRICS, SOAK_REQUESTS } from '../../../model/metrics.ts';
import { caution } from '../../../model/note.ts';
import { SERVER } from '../../../model/services.ts';
import { Recording } from '../../../recording/recording.ts';
import { FINEST_GROWTH, SMALLEST_LEAK_IN_ALL } from '../../../stats/growth.ts';
import { medianOf } from '../../../stats/summary.ts';
import { judgeGrowth } from '../../../verdict/growth.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { LoadShape } from '../../../workloads/load/settings.ts';
import type { Method } from '../../method.ts';
import { type Recordings, type Side, SideFailure } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { type Curve, MOST_OVERTIME, Soak } from './soak.ts';

/** Of the budget, and of the time to the deadline. */
const SHARE_OF_TIME = 1 / 2;
const AT_ONCE = 8;

function canBeSoaked(benchmark: BenchmarkConfig): boolean {
  return benchmark.usesServer && !kindOf(benchmark).readsResults;
}

/** Its samples are the stretches. Memory that one program frees does not make up for another's leak. */
export function recordingOf(name: string, { requests, rates }: Curve): Recording {
  const recording = new Recording(name);
  const series = recording.open(SOAK_METRICS)[MEMORY_GROWTH];
  recording.open({ [SOAK_REQUESTS]: { unit: '', better: 'unknown' } })[SOAK_REQUESTS].push(requests);
  const programs = [...rates].map(([program, own]) => ({
    program,
    stretches: own.map((rate) => (rate < FINEST_GROWTH ? 0 : Math.round(rate))),
  }));
  for (const at of programs[0]?.stretches.keys() ?? [])
    series.push(sum(programs.map(({ stretches }) => stretches[at] ?? 0)));
  for (const { program, stretches } of programs.filter(({ program }) => program !== SERVER)) {
    const [own] = Object.values(recording.open({ [growthMetricOf(program)]: SOAK_METRICS[MEMORY_GROWTH] }));
    for (const rate of stretches) own?.push(rate);
  }
  const growing = programs.flatMap(({ program, stretches }) =>
    Math.min(...stretches) * (requests / 2) >= SMALLEST_LEAK_IN_ALL
      ? `${program === SERVER ? 'The server' : `The service \`${program}\``} still grew by ${formatValue(medianOf(stretches), 'B')} a request after ${counted(requests, 'request')}.`
      : [],
  );
  const advice = 'If that is a cache which fills later, raise "budget".';
  if (growing.length > 0) recording.notes.push(caution('still-growing', [...growing, advice].join(' ')));
  return recording;
}

async function soakSides(trial: Trial, load: Partial<LoadShape>): Promise<Recordings> {
  const { withLaunches } = await import('./launch.ts');
  const { sides, benchmark, study } = trial;
  const isExclusive = sides.some(({ variant }) => variant.launch.server?.exclusive);
  const groups = isExclusive ? sides.map((side) => [side]) : [sides];
  const soak = new Soak(study.now, SHARE_OF_TIME * Math.min(benchmark.budget, study.secondsLeft / MOST_OVERTIME));
  const recordings: Recordings = new Map();
  for (const group of groups) {
    const curves = await withLaunches(trial, group, load, (soaked) => {
      study.context.onEvent({ type: 'message', text: `Looking for leaks in ${benchmark.name}.` });
      return soak.run(soaked);
    });
    for (const [at, curve] of curves.entries()) recordings.set(group[at] as Side, [recordingOf(benchmark.name, curve)]);
  }
  return recordings;
}

/** The more requests, the more caches are full. So they come several at once, unless a server cannot bear that. */
async function soakQuickly(trial: Trial): Promise<Recordings> {
  const { kind, rate, concurrency } = trial.benchmark as BenchmarkConfig & LoadShape;
  if (kind !== 'http' || (!rate && concurrency >= AT_ONCE)) return soakSides(trial, {});
  return soakSides(trial, { concurrency: AT_ONCE, rate: undefined }).catch((error) => {
    if (!(error instanceof SideFailure)) throw error;
    return soakSides(trial, {});
  });
}

/** One long launch of each side, which is never timed. */
export const soak: Method = {
  name: 'soak',
  measures: (benchmark, gate) => gate?.metric === MEMORY_GROWTH && canBeSoaked(benchmark),
  addsToResults: ({ benchmark }) => {
    const rules = (benchmark.judgedBy ?? [benchmark]).flatMap(({ policy }) => [policy.gates, policy.limits].flat());
    return canBeSoaked(benchmark) && rules.some((rule) => rule?.metric === MEMORY_GROWTH);
  },
  isTakenOnce: true,
  launchesItself: true,
  begin: (trial) => ({ block: () => soakQuickly(trial) }),
  judge: (series, { own, judge }) => judgeGrowth(series, own) ?? judge(series, own),
};
