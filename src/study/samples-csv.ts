import { closeSync, openSync } from 'node:fs';
import { onOneCore } from '../model/metrics.ts';
import { isTimeOrRate } from '../model/units.ts';
import type { Reading, Recording } from '../recording/recording.ts';
import { toCsv } from '../system/csv.ts';
import { NumberWriter } from '../system/number-writer.ts';
import { roundOf } from './steadiness.ts';
import type { Trial } from './trial.ts';

const COLUMNS = ['benchmark', 'metric', 'unit', 'side', 'round', 'value', 'request', 'start'];
const OF_NO_REQUEST = Buffer.from(',\n');

type BySide = Map<string, { round: number; recording: Recording }[]>;

/** Those of the units that passed. */
function recordingsIn(trials: Trial[]): BySide {
  const passedOn = (side: string): NonNullable<ReturnType<BySide['get']>> =>
    trials.flatMap((trial) =>
      [...trial.observations(side).values()]
        .map((unit) =>
          unit.flatMap((each) =>
            each.recordings.map((recording) => ({ round: roundOf(trial.benchmark, each), recording })),
          ),
        )
        .filter((unit) => unit.every(({ recording }) => recording.error === undefined))
        .flat(),
    );
  return new Map(trials[0]?.design.sides.map(({ variant }) => [variant.name, passedOn(variant.name)]));
}

/** A reading of `performance.now()`, from which all starts count. */
function firstStart(sides: BySide): number {
  let first = Number.POSITIVE_INFINITY;
  for (const recordings of sides.values()) {
    for (const { recording } of recordings) {
      // A search for capacity keeps readings that were taken in another recording.
      for (const starts of new Set([...recording.readings.values()].map((reading) => reading.starts)))
        for (const block of starts?.blocks() ?? []) for (const start of block) if (start < first) first = start;
    }
  }
  return first;
}

/** Each row begins with `label`. `before` requests came in earlier recordings. */
function writeRows(
  writer: NumberWriter,
  label: Buffer,
  { samples, starts }: Reading,
  before: number,
  origin: number,
): void {
  const [nextRequest, startAt] = [samples.requestReader(), starts?.reader()];
  let latest: number | undefined;
  let start = 0;
  /** The last two cells, once a request has a second row. A stream has a row for each gap between tokens. */
  let repeated: Buffer | undefined;
  for (const block of samples.blocks()) {
    for (let index = 0; index < block.length; index++) {
      writer.bytes(label);
      writer.number(block[index] as number, ',');
      if (!nextRequest || !startAt) {
        writer.bytes(OF_NO_REQUEST);
        continue;
      }
      const request = nextRequest();
      if (request === latest) {
        repeated ??= Buffer.from(`${before + request + 1},${start}\n`);
        writer.bytes(repeated);
      } else {
        latest = request;
        start = Math.round((startAt(request) - origin) * 1000) / 1e6;
        repeated = undefined;
        writer.number(before + request + 1, ',');
        writer.number(start, '\n');
      }
    }
  }
}

/** Writes block by block, so that millions of rows are never in memory at once. */
export function writeSamplesCsv(path: string, trials: Trial[]): void {
  const sides = recordingsIn(trials);
  const origin = firstStart(sides);
  const file = openSync(path, 'w');
  try {
    const writer = new NumberWriter(file);
    writer.bytes(Buffer.from(toCsv([COLUMNS])));
    for (const [side, recordings] of sides) {
      const requestsOf = new Map<string, number>();
      for (const { round, recording } of recordings) {
        const before = requestsOf.get(recording.name) ?? 0;
        for (const reading of recording.readings.values()) {
          const { definition, starts } = reading;
          const isShared = recording.role === 'one-core' && isTimeOrRate(definition.unit);
          const metric = isShared ? onOneCore(definition.name) : definition.name;
          const label = `${toCsv([[recording.name, metric, definition.unit, side, round]]).trimEnd()},`;
          writeRows(writer, Buffer.from(label), reading, before, origin);
          if (starts) requestsOf.set(recording.name, before + starts.length);
        }
      }
    }
    writer.flush();
  } finally {
    closeSync(file);
  }
}
