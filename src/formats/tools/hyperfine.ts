import * as z from 'zod';
import { isSecretName, MASK, maskSecretShapes } from '../../model/secrets.ts';
import { hasItemWith, hasKeys, type JsonFormat, shaped, withParameters } from '../format.ts';
import { numberRepeats } from '../number-repeats.ts';

const row = z.looseObject({
  command: z.string(),
  times: z.array(z.unknown()).nullish(),
  exit_codes: z.array(z.number().nullable()).default([]),
  parameters: z.record(z.string(), z.string()).default({}),
});

type Subject = Pick<z.infer<typeof row>, 'command' | 'parameters'>;

/** A parameter may serve only --prepare, or be hidden by --command-name. */
function fullName({ command, parameters }: Subject): string {
  return withParameters(command, Object.entries(parameters));
}

function maskedName({ command, parameters }: Subject): string {
  const masked = maskSecretShapes(command);
  const shown = Object.entries(parameters).map(([key, value]): [string, string] => {
    const isSecret = isSecretName(key) || (command.includes(value) && !masked.includes(value));
    return [key, isSecret ? MASK : value];
  });
  return withParameters(masked, shown);
}

/** By full name. Subjects that differ only in a secret stay apart. */
function namesOf(subjects: Subject[]): Map<string, string | undefined> {
  const masked = new Map(subjects.map((subject) => [fullName(subject), maskedName(subject)]));
  const numbered = numberRepeats([...masked.values()]);
  return new Map([...masked.keys()].map((full, index) => [full, numbered[index]]));
}

export const hyperfine: JsonFormat = {
  name: 'hyperfine',
  recognises: (document) => hasKeys(document, 'results') && hasItemWith(document.results, 'command'),
  read(document, results) {
    const { results: rows } = shaped(z.object({ results: z.array(row) }), document);
    const names = namesOf(rows);
    for (const { command, parameters, times, exit_codes: codes, mean, stddev, min, median: p50, max } of rows) {
      const name = names.get(fullName({ command, parameters })) ?? '';
      const code = codes.find((code) => code !== 0);
      if (code !== undefined)
        results.fail(name, `The command ${code === null ? 'was killed' : `exited with code ${code}`} under hyperfine.`);
      else results.add(name, { unit: 's', samples: times ?? [], summary: { mean, stddev, min, p50, max } });
    }
  },
};
