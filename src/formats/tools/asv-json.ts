import * as z from 'zod';
import { FormatError, hasKeys, type JsonFormat, shaped } from '../format.ts';
import { asvMetric, asvName } from './asv.ts';

const file = z.object({
  env_name: z.string().default(''),
  result_columns: z.array(z.string()),
  results: z.record(z.string(), z.array(z.unknown())),
});
const row = z.object({
  result: z.array(z.unknown()).nullish(),
  params: z.array(z.array(z.string())).nullish(),
  samples: z.array(z.array(z.unknown()).nullable()).nullish(),
});

/** The values at one place in the product of the parameters. They are Python's reprs, which the console prints unquoted. */
function combination(parameters: string[][], place: number): string[] {
  let left = place;
  return parameters
    .toReversed()
    .map((values) => {
      const value = values[left % values.length] ?? '';
      left = Math.floor(left / values.length);
      return value.replace(/^u?'(.*)'$/, '$1');
    })
    .reverse();
}

/** A file of asv's results folder, since asv 0.5. */
export const asvJson: JsonFormat = {
  name: 'asv',
  recognises: (document) => hasKeys(document, 'result_columns', 'results'),
  read(document, results) {
    const { env_name: environment, result_columns: columns, results: rows } = shaped(file, document);
    for (const [benchmark, values] of Object.entries(rows)) {
      const { result, params, samples } = shaped(
        row,
        Object.fromEntries(values.map((value, index) => [columns[index], value])),
      );
      if ((params?.length ?? 0) > 100) throw new FormatError(`gives ${benchmark} more than 100 parameters.`);
      for (const [place, value] of (result ?? [null]).entries()) {
        const name = asvName(benchmark, result ? combination(params ?? [], place) : [], environment);
        // NaN marks a combination that was skipped.
        if (value === null) results.fail(name, 'asv reports that it failed.');
        else if (value !== 'NaN')
          results.add(name, { ...asvMetric(benchmark), samples: samples?.[place] ?? [], summary: { p50: value } });
      }
    }
  },
};
