// A small tracer in Perl, so that a runner needs no strace. The numbers are those of ptrace(2) and seccomp(2).
import type { Environment } from '../../model/variables.ts';
import { findPerl, type SystemCalls } from './perl.ts';

/** The first character of each record in the log. A record ends with a zero byte. */
export const RECORD = {
  ran: 'x',
  read: 'r',
  lookedAt: 's',
  argument: 'a',
  command: 'c',
  variable: 'v',
  script: 'i',
} as const;

/** It bounds the tracer's memory when a benchmark walks a whole disk. */
export const MOST_RECORDS = 200_000;
/** The first argument of these that is no flag is code, whatever its name. */
const INTERPRETERS = 'node|deno|bun|python[\\d.]*|ruby|perl|php|lua[\\d.]*|Rscript|(ba|da|k|z)?sh';

const PTRACE = { cont: 7, seize: 0x4206, listen: 0x4208, getSyscallInfo: 0x420e };
const EVENT = { exec: 4, seccomp: 7, stop: 128 };
/** Follow forks, threads and programs, stop where the filter says, and kill them all if the tracer dies. */
const OPTIONS = 0x2 | 0x4 | 0x8 | 0x10 | 0x80 | 0x100000;
const PRCTL = { setSeccomp: 22, noNewPrivileges: 38, setTracer: 0x59616d61 };
const ALL_CHILDREN = 0x40000000;
const AT_FDCWD = -100;
/** O_WRONLY, O_CREAT, O_TRUNC and O_PATH. */
const NOT_READING = 0o10001101;

/** The bits of the number that the filter hands to the tracer with each call. */
const CALL = { hasFolder: 1, runs: 2, opens: 4, hasFlags: 8 };

function traitsOf(call: string): number {
  return (
    (/at2?$|^statx$/.test(call) && !/^l?stat$/.test(call) ? CALL.hasFolder : 0) |
    (call.startsWith('exec') ? CALL.runs : 0) |
    (call.startsWith('open') ? CALL.opens : 0) |
    (/^open(at)?$/.test(call) ? CALL.hasFlags : 0)
  );
}

/** A program in classic BPF. It stops a process only at the calls that take a path, so all else runs at full speed. */
function filterFor({ ofFiles }: SystemCalls): number[][] {
  const [load, jumpIfEqual, give, trace, allow] = [0x20, 0x15, 0x06, 0x7ff00000, 0x7fff0000];
  const tests = Object.entries(ofFiles).flatMap(([call, number]) => [
    [jumpIfEqual, 0, 1, number],
    [give, 0, 0, trace | traitsOf(call)],
  ]);
  return [[load, 0, 0, 0], ...tests, [give, 0, 0, allow]];
}

/** Attaches to a process when told to, says so, and logs until the last process below it has ended. */
const tracer = ({ ptrace }: SystemCalls, mostRecords: number): string => String.raw`
  ($log, $traced) = @ARGV;
  <STDIN>;
  open LOG, ">>", $log or exit;
  syscall(${ptrace}, ${PTRACE.seize}, $traced + 0, 0, ${OPTIONS}) and exit;
  print "."; close STDOUT;
  sub note { syswrite LOG, "$_[0]$_[1]\0" if keys %seen < ${mostRecords} && !$seen{"$_[0]$_[1]"}++ }
  sub words { local $/; open my $file, "<", "/proc/$pid/$_[0]"; split /\0/, <$file> }
  sub absolute { $_[0] =~ m{^/} ? $_[0] : readlink("/proc/$pid/$_[1]") . "/$_[0]" }
  while (($pid = waitpid(-1, ${ALL_CHILDREN})) > 0) {
    $status = ${'$'}{^CHILD_ERROR_NATIVE};
    next if ($status & 255) != 127;
    ($signal, $event) = ($status >> 8 & 255, $status >> 16);
    if ($event == ${EVENT.seccomp}) {
      $info = "\0" x 88;
      syscall(${ptrace}, ${PTRACE.getSyscallInfo}, $pid, 88, $info);
      ($call, @args) = unpack '@80 L @32 q6', $info;
      $folder = $call & ${CALL.hasFolder} ? unpack("l", pack "q", shift @args) : ${AT_FDCWD};
      open $memory, "<", "/proc/$pid/mem" and sysseek $memory, $args[0], 0 and sysread $memory, $bytes, 4096
        and length($path = unpack "Z*", $bytes) or $path = "";
      $isRead = $call & ${CALL.opens} && !($call & ${CALL.hasFlags} && $args[1] & ${NOT_READING});
      $kind = $call & ${CALL.runs} ? "${RECORD.ran}" : $isRead ? "${RECORD.read}" : "${RECORD.lookedAt}";
      note($kind, absolute($path, $folder == ${AT_FDCWD} ? "cwd" : "fd/$folder")) if length $path;
    } elsif ($event == ${EVENT.exec}) {
      ($program, @words) = words("cmdline");
      note("${RECORD.argument}", $_) for @words;
      note("${RECORD.command}", "$program @words");
      note("${RECORD.variable}", $_) for words("environ");
      ($script) = grep !/^-/, @words;
      note("${RECORD.script}", absolute($script, "cwd")) if $program =~ m{(^|/)(${INTERPRETERS})$};
    }
    $isPaused = $event == ${EVENT.stop} && $signal != 5;
    syscall(${ptrace}, $isPaused ? ${PTRACE.listen} : ${PTRACE.cont}, $pid, 0, $event ? 0 : $signal);
  }`;

/**
 * Starts the tracer as a stranger, with none of the marks of a scope, and then becomes the command. So the command's
 * pid, signals and exit are its own. Where tracing is forbidden, the command runs unwatched.
 */
const launcher = (calls: SystemCalls): string => `
  ($tracer, $log, $traced) = (shift, shift, $$);
  pipe ASKED, ASK; pipe HEAR, TELL;
  unless ($child = fork) {
    exit if fork;
    syscall(${calls.setsid});
    open STDIN, "<&ASKED"; open STDOUT, ">&TELL"; open STDERR, ">", "/dev/null";
    for (3 .. 9) { open my $inherited, "<&=", $_; close $inherited }
    syswrite STDOUT, "$$\\n";
    %ENV = ();
    exec $^X, "-e", $tracer, $log, $traced;
  }
  close ASKED; close TELL; waitpid $child, 0;
  syscall(${calls.prctl}, ${PRCTL.setTracer}, <HEAR> + 0, 0, 0, 0);
  syswrite ASK, "\\n"; close ASK;
  if (getc HEAR) {
    $filter = pack "(SCCL)*", ${filterFor(calls).flat().join()};
    $program = pack "S x6 P", length($filter) / 8, $filter;
    sub install { syscall(${calls.prctl}, ${PRCTL.setSeccomp}, 2, $program, 0, 0) == 0 }
    install() or syscall(${calls.prctl}, ${PRCTL.noNewPrivileges}, 1, 0, 0, 0), install();
  }
  exec @ARGV`;

/** The words that start a command with each of its processes traced into `log`. Nothing without Linux and Perl. */
export function tracingLauncher(
  log: string,
  env: Environment,
  mostRecords: number = MOST_RECORDS,
): string[] | undefined {
  const perl = findPerl(env);
  return perl && [...perl.wordsFor(launcher(perl.calls)), tracer(perl.calls, mostRecords), log];
}
