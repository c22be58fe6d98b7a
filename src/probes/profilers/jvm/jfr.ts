import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'simple-statistics';
import { MeasurementError } from '../../../model/errors.ts';
import { merged, scaled } from '../../../model/stacks.ts';
import { TICKS_PER_SECOND } from '../../../system/process/process-table.ts';
import type { ExecOptions } from '../../../system/process/scope.ts';
import { lookingAtProcesses, runtimeOf } from '../processes.ts';
import type { Capture, ProfileProbe, Session } from '../profile-probe.ts';
import { JvmCpuWatch } from './cpu-time.ts';
import { jdkFolderOf, runJdkTool } from './jdk-tool.ts';
import { isRecorderAtWork, type JavaSample, readJavaSamples } from './samples.ts';
import { sourceFinder } from './sources.ts';

/** All that the recorder keeps by default. */
const STACK_DEPTH = '64';
/** A recording of a server costs seconds to start and to read, so one short load would be poor value. */
const ENOUGH = { cpuSeconds: 1.5, loads: 12 };
const NO_JVM = 'The profiler `jfr` found no JVM. It needs a process that runs `java`, on Linux.';

interface Jvm {
  pid: number;
  /** The folder of its `java`. */
  bin: string;
  cpu: JvmCpuWatch;
}

function jvmOf(pid: number): Jvm {
  return { pid, bin: jdkFolderOf(pid), cpu: new JvmCpuWatch(pid) };
}

function withJavaFlags(options: ExecOptions, flags: string): ExecOptions {
  const JAVA_TOOL_OPTIONS = `${flags} ${options.env.JAVA_TOOL_OPTIONS ?? ''}`.trim();
  return { ...options, env: { ...options.env, JAVA_TOOL_OPTIONS } };
}

/** Without these flags, an inlined method counts as its caller. They cannot be set once the JVM runs. */
export function withJavaLines(options: ExecOptions): ExecOptions {
  return withJavaFlags(
    options,
    '-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints',
  );
}

/** Only stacks are recorded. The JDK's own settings would also write down the environment, with its secrets. */
function writeSettings({ folder, interval }: Session): string {
  const file = join(folder, 'samples.jfc');
  const period = `<setting name="period">${Math.ceil(interval * 1000)} ms</setting>`;
  const event = `<event name="jdk.ExecutionSample"><setting name="enabled">true</setting>${period}</event>`;
  writeFileSync(file, `<configuration version="2.0">${event}</configuration>`);
  return file;
}

async function samplesIn(session: Session, jvm: Jvm, file: string, since: number): Promise<JavaSample[]> {
  const text = await runJdkTool(session.options, jvm.bin, 'jfr', ['print', '--stack-depth', STACK_DEPTH, file]);
  return readJavaSamples(text, since).filter((sample) => !isRecorderAtWork(sample));
}

/** The recorder drops samples when the machine is busy. So those that it took share out the CPU time. */
async function captureOf(session: Session, { cpu }: Jvm, samples: JavaSample[], span: Span): Promise<Capture> {
  const frameOf = await sourceFinder(session.options);
  const { user, system, collector } = cpu.between(span.from, span.to);
  const counted = merged(samples.map(({ frames }) => ({ frames: frames.map(frameOf), amount: 1 })));
  const stacks = [
    // A process with samples has run, if for less than a tick.
    ...scaled(counted, (user || 0.5 / TICKS_PER_SECOND) / samples.length),
    { frames: [{ name: '(kernel)', file: '' }], amount: system },
    { frames: [{ name: '(garbage collector)', file: '' }], amount: collector },
  ];
  return { stacks: stacks.filter(({ amount }) => amount > 0), wallSeconds: (span.to - span.from) / 1000 };
}

/** In milliseconds since 1970. */
interface Span {
  from: number;
  to: number;
}

/** The recorder takes a second of CPU time to start, which lies before the program's first sample. */
function spanOf(samples: JavaSample[]): Span {
  const times = samples.map(({ at }) => at).sort((a, b) => a - b);
  return { from: times[0] ?? 0, to: times.at(-1) ?? 0 };
}

/** The JVM's Flight Recorder. A server should have been launched with `withJavaLines`. */
export const jfrProbe: ProfileProbe = {
  name: 'jfr',
  async watchCommand(session, run) {
    const { folder } = session;
    // The recorder would announce itself in the command's output.
    const flags = `-Xlog:jfr*=error "-XX:StartFlightRecording=settings=${writeSettings(session)},filename=${folder}"`;
    const options = withJavaLines(withJavaFlags(session.options, flags));
    const [jvms, since] = [new Map<number, Jvm>(), Date.now()];
    await lookingAtProcesses({ ...session, options }, run, ({ pid }) => {
      if (!jvms.has(pid) && runtimeOf(pid) === 'java') jvms.set(pid, jvmOf(pid));
      jvms.get(pid)?.cpu.look();
    });
    if (jvms.size === 0) throw new MeasurementError(NO_JVM);
    const captures: Capture[] = [];
    for (const jvm of jvms.values()) {
      const file = readdirSync(folder).find((name) => name.startsWith(`hotspot-pid-${jvm.pid}-`));
      const samples = file ? await samplesIn(session, jvm, join(folder, file), since) : [];
      if (samples.length > 0) captures.push(await captureOf(session, jvm, samples, spanOf(samples)));
    }
    return captures;
  },
  async watchServer(session, pids, load) {
    const jvms = pids.filter((pid) => runtimeOf(pid) === 'java').map(jvmOf);
    if (jvms.length === 0) throw new MeasurementError(NO_JVM);
    const [settings, since] = [writeSettings(session), Date.now()];
    const fileOf = ({ pid }: Jvm): string => join(session.folder, `${pid}.jfr`);
    const tell = (jvm: Jvm, command: string): Promise<string> =>
      runJdkTool(session.options, jvm.bin, 'jcmd', [String(jvm.pid), command, 'name=pacenote']);
    await Promise.all(jvms.map((jvm) => tell(jvm, `JFR.start settings="${settings}"`)));
    for (const { cpu } of jvms) cpu.look();
    const from = Date.now();
    const usedSeconds = (): number => sum(jvms.map(({ cpu }) => cpu.between(from, Date.now()).user));
    for (let loads = 0; loads < ENOUGH.loads && usedSeconds() < ENOUGH.cpuSeconds; loads++) {
      await load();
      for (const { cpu } of jvms) cpu.look();
    }
    const to = Date.now();
    return Promise.all(
      jvms.map(async (jvm) => {
        const said = await tell(jvm, `JFR.stop filename="${fileOf(jvm)}"`);
        if (!existsSync(fileOf(jvm))) throw new MeasurementError(`The JVM wrote no recording: ${said.trim()}`);
        const samples = (await samplesIn(session, jvm, fileOf(jvm), since)).filter(({ at }) => at >= from && at <= to);
        return captureOf(session, jvm, samples, { from, to });
      }),
    );
  },
};
