// Tells a program that waits from one that is only kept from its core, which its wall and CPU times alone cannot.
import { readFileSync, rmSync } from 'node:fs';
import type { Environment } from '../../model/variables.ts';
import { findPerl, type SystemCalls } from './perl.ts';

/** In seconds, from a program's start to its end. Loading it may block for a moment, though its work never waits. */
export interface ThreadUsage {
  wall: number;
  /** The main thread's CPU time. */
  running: number;
  /** In which the main thread waited for a core. */
  queued: number;
  /** In which it waited for anything else. */
  blocked: number;
  /** The CPU time of the other threads, and of the children that the program waited for. */
  elsewhere: number;
}

const CLOCK_MONOTONIC = 1;
const P_PID = 1;
/** WEXITED and WNOWAIT, which leave a zombie. Its schedstat can still be read. */
const ENDED_AND_KEPT = 0x1000004;
const RUSAGE_CHILDREN = -1;

/** `stamp` gives a clock that stands still while the launcher itself waits for a core, and then that wait. */
const watcher = ({ clock_gettime, waitid, getrusage }: SystemCalls): string => `
sub schedstat { open my $in, "<", "/proc/$_[0]/schedstat" or return (0, 0); (split " ", <$in>)[0, 1] }
sub stamp {
  while (1) {
    my ($time, $queued) = ("\\0" x 16, (schedstat $$)[1]);
    syscall(${clock_gettime}, ${CLOCK_MONOTONIC}, $time);
    my ($seconds, $nanos) = unpack "q2", $time;
    return ($seconds * 1e9 + $nanos - $queued, $queued) if $queued == (schedstat $$)[1];
  }
}
$file = shift;
pipe $from, $to;
defined($pid = fork) or die "Cannot start $ARGV[0]: $!\\n";
if (!$pid) {
  syswrite $to, pack "d2", stamp;
  exec { $ARGV[0] } @ARGV;
  $code = $! == 2 ? 127 : 126;
  print STDERR "$ARGV[0]: $!\\n";
  exit $code;
}
close $to;
($info, $rusage, $late) = ("\\0" x 128, "\\0" x 256, (schedstat $$)[1]);
1 while syscall(${waitid}, ${P_PID}, $pid, $info, ${ENDED_AND_KEPT}, 0) && $! == 4;
$end = (stamp)[0] + $late;
($running, $queued) = schedstat $pid;
waitpid $pid, 0;
$status = $?;
sysread $from, $start, 16;
($start, $early) = unpack "d2", $start;
syscall(${getrusage}, ${RUSAGE_CHILDREN}, $rusage);
@cpu = unpack "q4", $rusage;
$all = ($cpu[0] + $cpu[2]) * 1e9 + ($cpu[1] + $cpu[3]) * 1e3;
open $out, ">", $file and printf $out "%.0f %.0f %.0f %.0f", $end - $start - $early, $running, $queued - $early, $all;
close $out;
kill $status & 127, $$ if $status & 127;
exit($status & 127 ? 128 + ($status & 127) : $status >> 8);
`;

/**
 * The words to put before a program's own. They end as it ends, and leave its usage in `file`. There are none without
 * Linux and Perl.
 */
export function usageLauncher(env: Environment, file: string): string[] {
  const perl = findPerl(env);
  return perl ? [...perl.wordsFor(watcher(perl.calls)), file] : [];
}

/** Reads and removes the launcher's file. Nothing where the system did not tell. */
export function takeThreadUsage(file: string): ThreadUsage | undefined {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
  rmSync(file);
  const [wall = 0, running = 0, queued = 0, all = 0] = text.split(' ').map((nanos) => Number(nanos) / 1e9);
  // A kernel that keeps no such figures gives zeros.
  if (!(wall > 0 && running > 0)) return undefined;
  return {
    wall,
    running,
    queued,
    blocked: Math.max(0, wall - running - queued),
    elsewhere: Math.max(0, all - running),
  };
}
