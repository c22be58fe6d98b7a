import * as z from 'zod';
import { formatSpan } from '../../model/format.ts';
import { summarise } from '../../stats/summary.ts';
import { type CsvRow, csvTables, headerSign, requiredNumber } from '../csv-tables.ts';
import {
  count,
  cutOff,
  FormatError,
  hasKeys,
  isRecord,
  type JsonFormat,
  shaped,
  spliced,
  type TextFormat,
} from '../format.ts';
import type { Results } from '../results.ts';
import { type Pause, Timeline } from './jmeter-timeline.ts';
import { addLoad } from './load.ts';

const HEADER = headerSign('elapsed', 'timeStamp');
const NO_THROUGHPUT =
  "JMeter's time stamps are not in whole milliseconds here, so the throughput is left out. A spreadsheet may have rounded them.";

/** The requests of one label. */
interface Tally {
  times: number[];
  failed: number;
  start: number;
  end: number;
}

function addRequest(row: CsvRow, tally: Tally, timeline: Timeline): void {
  const elapsed = requiredNumber(row, 'elapsed');
  const success = row.text('success').toLowerCase();
  if (success !== 'true' && success !== 'false')
    throw new FormatError(
      `has neither true nor false under "success" in line ${row.line}. Give Pacenote the file as JMeter wrote it, with that column.`,
    );
  if (success === 'true') tally.times.push(elapsed);
  else tally.failed++;
  const start = /^\d+$/.test(row.text('timeStamp')) ? row.number('timeStamp') : Number.NaN;
  tally.start = Math.min(tally.start, start);
  tally.end = Math.max(tally.end, start + elapsed);
  if (!Number.isNaN(start)) timeline.add(row, start, elapsed);
}

function addTally(name: string, { times, failed, start, end }: Tally, results: Results): void {
  const summary = times.length > 0 ? summarise(times) : undefined;
  // One negative time spoils the rest, and alone it fails the benchmark.
  const latency = { unit: 'ms', summary: summary && summary.min < 0 ? { p50: summary.min } : summary };
  const throughput = end > start ? (times.length * 1000) / (end - start) : undefined;
  if (Number.isNaN(start)) results.note(NO_THROUGHPUT);
  addLoad(
    { name },
    { tool: 'JMeter', succeeded: times.length, failed, timesFailures: false, latency, throughput },
    results,
  );
}

function twoRuns({ after, milliseconds }: Pause): FormatError {
  return new FormatError(
    `seems to hold more than one run: the test starts again near line ${after.line}, after ${formatSpan(milliseconds / 1000)} with no request. JMeter appends to an old file, so delete that first, or run it with -f. If this is one run, give Pacenote the statistics.json of its report.`,
  );
}

/** The CSV of `jmeter -l FILE`, which has a row for each request. */
export const jmeter: TextFormat = {
  name: 'jmeter',
  sign: HEADER,
  read(text, results) {
    for (const visitRows of csvTables(text, HEADER)) {
      const tallies = new Map<string, Tally>();
      const timeline = new Timeline();
      let stray: number | undefined;
      visitRows((row) => {
        if (!row.isWhole && row.isOpen) throw cutOff(`in line ${row.line}`);
        // Log lines may follow the table. Anything else that is no row has cost it a request.
        if (!row.isWhole) stray ??= row.line;
        if (!row.isWhole && !/^\d/.test(row.text('timeStamp'))) return;
        if (stray !== undefined || row.text('label').includes('\n')) throw spliced(`at line ${stray ?? row.line}`);
        const tally = tallies.get(row.text('label')) ?? { times: [], failed: 0, start: Infinity, end: -Infinity };
        tallies.set(row.text('label'), tally);
        addRequest(row, tally, timeline);
      });
      const restart = timeline.findRestart();
      if (restart) throw twoRuns(restart);
      const { extent } = timeline;
      for (const [label, tally] of tallies) {
        addTally(label || 'jmeter', tally, results);
        if (extent.requests > 0) results.describe(label || 'jmeter', { extent });
      }
    }
  },
};

/** `pct1ResTime` and the like are left out, as the file does not say which percentiles they were set to. */
const statistics = z.record(
  z.string(),
  z.looseObject({ transaction: z.string(), sampleCount: count, errorCount: count, throughput: z.number() }),
);

/** The statistics.json of JMeter's HTML report. */
export const jmeterStatistics: JsonFormat = {
  name: 'jmeter',
  recognises: (document) => isRecord(document) && Object.values(document).some((row) => hasKeys(row, 'meanResTime')),
  read(document, results) {
    for (const row of Object.values(shaped(statistics, document))) {
      const {
        sampleCount: n,
        errorCount: failed,
        meanResTime: mean,
        minResTime: min,
        medianResTime: p50,
        maxResTime: max,
      } = row;
      const load = {
        tool: 'JMeter',
        succeeded: n - failed,
        failed,
        timesFailures: failed > 0,
        latency: { unit: 'ms', summary: { n, mean, min, p50, max } },
        throughput: row.throughput * ((n - failed) / n),
      };
      addLoad({ name: row.transaction }, load, results);
    }
  },
};
