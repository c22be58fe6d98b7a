import * as z from 'zod';
import { FormatError, hasItemWith, hasKeys, type JsonFormat, shaped } from '../format.ts';

const checks = z.array(z.object({ name: z.string(), size: z.unknown().optional(), running: z.unknown().optional() }));

function isItsError(document: unknown): document is { error: string } {
  return (
    hasKeys(document, 'error') && typeof document.error === 'string' && /SizeLimitError|size-limit/.test(document.error)
  );
}

/** From `size-limit --json`. Its `loading` is left out, as that is only the size divided by a fixed speed. */
export const sizeLimit: JsonFormat = {
  name: 'size-limit',
  recognises: (document) =>
    isItsError(document) || (hasItemWith(document, 'name', 'size') && !hasItemWith(document, 'value')),
  read(document, results) {
    if (isItsError(document)) throw new FormatError(`holds an error of size-limit: ${document.error.split('\n')[0]}`);
    for (const [index, { name, size, running }] of shaped(checks, document).entries()) {
      // That is how it reports a path without files, which would pass for a large improvement.
      if (size === 0) {
        results.fail(
          name || `check ${index + 1}`,
          'size-limit found no file for it. Build first, or correct its "path".',
        );
        continue;
      }
      results.add(name, { metric: 'size', unit: 'B', better: 'lower', exact: true, samples: [size] });
      if (running !== undefined) results.add(name, { metric: 'running', unit: 's', samples: [running] });
    }
  },
};
