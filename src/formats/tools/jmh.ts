import * as z from 'zod';
import { hasItemWith, type JsonFormat, shaped, withParameters } from '../format.ts';
import type { Reported } from '../results.ts';

const metric = z.looseObject({
  scoreUnit: z.string(),
  scorePercentiles: z.record(z.string(), z.unknown()).optional(),
  /** One list for each fork. The mode `sample` has a histogram instead. */
  rawData: z.array(z.array(z.unknown())).optional(),
});
const file = z.array(
  z.object({
    benchmark: z.string(),
    mode: z.string(),
    threads: z.number().default(1),
    params: z.record(z.string(), z.unknown()).optional(),
    primaryMetric: metric,
    secondaryMetrics: z.record(z.string(), metric).default({}),
  }),
);

function reported({ score, scoreUnit: unit, scorePercentiles: at = {}, rawData }: z.infer<typeof metric>): Reported {
  const summary = {
    mean: score,
    min: at['0.0'],
    p50: at['50.0'],
    p90: at['90.0'],
    p95: at['95.0'],
    p99: at['99.0'],
    max: at['100.0'],
  };
  return { unit, samples: rawData?.flat(), summary };
}

export const jmh: JsonFormat = {
  name: 'jmh',
  recognises: (document) => hasItemWith(document, 'primaryMetric'),
  read(document, results) {
    const rows = shaped(file, document).map((row) => {
      const parameters = Object.entries(row.params ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
      if (row.threads !== 1) parameters.push(['threads', row.threads]);
      return { ...row, name: withParameters(row.benchmark, [...parameters, ['mode', row.mode]]) };
    });
    for (const { name, primaryMetric, secondaryMetrics } of rows) {
      results.add(name, reported(primaryMetric));
      for (const [label, secondary] of Object.entries(secondaryMetrics)) {
        const key = label.replace(/^·/, '');
        // The mode `sample` repeats its percentiles here.
        if (/p[01]\.\d+$/.test(key) || typeof secondary.score !== 'number') continue;
        // A profiler's rate of allocation rises with speed, so only what is counted per operation has a direction.
        const better = secondary.scoreUnit.endsWith('/op') ? undefined : 'unknown';
        results.add(name, { ...reported(secondary), metric: key.replaceAll('.', '_'), better });
      }
    }
    results.formerlyCalled(
      rows.map(({ name, benchmark, params }) => [
        name,
        params ? `${benchmark} ( ${JSON.stringify(params)} )` : benchmark,
      ]),
    );
    results.formerlyCalled(rows.map(({ name, benchmark }) => [name, benchmark]));
  },
};
