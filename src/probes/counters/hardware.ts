import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MeasurementError } from '../../model/errors.ts';
import type { ExecOptions } from '../../system/process/scope.ts';
import { withScratchFolder } from '../../system/scratch-folder.ts';
import { type CounterEvent, countedLauncher, EVENTS_FILE } from './counted-launcher.ts';
import { type Counter, runCounted } from './counter.ts';

const RETIRED_INSTRUCTIONS: CounterEvent = { type: 0, config: 1 };
const COUNTING_UNITS = '/sys/bus/event_source/devices';
const PROBE = { command: 'i=0; while [ $i -lt 2000 ]; do i=$((i + 1)); done', least: 1e6, spread: 0.001, timeout: 60 };

/** For an event of the processor or of the kernel. */
export function eventCounter({ ownEnv }: Pick<ExecOptions, 'ownEnv'>, event: CounterEvent): Counter {
  return {
    unit: 'retired instructions',
    patience: 1,
    launcher: (folder) => countedLauncher(ownEnv, folder, event) ?? [],
    total(folder) {
      const text = readFileSync(join(folder, EVENTS_FILE), 'utf8');
      const [, tree, leader] = /^(\d+) 0\n(\d+) 0\n$/.exec(text) ?? [];
      if (tree !== undefined) return Number(tree) - Number(leader);
      throw new MeasurementError(
        "The processor's counter did not count all of the time. Stop the other programs that use it, such as perf.",
      );
    },
  };
}

/** Each kind of core has counters of its own, and a process may move from one kind to another. */
function hasSeveralKindsOfCore(): boolean {
  const units = existsSync(COUNTING_UNITS) ? readdirSync(COUNTING_UNITS) : [];
  return units.filter((unit) => existsSync(join(COUNTING_UNITS, unit, 'cpus'))).length > 1;
}

/** A virtual machine may open a counter that stays at zero, or that jumps. So one loop must give one count twice. */
export async function hardwareCounter(options: ExecOptions): Promise<Counter | undefined> {
  if (hasSeveralKindsOfCore()) return undefined;
  const counter = eventCounter(options, RETIRED_INSTRUCTIONS);
  const probe = (): Promise<number> =>
    withScratchFolder(options.ownEnv, async (folder) => {
      await runCounted({ ...options, launcher: counter.launcher(folder) }, PROBE.command, PROBE.timeout);
      return counter.total(folder);
    });
  try {
    const [first, second] = [await probe(), await probe()];
    return first > PROBE.least && Math.abs(second / first - 1) < PROBE.spread ? counter : undefined;
  } catch (error) {
    if (options.signal.aborted || !(error instanceof MeasurementError)) throw error;
    return undefined;
  }
}
