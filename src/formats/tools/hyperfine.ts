import * as z from 'zod';
import { maskSecretShapes } from '../../model/secrets.ts';
import { hasItemWith, hasKeys, type JsonFormat, shaped, withParameters } from '../format.ts';

const row = z.looseObject({
  command: z.string(),
  times: z.array(z.unknown()).nullish(),
  exit_codes: z.array(z.number().nullable()).default([]),
  parameters: z.record(z.string(), z.string()).default({}),
});

export const hyperfine: JsonFormat = {
  name: 'hyperfine',
  recognises: (document) => hasKeys(document, 'results') && hasItemWith(document.results, 'command'),
  read(document, results) {
    const { results: rows } = shaped(z.object({ results: z.array(row) }), document);
    for (const { command, parameters, times, exit_codes: codes, mean, stddev, min, median: p50, max } of rows) {
      // A parameter may serve only --prepare, or be hidden by --command-name.
      const name = withParameters(maskSecretShapes(command), Object.entries(parameters));
      const code = codes.find((code) => code !== 0);
      if (code !== undefined)
        results.fail(name, `The command ${code === null ? 'was killed' : `exited with code ${code}`} under hyperfine.`);
      else results.add(name, { unit: 's', samples: times ?? [], summary: { mean, stddev, min, p50, max } });
    }
  },
};
