import { join } from 'node:path';
import { MeasurementError } from '../../model/errors.ts';
import { shellQuote } from '../../model/shell-quote.ts';
import type { Environment } from '../../model/variables.ts';
import { runProgram } from '../../system/process/program.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { supervise } from '../../system/process/script.ts';
import { DebugInfo } from './debug-info.ts';
import { PERF_SCRIPT_FIELDS, readPerfScript } from './perf-script.ts';
import { type Capture, type ProfileProbe, ProfilerUnavailable, type Session } from './profile-probe.ts';

const MOST_SCRIPT_BYTES = 400e6;
const MISSING =
  'There is no profile, because `perf` is not installed. On Ubuntu: `sudo apt-get install linux-tools-generic linux-tools-$(uname -r)`. On Debian the package is `linux-perf`.';
const FORBIDDEN =
  'There is no profile, because this machine forbids `perf`. Run `sudo sysctl kernel.perf_event_paranoid=1` in an earlier step. A container also needs `--cap-add PERFMON`.';

function dataFile({ folder }: Session): string {
  return join(folder, 'perf.data');
}

/** Go keeps frame pointers. C, C++ and Rust mostly do not, and without them callers would be skipped. */
function recordWords(session: Session, isGo: boolean): string[] {
  return [
    ...['perf', 'record', '--output', dataFile(session), '--no-buildid', '--no-buildid-cache', '--no-bpf-event'],
    // Virtual machines often have no hardware counters.
    ...['--event', 'cpu-clock', '--count', String(Math.round(session.interval * 1e9))],
    ...['--call-graph', isGo ? 'fp' : 'dwarf'],
  ];
}

async function requirePerf(session: Session, isGo: boolean): Promise<void> {
  const [perf = '', ...words] = recordWords(session, isGo);
  const { failed, code, stderr } = await runProgram(perf, [...words, '--', 'true'], session.options, {});
  if (!failed) return;
  // Ubuntu's `perf` is a script that looks for the kernel's own version.
  if (code === 'ENOENT' || /perf not found for kernel/.test(stderr)) throw new ProfilerUnavailable(MISSING);
  if (/perf_event_paranoid|permission|not permitted/i.test(stderr)) throw new ProfilerUnavailable(FORBIDDEN);
  throw new ProfilerUnavailable(`There is no profile, because \`perf record\` fails here: ${stderr.trim()}`);
}

/** `go test` and `go run` strip their program and remove it as it ends, which would leave perf no names. */
async function keepingGoPrograms({ options, folder }: Session): Promise<Environment> {
  const { failed, stdout } = await runProgram('go', ['env', 'GOFLAGS'], options, {});
  return { GOTMPDIR: folder, GOFLAGS: `'-ldflags=-s=false -w=false' -work ${failed ? '' : stdout}`.trim() };
}

async function readRecording(session: Session, debugInfo: DebugInfo): Promise<Capture[]> {
  const words = ['script', '--input', dataFile(session), '--no-inline', '--fields'];
  // Without this, perf may wait for a server of debug information.
  const options = { ...session.options, env: { ...session.options.env, DEBUGINFOD_URLS: '' } };
  const print = (fields: string): Promise<{ failed: boolean; stdout: string; stderr: string }> =>
    runProgram('perf', [...words, fields], options, { maxBuffer: MOST_SCRIPT_BYTES });
  const current = await print(PERF_SCRIPT_FIELDS.current);
  const isOld = current.failed && current.stderr.includes('Invalid field requested');
  const { failed, stdout, stderr } = isOld ? await print(PERF_SCRIPT_FIELDS.old) : current;
  if (failed) throw new MeasurementError(`\`perf script\` failed: ${stderr.trim()}`);
  return readPerfScript(stdout, session.interval, (places) => debugInfo.framesAt(options, places));
}

/** perf starts its own command once it is sampling, and ends with it. So that command marks both moments. */
async function whileAttached(session: Session, words: string[], load: () => Promise<void>): Promise<void> {
  const scope = new ProcessScope(session.options);
  try {
    const script = `exec ${words.map(shellQuote).join(' ')} -- /bin/sh -c 'printf . >&3; read -r _; exit 0'`;
    const child = scope.spawn(script, { controlled: true });
    const ended = supervise(scope, child, { subject: '`perf record`' });
    const started = new Promise((resolve) =>
      (child.stdio as unknown as NodeJS.EventEmitter[])[3]?.once('data', resolve),
    );
    await Promise.race([started, ended]);
    await load();
    child.stdin?.end();
    await ended;
  } finally {
    await scope.close();
  }
}

/** Linux's `perf`, for programs that are compiled to machine code. */
export function perfProbe(isGo: boolean): ProfileProbe {
  const debugInfo = new DebugInfo();
  let checked: Promise<void> | undefined;
  const check = (session: Session): Promise<void> => {
    checked ??= requirePerf(session, isGo);
    return checked;
  };
  return {
    name: 'perf',
    async watchCommand(session, run) {
      await check(session);
      const env = { ...session.options.env, ...(isGo && (await keepingGoPrograms(session))) };
      await run({ ...session.options, env, launcher: [...recordWords(session, isGo), '--'] });
      return readRecording(session, debugInfo);
    },
    async watchServer(session, pids, load) {
      await check(session);
      await whileAttached(session, [...recordWords(session, isGo), '--pid', pids.join(',')], load);
      return readRecording(session, debugInfo);
    },
  };
}
