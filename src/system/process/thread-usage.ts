// Tells a program that waits from one that is only kept from its core, which its wall and CPU times alone cannot.
import { readFileSync, rmSync } from 'node:fs';
import type { Environment } from '../../model/variables.ts';
import { findPerl, type SystemCalls } from './perl.ts';
import { TICKS_PER_SECOND } from './process-table.ts';

/** In seconds. */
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

export const HELD = 'held';

const CLOCK_MONOTONIC = 1;
const CLOCK_THREAD_CPUTIME = 3;
const P_PID = 1;
/** WEXITED and WNOWAIT, which leave a zombie. Its schedstat can still be read. */
const ENDED_AND_KEPT = 0x1000004;
const RUSAGE_CHILDREN = -1;
const AT_FDCWD = -100;
const OWN_FIFO = 0o10600;
const FCNTL = { setFlags: 4, nonBlocking: 0o4000 };

/**
 * A reading is the time, and a thread's CPU time and wait for a core, in nanoseconds. `await_end` gives the
 * program's last one, without the time that the launcher took to wake up, and then the CPU time of all that it ran.
 */
const subroutines = ({ clock_gettime, waitid, getrusage }: SystemCalls): string => `
sub proc { open my $in, "<", "/proc/$_[0]" or return ""; scalar <$in> }
sub schedstat { map { 0 + $_ } (split " ", proc("$_[0]/schedstat") . " 0 0")[0, 1] }
sub clock { my $time = "\\0" x 16; syscall(${clock_gettime}, 0 + $_[0], $time); my @parts = unpack "q2", $time; $parts[0] * 1e9 + $parts[1] }
sub own_reading {
  while (1) {
    my ($queued, @clocks) = ((schedstat $$)[1], clock(${CLOCK_MONOTONIC}), clock(${CLOCK_THREAD_CPUTIME}));
    return (@clocks, $queued) if $queued == (schedstat $$)[1];
  }
}
sub fork_or_die { fork // die "Cannot start $ARGV[0]: $!\\n" }
sub await_end {
  my ($info, $rusage, @before) = ("\\0" x 128, "\\0" x 256, own_reading);
  1 while syscall(${waitid}, ${P_PID}, $pid, $info, ${ENDED_AND_KEPT}, 0) && $! == 4;
  my @after = own_reading;
  my @last = ($after[0] - ($after[1] - $before[1]) - ($after[2] - $before[2]), schedstat $pid);
  waitpid $pid, 0;
  $status = $?;
  syscall(${getrusage}, ${RUSAGE_CHILDREN}, $rusage);
  my @cpu = unpack "q4", $rusage;
  (@last, ($cpu[0] + $cpu[2]) * 1e9 + ($cpu[1] + $cpu[3]) * 1e3);
}
sub finish {
  open my $out, ">", $file;
  printf $out "%.0f %.0f %.0f %.0f", map { $end[$_] - $start[$_] } 0 .. 3;
  close $out;
  exit($status & 127 ? 128 + ($status & 127) : $status >> 8);
}
`;

/**
 * The FIFO is full, so a write to it blocks. Opening it to read blocks until it has a writer: the program, or a signal's
 * handler once the program has ended without one. A second process copies it, since the launcher must sleep meanwhile.
 * A zero byte ends that copy, as a process that the program left may keep the FIFO open.
 */
const fromTheHold = ({ mknodat }: SystemCalls): string => `
($file, $fifo, $copy) = splice @ARGV, 0, 3;
syscall(${mknodat}, ${AT_FDCWD}, $fifo, ${OWN_FIFO}, 0) and die "Cannot make the FIFO $fifo: $!\\n";
open $control, ">&=", 3;
open $release, "<&=", 5;
open $filler, "+<", $fifo;
open $reader, "<", $fifo;
fcntl $filler, ${FCNTL.setFlags}, ${FCNTL.nonBlocking};
$filled += $written while $written = syswrite $filler, " " x 65536;
close $filler;
$SIG{CHLD} = sub { open $writer, ">", $fifo };
$pid = fork_or_die;
if (!$pid) { exec { $ARGV[0] } @ARGV; die "Cannot start $ARGV[0]: $!\\n" }
1 until open($arrival, "<", $fifo) || $! != 4;
$SIG{CHLD} = "DEFAULT";
open $writer, ">", $fifo;
select undef, undef, undef, 0.0005 while ($stat = proc "$pid/stat") =~ /\\) [RDt] [^)]*$/;
syswrite $control, "${HELD}\\n";
sysread $release, $word, 1;
@ticks = (split " ", $stat =~ s/.*\\)//sr)[13, 14];
@start = (0, schedstat($pid), clock(2 - 8 * ($pid + 1)) + ($ticks[0] + $ticks[1]) * ${1e9 / TICKS_PER_SECOND});
$start[0] = clock(${CLOCK_MONOTONIC});
sysread $reader, $bytes, $filled;
$copier = fork_or_die;
if (!$copier) {
  close $writer;
  open $out, ">", $copy;
  while (!$last && sysread $reader, $bytes, 65536) { $last = $bytes =~ s/\\0\\z//; print $out $bytes }
  exit;
}
@end = await_end;
syswrite $writer, "\\0";
close $writer;
unlink $fifo;
waitpid $copier, 0;
finish;
`;

/**
 * The words of a launcher, to be followed by `USAGE OUTPUT COPY PROGRAM…`. It holds the program when that first writes
 * to the new path OUTPUT, says `HELD` on descriptor 3, and waits for a byte on descriptor 5. What is written to OUTPUT
 * ends up in the file COPY. The figures in USAGE count from the release, since a start-up may block though the work
 * never waits. It exits as a shell would for the program. Nothing without Linux and Perl.
 */
export function holdingLauncher(env: Environment): string[] | undefined {
  const perl = findPerl(env);
  return perl?.wordsFor(subroutines(perl.calls) + fromTheHold(perl.calls));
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
