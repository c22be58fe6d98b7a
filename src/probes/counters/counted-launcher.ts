// The small program that starts whatever is counted, and opens the processor's counters.
import { join } from 'node:path';
import type { Environment } from '../../model/variables.ts';
import { findPerl } from '../../system/process/perl.ts';

/** Holds the pid of the first process, which is only the shell. */
export const LEADER_FILE = 'leader';
/** Holds a line for the whole tree and one for the first process: the count, and the time for which it is lacking. */
export const EVENTS_FILE = 'events';

/** An event of perf_event_open(2). */
export interface CounterEvent {
  type: number;
  config: number;
}

/** Of `perf_event_attr`, with `read_format` 3 for the times enabled and running. */
const ATTRIBUTES = { size: 64, inherit: 2, userOnly: 32 | 64 };
const [ADDR_NO_RANDOMIZE, SET_CHILD_SUBREAPER] = [0x40000, 36];

/**
 * It switches address randomisation off where it may, and waits for every descendant. Its files go to `folder`. Nothing
 * without Linux and Perl.
 */
export function countedLauncher(env: Environment, folder: string, event?: CounterEvent): string[] | undefined {
  const perl = findPerl(env);
  if (!perl) return undefined;
  const { personality, prctl, perf_event_open } = perl.calls;
  const { size, inherit, userOnly } = ATTRIBUTES;
  const flags = event ? [userOnly | inherit, userOnly] : [];
  const program = String.raw`
    ($leader, $events) = splice @ARGV, 0, 2;
    syscall(${personality}, ${ADDR_NO_RANDOMIZE});
    syscall(${prctl}, ${SET_CHILD_SUBREAPER}, 1, 0, 0, 0);
    pipe HELD, GO;
    unless ($pid = fork // die "Cannot fork: $!\n") { close GO; <HELD>; exec { $ARGV[0] } @ARGV; exit 127 }
    $SIG{TERM} = sub { kill TERM, $pid };
    @counters = map {
      $attributes = pack "LLQ5 x16", ${event?.type ?? 0}, ${size}, ${event?.config ?? 0}, 0, 0, 3, $_;
      open my $counter, "<&=", syscall(${perf_event_open}, $attributes, $pid, -1, -1, 0);
      $counter
    } (${flags.join()});
    open OUT, ">", $leader; print OUT $pid; close OUT; close GO;
    while (($ended = wait) > 0) { $code = $? & 127 ? 128 + ($? & 127) : $? >> 8 and last if $ended == $pid }
    open OUT, ">", $events;
    for (@counters) { sysread $_, $data, 24 or next; @read = unpack "Q3", $data; print OUT $read[0], " ", $read[1] - $read[2], "\n" }
    exit $code`;
  return [...perl.wordsFor(program), join(folder, LEADER_FILE), join(folder, EVENTS_FILE)];
}
