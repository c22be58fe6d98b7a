import type { Policy } from '../model/run.ts';
import type { Recording } from '../recording/recording.ts';
import type { Target } from '../subject/target.ts';

/** Adds what a probe saw to the recordings that were made while it watched, in which `requests` were finished. */
export type EndWatch = (recordings: Recording[], requests: number) => Promise<void>;

/** Watches a target's processes during a block, from the end of the warm-up. `hasServices` says whether any side runs more than its server. */
export type Probe = (target: Target, policy: Policy, hasServices?: boolean) => Promise<EndWatch>;
