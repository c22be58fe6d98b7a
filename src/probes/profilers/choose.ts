import type { ProfilerConfig } from '../../config/config.ts';
import { MeasurementError } from '../../model/errors.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Measure } from '../../model/profile-measures.ts';
import { secondsSince } from '../../system/clock.ts';
import { hasProcessTable, type ProcessEntry, readEntry, readProcFile } from '../../system/process/process-table.ts';
import { jfrProbe } from './jvm/jfr.ts';
import { nodeProbe } from './node.ts';
import { ownFileProbe } from './own-file.ts';
import { perfProbe } from './perf.ts';
import { isPackageManager, lookingAtProcesses, ownTicks, type Runtime, runtimeOf } from './processes.ts';
import type { ProfileProbe, RunCommand, Session } from './profile-probe.ts';
import { pySpyProbe } from './py-spy.ts';

/** A short command may start and end between two looks, so it is run again. */
const FEWEST_LOOKS = 10;
const MOST_RUNS = hasProcessTable ? 20 : 1;
/** Its `prepare` may be slow. */
const MOST_SECONDS = 5;
/** On a busy machine, the looks of a whole run may find only the shell, however long it takes. */
const MOST_BLIND_RUNS = 4;
/** Every command starts through these. With less time than this, they have done nothing else. */
const STARTERS = { names: /^(bash|sh|dash|perl)$/, ticks: 10 };

/** Tells which runtime used the most CPU time. */
class Census {
  readonly #byPid = new Map<number, { runtime: Runtime; ticks: number }>();

  get isEmpty(): boolean {
    return this.#byPid.size === 0;
  }

  count(entry: ProcessEntry): void {
    const runtime = runtimeOf(entry.pid);
    const isStarter = ownTicks(entry) < STARTERS.ticks && STARTERS.names.test(readProcFile(`${entry.pid}/comm`).trim());
    if (isStarter || isPackageManager(entry.pid)) this.#byPid.delete(entry.pid);
    else if (runtime) this.#byPid.set(entry.pid, { runtime, ticks: ownTicks(entry) });
  }

  /** Among equals, an interpreter wins over the shell that started it. Node's profiler alone works without Linux. */
  busiest(): Runtime {
    if (!hasProcessTable) return 'node';
    const totals = [...groupBy([...this.#byPid.values()], ({ runtime }) => runtime)].map(([runtime, processes]) => ({
      runtime: runtime as Runtime,
      ticks: processes.reduce((sum, { ticks }) => sum + ticks, runtime === 'native' ? 0 : 0.5),
    }));
    return totals.sort((a, b) => b.ticks - a.ticks)[0]?.runtime ?? 'native';
  }
}

/** Runs the command, to see what it starts. */
export async function runtimeOfCommand(session: Omit<Session, 'interval'>, run: RunCommand): Promise<Runtime> {
  const census = new Census();
  const startedAt = performance.now();
  for (
    let runs = 0, looks = 0;
    runs < MOST_RUNS &&
    ((looks < FEWEST_LOOKS && secondsSince(startedAt) < MOST_SECONDS) || (census.isEmpty && runs < MOST_BLIND_RUNS));
    runs++
  )
    looks += await lookingAtProcesses(session, run, (entry) => census.count(entry));
  return census.busiest();
}

export function runtimeOfServer(pids: number[]): Runtime {
  const census = new Census();
  for (const entry of pids.flatMap((pid) => readEntry(pid) ?? [])) census.count(entry);
  return census.busiest();
}

function timeProbe(runtime: Runtime, wanted: Exclude<ProfilerConfig, 'none'>): ProfileProbe {
  if (typeof wanted === 'object') return ownFileProbe(wanted);
  const name =
    wanted === 'auto' ? { node: 'node', python: 'py-spy', java: 'jfr', go: 'perf', native: 'perf' }[runtime] : wanted;
  if (name === 'node') return nodeProbe;
  if (name === 'jfr') return jfrProbe;
  return name === 'py-spy' ? pySpyProbe : perfProbe(runtime === 'go');
}

const PROBES: Partial<Record<Measure, typeof timeProbe>> = {
  time: timeProbe,
};

export function probeFor(runtime: Runtime, wanted: Exclude<ProfilerConfig, 'none'>, measure: Measure): ProfileProbe {
  const probe = PROBES[measure]?.(runtime, wanted);
  if (!probe) throw new MeasurementError('No profiler measures what regressed.');
  return probe;
}
