import type { Profile } from '../../../model/profile.ts';
import type { Timed } from '../../../verdict/profile/compare-profiles.ts';
import type { Lineup } from '../../trial.ts';
import type { ProfileTask } from './repeats.ts';

export interface Task extends ProfileTask, Omit<Timed, 'measure'> {
  per: Profile['per'];
  /** With the base, where that passed. */
  lineup: Lineup;
  /** The largest relative change among the regressions that its measure explains. 0 when none did. */
  regression: number;
  /** Whether `slowdown` is that of a request's latency, which includes the wait for the other requests. */
  isLatency: boolean;
  /** Why it cannot be profiled. */
  obstacle?: string;
}
