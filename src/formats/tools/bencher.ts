import * as z from 'zod';
import { hasKeys, isRecord, type JsonFormat, shaped } from '../format.ts';
import type { Reported } from '../results.ts';

/** The file holds no units. These are those of Bencher's built-in measures. */
const MEASURES = new Map<string, Reported>([
  ['latency', { unit: 'ns' }],
  ['throughput', { unit: 'ops/s' }],
  ['build-time', { metric: 'build-time', unit: 's' }],
  ['file-size', { metric: 'file-size', unit: 'B' }],
]);
const COSTS = /^(?:instructions|(?:l1|l2|ram|total)-accesses|estimated-cycles)$/;

const file = z.record(z.string(), z.record(z.string(), z.looseObject({})));

/** Bencher Metric Format: `{benchmark: {measure: {value}}}`. */
export const bencher: JsonFormat = {
  name: 'bmf',
  recognises: (document) =>
    isRecord(document) &&
    Object.values(document).every(isRecord) &&
    Object.values(document).some((measures) =>
      Object.values(measures as object).some((measure) => hasKeys(measure, 'value')),
    ),
  read(document, results) {
    for (const [name, measures] of Object.entries(shaped(file, document))) {
      for (const [measure, { value }] of Object.entries(measures)) {
        // A measure may be given by its name or by its slug.
        const slug = measure.toLowerCase().replaceAll(' ', '-');
        const kind = MEASURES.get(slug) ?? { metric: slug, unit: '', better: COSTS.test(slug) ? 'lower' : 'unknown' };
        results.add(name, { ...kind, samples: [value] });
      }
    }
  },
};
