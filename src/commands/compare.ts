import { buildReport } from '../analysis/build-report.ts';
import { storedEvidence } from '../analysis/stored.ts';
import { detectCi } from '../ci/detect.ts';
import { readRunFile } from '../formats/run-file.ts';
import { InputError } from '../model/errors.ts';
import { Secrets } from '../model/secrets.ts';
import { Delivery, type DeliveryOptions } from './delivery.ts';
import { findBaseline, type Pin, resolvePin } from './find-baseline.ts';
import { History } from './history-access.ts';
import type { Invocation, StoreOptions } from './invocation.ts';

export interface CompareOptions extends StoreOptions, DeliveryOptions {}

/** Judges one result file against another, or against the history. Stores nothing. */
export async function compareCommand(
  basePath: string | undefined,
  headPath: string,
  options: CompareOptions,
  { token }: Invocation,
): Promise<number> {
  if (basePath !== undefined && options.baseline !== undefined)
    throw new InputError('Give a base file or --baseline, not both.');
  const file: Pin | undefined =
    basePath === undefined ? undefined : { kind: 'file', name: basePath, run: readRunFile(basePath) };
  const read = readRunFile(headPath);
  const run = { ...read, suite: options.suite ?? read.suite };
  const ci = await detectCi(token);
  const history = await History.open(options, ci, 'read');
  const baseline = await history.use(async (database) =>
    findBaseline(database, run, file ?? (await resolvePin(options.baseline, database, run.suite)), ci?.context),
  );
  const report = buildReport(run, storedEvidence(run, baseline), options);
  report.notes.unshift(...history.notes);
  return new Delivery(options, ci, new Secrets({ ...process.env, PACENOTE_TOKEN: token })).finish(report);
}
