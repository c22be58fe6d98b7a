import type { CapacityConfig } from '../../../config/config.ts';
import { CAPACITY, CAPACITY_BOUND, CAPACITY_METRICS, type CurvePoint, isClientCause } from '../../../model/capacity.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { counted, formatValue } from '../../../model/format.ts';
import { keeps } from '../../../model/limit.ts';
import { caution, type Note, warning } from '../../../model/note.ts';
import { Recording } from '../../../recording/recording.ts';
import type { Outcome } from './prober.ts';
import type { Search } from './search.ts';

/** By these, a side that does less work for each request is noticed. */
const MEASURES_OF_WORK = ['bytes_received', 'output_tokens'];
/** Beside those of the first round, which span the whole curve. */
const MOST_LATER_POINTS = 100;

const perSecond = (rate: number): string => formatValue(rate, '/s');

/** Completes "At that rate, …". */
function describeFailure({ point, firstFailure }: Outcome, { conditions }: CapacityConfig): string {
  const { cause, values, failed, requests } = point;
  if (cause === 'failures')
    return `${failed} of ${counted(requests, 'request')} failed. The first cause: ${firstFailure}`;
  if (cause === 'concurrency') return 'every connection was in use. Raise "concurrency"';
  if (cause === 'client')
    return firstFailure ?? 'Pacenote could not send the requests on time. Give it a core of its own';
  const broken = conditions.flatMap((condition, at) => {
    const { metric, statistic, operator, bound, unit } = condition;
    const value = values[at] ?? null;
    if (value === null || keeps(condition, value)) return [];
    return `${metric}.${statistic} was ${formatValue(value, unit)}, and must be ${operator} ${formatValue(bound, unit)}`;
  });
  return [...broken, ...(cause === 'queue' ? ['the queue kept growing'] : [])].join('; ');
}

function boundNote(name: string, held: number, stop: Outcome | undefined, capacity: CapacityConfig): Note {
  const start = `The capacity of \`${name}\` is at least ${perSecond(held)}. The server's own limit was not found, so it is not gated:`;
  if (!stop) return caution('capacity-at-least', `${start} that is "capacity.max-rate".`);
  return warning('capacity-at-least', `${start} at ${perSecond(stop.point.rate)}, ${describeFailure(stop, capacity)}.`);
}

export interface Searched {
  name: string;
  capacity: CapacityConfig;
  search: Search;
  outcomes: Outcome[];
  round: number;
  /** Of the rounds before. */
  earlier: CurvePoint[];
}

/** What one finished search found. Throws a `MeasurementError` when no rate held. */
export function answerOf({ name, capacity, search: { held, limit }, outcomes, round, earlier }: Searched): Recording {
  const atLimit = outcomes.filter(({ point }) => point.rate === limit);
  const stop = atLimit.findLast(({ point }) => !isClientCause(point.cause)) ?? atLimit.at(-1);
  const best = outcomes.findLast(({ point }) => point.rate === held && point.holds);
  if (held === undefined || !best) {
    throw new MeasurementError(
      `No rate holds. At the lowest that was tried, ${perSecond(limit ?? 0)}, ${describeFailure(stop as Outcome, capacity)}. To try lower rates, set "capacity.min-rate".`,
    );
  }
  const isBound = !stop || isClientCause(stop.point.cause);
  const recording = new Recording(name);
  recording.open(CAPACITY_METRICS)[isBound ? CAPACITY_BOUND : CAPACITY].push(held);
  for (const [metric, reading] of best.recording.readings)
    if (MEASURES_OF_WORK.includes(metric)) recording.readings.set(metric, reading);
  if (isBound) recording.notes.push(boundNote(name, held, stop, capacity));
  recording.notes.push(...best.recording.notes);
  recording.answers.push(...best.recording.answers);
  const points = [...earlier, ...outcomes.map(({ point }) => ({ ...point, round }))];
  const curve = points.filter((point, at) => point.round === 1 || at >= points.length - MOST_LATER_POINTS);
  recording.details = { ...best.recording.details, conditions: capacity.conditions, curve };
  return recording;
}
