import { join } from 'node:path';
import { buildReport } from '../analysis/build-report.ts';
import { storedEvidence } from '../analysis/stored.ts';
import { detectCi } from '../ci/detect.ts';
import { secretsOf } from '../config/secrets.ts';
import type { Bench } from '../measure/checkout.ts';
import { measureAlone } from '../measure/measure-alone.ts';
import { writeSamplesCsv } from '../measure/samples-csv.ts';
import { RESULT_FILES } from '../model/result-files.ts';
import type { Run } from '../model/run.ts';
import { createProgress } from '../report/progress.ts';
import { repositoryRoot } from '../system/git.ts';
import { type ConfigOptions, chooseConfig } from './choose-config.ts';
import { Delivery } from './delivery.ts';
import { findBaseline, resolvePin } from './find-baseline.ts';
import { History } from './history-access.ts';
import { interruptible } from './interrupt.ts';
import type { Invocation, OriginOptions, StoreOptions, VerdictOptions } from './invocation.ts';
import { launchSettings } from './launch-settings.ts';
import { startRun } from './origin.ts';
import { prepareResultsFolder, writingInto } from './results-folder.ts';

export interface RunOptions extends ConfigOptions, StoreOptions, OriginOptions, VerdictOptions {
  out: string;
}

/** Measure, store, compare, report and publish. Everything that can be refused is refused before anything starts. */
export async function runCommand(command: string[], options: RunOptions, { token }: Invocation): Promise<number> {
  const config = chooseConfig(command, options);
  const secrets = secretsOf(config, { ...process.env, PACENOTE_TOKEN: token });
  const ci = await detectCi(token);
  const history = await History.open(options, ci, 'write');
  const pin = await history.use((database) => resolvePin(options.baseline, database, config.suite));
  const started = await startRun(config.suite, { ...options, config: config.file }, ci?.context);
  prepareResultsFolder(options.out);

  const root = (await repositoryRoot('.')) ?? process.cwd();
  const progress = createProgress();
  const notes = [...started.notes];
  const tally = await interruptible((signal) => {
    const bench: Bench = { config, secrets, signal, progress, outFolder: options.out, root, notes };
    return measureAlone(bench).finally(progress.stop);
  });
  const run: Run = {
    ...started,
    partial: options.only !== undefined || config.file === undefined || undefined,
    launch: launchSettings(config, options, secrets),
    benchmarks: tally.benchmarks(),
    notes: notes.map((note) => secrets.scrub(note)),
  };

  const delivery = new Delivery(options, ci, secrets);
  await delivery.attempt(() => history.store([run]));
  await delivery.attempt(() =>
    writingInto(options.out, () => writeSamplesCsv(join(options.out, RESULT_FILES.samples), { head: tally })),
  );
  const baseline = await delivery.attempt(() =>
    history.use((database) => findBaseline(database, run, pin, ci?.context)),
  );
  const report = buildReport(run, storedEvidence(run, baseline ?? { kind: 'history', runs: [], notes: [] }));
  report.notes.unshift(...history.notes);
  return delivery.finish(report);
}
