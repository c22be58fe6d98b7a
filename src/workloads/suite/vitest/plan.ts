// What Pacenote and its two scripts inside Vitest tell each other.
import type { Summary } from '../../../model/run.ts';
import type { Usage } from '../harness.ts';

/** Names the file that holds the `Plan`. */
export const PLAN_VARIABLE = 'PACENOTE_VITEST_PLAN';

/** Where Vitest comes to one benchmark. It is the same in every start. */
export interface Spot {
  /** As `fileId` gives it. */
  file: string;
  /** Within that file. */
  key: string;
}

export interface PlannedTask extends Spot {
  name: string;
  /** It has failed, and might end the process if it ran again. */
  isAvoided?: boolean;
  /** What its test gets as its result, where a placeholder will not do. */
  result?: object;
}

export interface Plan {
  /** For each worker's Node. One of them loads the worker script. */
  workerFlags: string[];
  /** What starts each worker, in place of Vitest's own Node. */
  workerProgram?: string;
  /** Vitest 5's `writeResult` files by their paths. They are kept off the disk. */
  written: Record<string, unknown>;
  /** Asks for a `Listing` in the file `to`. No benchmark is called, but for those in `realFiles`. */
  list?: { to: string; realFiles: string[] };
  /** Otherwise these files are run, and serve their cases. Both lists are in the order of the run. */
  serve?: { files: string[]; tasks: PlannedTask[] };
}

/** What the worker adds to each result, as `pacenote`. */
export interface Mark extends Spot {
  /** On a clock that all workers share. */
  reachedAt: number;
}

export interface ListedTask {
  name: string;
  /** Absent where no worker of ours ran it. */
  mark?: Mark;
  result?: object;
}

/** A suite or the file itself up to Vitest 4, and a test from Vitest 5 on. */
export interface ListedHolder {
  titles: string[];
  error?: string;
  groups: { name: string; tasks: ListedTask[] }[];
}

export interface ListedFile {
  id: string;
  path: string;
  /** From the root of its project. */
  name: string;
  error?: string;
  holders: ListedHolder[];
}

/** How Vitest's own process was started, by whatever script or package manager. */
export interface Launch {
  words: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

export interface Listing {
  launch: Launch;
  /** From Vitest 5 on, a benchmark is run by a test. */
  hasTests: boolean;
  files: ListedFile[];
  written: Plan['written'];
  /** Those that belong to no file, such as a worker's crash. */
  errors: string[];
}

/** The worker's answer for one run of a case. The summary is in milliseconds. */
export interface Outcome {
  error?: string;
  summary?: Summary;
  operations?: number;
  usage?: Usage;
}

/** Several projects may run one file. */
export function fileId(project: string | undefined, path: string): string {
  return JSON.stringify([project ?? '', path]);
}
