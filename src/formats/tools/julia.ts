import * as z from 'zod';
import { hasKeys, isRecord, type JsonFormat, shaped } from '../format.ts';
import type { Results } from '../results.ts';

function visit(node: unknown, path: string, results: Results): void {
  const [kind, fields]: unknown[] = Array.isArray(node) ? node : [];
  const name = path || 'benchmark';
  if (kind === 'BenchmarkGroup' && isRecord(fields) && isRecord(fields.data)) {
    for (const [key, child] of Object.entries(fields.data)) visit(child, path ? `${path}/${key}` : key, results);
  } else if ((kind === 'Trial' || kind === 'TrialEstimate') && isRecord(fields)) {
    results.add(name, { unit: 'ns', samples: Array.isArray(fields.times) ? fields.times : [fields.time] });
    results.add(name, { unit: 'B/op', samples: [fields.memory] });
    results.add(name, { unit: 'allocs/op', samples: [fields.allocs] });
  } else results.skip(name);
}

/** From `BenchmarkTools.save`. */
export const julia: JsonFormat = {
  name: 'julia',
  recognises: (document) => Array.isArray(document) && hasKeys(document[0], 'Julia'),
  read(document, results) {
    const [, saved] = shaped(z.tuple([z.unknown(), z.array(z.unknown())]), document);
    for (const [index, node] of saved.entries()) {
      const isGroup = Array.isArray(node) && node[0] === 'BenchmarkGroup';
      visit(node, isGroup || index === 0 ? '' : `benchmark ${index + 1}`, results);
    }
  },
};
