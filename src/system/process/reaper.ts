import { shellQuote } from '../../model/shell-quote.ts';
import type { Environment } from '../../model/variables.ts';
import { STOPPED_CODES } from './background-jobs.ts';
import { findPerl } from './perl.ts';

export interface Usage {
  userSeconds: number;
  systemSeconds: number;
  peakBytes: number;
}

/** Waits for what a shell's command left running, and reports what all of it used. */
export interface Reaper {
  /** Starts the shell as the process that adopts every orphan below it. */
  launcher: string[];
  /** The shell's last command. It prints `ORPHAN_ENDED` as each orphan ends, and then the usage. */
  code: string;
}

export const ORPHAN_ENDED = '+';
const SET_CHILD_SUBREAPER = 36;

/**
 * Perl takes the shell's place, to inherit its children and their totals. As the command was forked from that small
 * shell rather than from Node, its peak memory does not start at Node's size. A daemon is a process that has left the
 * command's process group. Nothing without Linux and Perl.
 */
export function reaperFor(env: Environment, daemons: 'awaited' | 'left'): Reaper | undefined {
  const perl = findPerl(env);
  if (!perl) return undefined;
  const { prctl, getrusage } = perl.calls;
  const launcher = perl.wordsFor(`syscall(${prctl}, ${SET_CHILD_SUBREAPER}, 1, 0, 0, 0); exec @ARGV`);
  const last = perl.wordsFor(
    [
      '$| = 1',
      `while (waitpid(${daemons === 'awaited' ? -1 : 0}, 0) > 0) { $code = $? & 127 ? 128 + ($? & 127) : $? >> 8`,
      `print "${ORPHAN_ENDED}"; exit $code if $code && !grep { $code == $_ } ${STOPPED_CODES.join()} }`,
      `$_ = "\\0" x 256; syscall(${getrusage}, -1, $_) or print "[", join(" ", unpack "q5"), "]"`,
    ].join('; '),
  );
  return { launcher, code: `exec ${last.map(shellQuote).join(' ')}` };
}

export function parseUsage(text: string): Usage | undefined {
  const fields = /\[(\d+(?: \d+){4})\]/.exec(text)?.[1]?.split(' ').map(Number);
  if (!fields) return undefined;
  const [userSeconds = 0, userMicros = 0, systemSeconds = 0, systemMicros = 0, peakKibibytes = 0] = fields;
  return {
    userSeconds: (userSeconds * 1e6 + userMicros) / 1e6,
    systemSeconds: (systemSeconds * 1e6 + systemMicros) / 1e6,
    peakBytes: peakKibibytes * 1024,
  };
}
