// A shell forgets how its background jobs ended, and `wait` alone always succeeds. This shell code remembers.
import { constants } from 'node:os';

/** A helper that the script stopped itself has not failed. */
export const STOPPED_CODES: number[] = (['SIGHUP', 'SIGINT', 'SIGKILL', 'SIGPIPE', 'SIGTERM'] as const).map(
  (name) => 128 + constants.signals[name],
);

/** A subshell inherits the list, but can wait only for its own jobs. */
const DEPTH = '${BASH_SUBSHELL-}:';

export const AFTER_JOB: string = ` pacenote_jobs="$pacenote_jobs ${DEPTH}$!"; `;

/** Returns the last failure among the jobs that `$1` does not skip, unless the script has said `set +e`. */
const CHECK_JOBS = [
  "pacenote_check() { local IFS=' ' job code=0 jobs=$pacenote_jobs; pacenote_jobs=",
  `for job in $jobs; do case $job in ${DEPTH}*) job=\${job#*:} ;; *) continue ;; esac`,
  `$1 $job 2>/dev/null || command wait $job || case $?$- in ${STOPPED_CODES.join('* | ')}*) ;; *e*) code=$? ;; esac`,
  'done; return $code; }',
].join('; ');

/** A script that names the job to wait for looks after its jobs itself. */
export const CHECKING_WAIT: string = `pacenote_jobs=; ${CHECK_JOBS}; wait() { if [ $# = 0 ]; then pacenote_check false || return; fi; pacenote_jobs=; command wait "$@"; }; `;

/** For the end of a script, which leaves the jobs that still run to whoever started it. */
export const CHECK_ENDED_JOBS = "pacenote_check 'kill -0'";
