// Passes what the plug-in found through the parser of pytest-benchmark's JSON, so that stored series go on.
import * as z from 'zod';
import { Masks } from '../../../formats/masks.ts';
import { Results } from '../../../formats/results.ts';
import { pytest } from '../../../formats/tools/pytest.ts';
import { MeasurementError } from '../../../model/errors.ts';
import type { Secrets } from '../../../model/secrets.ts';
import { summarise } from '../../../stats/summary.ts';
import type { Timing, Work } from '../harness.ts';
import type { Message } from '../resident.ts';

const doneSchema = z.object({
  error: z.string().optional(),
  times: z.array(z.number()).default([]),
  operations: z.number().optional(),
  usage: z.object({ wall: z.number(), blocked: z.number(), elsewhere: z.number() }).nullish(),
});

export function namesOf(ids: string[], secrets: Secrets): string[] {
  const results = new Results(new Masks(secrets));
  pytest.read({ benchmarks: ids.map((fullname) => ({ fullname, stats: { median: 1 } })) }, results);
  return results.benchmarks().map(({ name }) => name);
}

export function timingOf(done: Message, name: string, work: Work, secrets: Secrets): Timing {
  const parsed = doneSchema.safeParse(done);
  if (!parsed.success) throw new MeasurementError(`The timer of ${name} gave no numbers. Check its "timer" option.`);
  const { error, times, operations = work.operations ?? 1, usage } = parsed.data;
  const results = new Results(new Masks(secrets));
  if (error !== undefined) results.fail(name, error);
  else if (times.length > 0) {
    // The sides of a pair share the machine's fast and slow spells, and a median would jump between those.
    const stats = work.purpose === 'pair' ? { mean: summarise(times).mean } : { data: times };
    pytest.read({ benchmarks: [{ fullname: name, stats }] }, results);
  }
  const { state = 'ok', error: cause, metrics = [] } = results.benchmarks()[0] ?? {};
  return { result: { state, error: cause, metrics, notes: [] }, operations, usage: usage ?? undefined };
}
