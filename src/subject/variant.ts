import type { BenchmarkConfig, Config, LaunchConfig } from '../config/config.ts';
import { RESULT_FILES } from '../model/result-files.ts';

/** Where a variant's files come from. A `copy` is of the working tree, for a setup that must not meet another's. */
export type Source = { kind: 'working-tree' } | { kind: 'copy' } | { kind: 'commit'; commit: string };

/** One thing to measure. */
export interface Variant {
  /** No two variants of a study share it. Commands get it as $PACENOTE_SIDE. */
  name: string;
  source: Source;
  launch: LaunchConfig;
  /** Its own versions of the study's benchmarks, which are found by name. */
  benchmarks: BenchmarkConfig[];
  /** The name of its server's log in the results folder. */
  serverLog: string;
  /** The name of an earlier variant whose `setup` serves this one too. */
  setUpBy?: string;
  /** How messages call it, such as `the base`. The head needs no such words. */
  title?: string;
  /** Its launch was written for another commit, so a failure of it fails only this variant. */
  mayNotLaunch?: boolean;
  /** What to try when its setup or its server fails. */
  advice?: string;
}

export const HEAD = 'head';
export const BASE = 'base';

type Launched = Pick<Config, 'launch' | 'benchmarks'>;

export function headVariant({ launch, benchmarks }: Launched, source: Source = { kind: 'working-tree' }): Variant {
  return { name: HEAD, source, launch, benchmarks, serverLog: RESULT_FILES.serverLog };
}

export function baseVariant({ launch, benchmarks }: Launched, commit: string): Variant {
  const serverLog = RESULT_FILES.baseServerLog;
  return { name: BASE, source: { kind: 'commit', commit }, launch, benchmarks, serverLog, title: 'the base' };
}
