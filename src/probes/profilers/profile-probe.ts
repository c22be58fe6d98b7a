import { MeasurementError } from '../../model/errors.ts';
import type { ProfilerName } from '../../model/profile.ts';
import type { Stack } from '../../model/stacks.ts';
import type { ExecOptions } from '../../system/process/scope.ts';

/** One profiled stretch of one side. */
export interface Session {
  options: ExecOptions;
  /** A new folder, which is removed afterwards. */
  folder: string;
  /** Seconds between two samples. */
  interval: number;
}

/** The profile of one process. Its files are as the profiler names them. */
export interface Capture {
  stacks: Stack[];
  /** How long the process was watched. */
  wallSeconds?: number;
  /** For how much of that its benchmark tool was timing it, where the profiler can tell. */
  timedSeconds?: number;
  /** Its times hold only in proportion to each other, as counts of samples do. */
  isRelative?: boolean;
}

/** Runs the benchmark's command, or another in its place, with these options. */
export type RunCommand = (options: ExecOptions, command?: string) => Promise<void>;

/** A probe that samples call stacks. */
export interface ProfileProbe {
  name: ProfilerName;
  /** Profiles all that `run` starts. */
  watchCommand(session: Session, run: RunCommand): Promise<Capture[]>;
  /** Profiles running processes while `load` runs, which it may call more than once. */
  watchServer(session: Session, pids: number[], load: () => Promise<void>): Promise<Capture[]>;
}

/** The profiler is missing or forbidden, whichever benchmark needs it. The message gives the remedy. */
export class ProfilerUnavailable extends MeasurementError {}
