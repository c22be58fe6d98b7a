// What a card did while one side's requests were under way.
import type { Recording } from '../../recording/recording.ts';
import type { CardReading } from './telemetry.ts';

/** Power is the mean of the last second on most cards since Ampere, and utilisation that of up to a second. */
const MEAN_MS = 1000;
/** An exporter's refresh is timed to a quarter of a second, which is little only beside a span like this. */
const SHORTEST_COUNTED_MS = 10_000;

/** From a side's first request to its last response, as readings of `performance.now()`. */
export interface Turn {
  from: number;
  to: number;
}

export function turnOf(recordings: Recording[]): Turn | undefined {
  let [from, to] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { starts, readings } of recordings) {
    const latencies = readings.get('latency')?.samples;
    const [startOf, nextRequest] = [starts.reader(), latencies?.requestReader()];
    if (!latencies || !nextRequest) continue;
    for (const block of latencies.blocks()) {
      for (const seconds of block) {
        const start = startOf(nextRequest());
        [from, to] = [Math.min(from, start), Math.max(to, start + 1000 * seconds)];
      }
    }
  }
  return from < to ? { from, to } : undefined;
}

export function overlap(first: Turn | undefined, second: Turn | undefined): boolean {
  return first !== undefined && second !== undefined && first.from < second.to && second.from < first.to;
}

/** Any other reading is partly of an idle card, or of another side's work. */
export function whollyWithin({ from, to }: Turn, readings: CardReading[]): CardReading[] {
  return readings.filter(({ since, until }) => since !== undefined && since - MEAN_MS >= from && until <= to);
}

type Level = 'utilization' | 'watts' | 'smClock' | 'memoryClock';

/** Of one card's readings within the turn. Each moment has the value of the reading whose second is centred nearest. */
export function meanOver({ from, to }: Turn, readings: CardReading[], level: Level): number | undefined {
  const known = readings.filter((reading) => reading[level] !== undefined);
  let [sum, start] = [0, from];
  for (const [index, reading] of known.entries()) {
    const next = known[index + 1];
    const end = next ? (reading.until + next.until - MEAN_MS) / 2 : to;
    sum += (reading[level] ?? 0) * (end - start);
    start = end;
  }
  return known.length > 0 ? sum / (to - from) : undefined;
}

/** A counter of energy also holds what happened between two readings. */
export function wattsOver(turn: Turn, readings: CardReading[]): number | undefined {
  const [first, last] = [readings[0], readings.at(-1)];
  const joules = (last?.joules ?? Number.NaN) - (first?.joules ?? Number.NaN);
  const ms = (last?.until ?? 0) - (first?.until ?? 0);
  return joules > 0 && ms >= SHORTEST_COUNTED_MS ? (1000 * joules) / ms : meanOver(turn, readings, 'watts');
}
