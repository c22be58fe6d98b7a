import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';

export const canPin =
  availableParallelism() > 1 &&
  existsSync('/proc/self/status') &&
  ['/usr/bin/taskset', '/bin/taskset'].some((path) => existsSync(path));
