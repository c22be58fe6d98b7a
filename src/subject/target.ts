import type { ServerConfig } from '../config/config.ts';
import type { MetricDefinitions } from '../model/metrics.ts';
import type { ExecOptions } from '../system/process/scope.ts';
import type { SharedCore } from '../system/process/timed-command.ts';
import type { Builds } from './builds.ts';
import type { LeftoverWork } from './server/leftover-work.ts';

/** How long one launch took to be ready. A workload adds what it then has to wait for a model to load. */
export interface StartUp {
  seconds: number;
}

/** Where a benchmark runs: a checkout, and the launch of the server that it talks to. */
export interface Target extends ExecOptions {
  server?: ServerConfig;
  /** With no trailing slash. */
  serverUrl?: string;
  /** For a command that is to run beside others on one core. It is asked anew for each iteration. */
  sharedCore?: () => SharedCore;
  serverProcesses?: () => number[];
  /** Knows all the processes of the launch, also those of its services. */
  leftoverWork?: LeftoverWork;
  /** All that its launch started: the server with its wrappers and siblings, and the services. */
  launchProcesses?: () => number[];
  startUp?: StartUp;
  /** The only results that are wanted, for a suite that can leave out its others. */
  cases?: string[];
  /** How long to time each of them, in place of the harness's usual time. */
  secondsPerCase?: number;
  /** Present when `launcher` counts instructions: the flags for a Node that runs a suite's cases. */
  countedNode?: string[];
  builds: Builds;
  /** When the checkout's `setup` began, by the `fileClock`. */
  setUpAt: number;
  /** The benchmark's own. */
  serverSeries?: MetricDefinitions;
}
