import type { Target } from '../../subject/target.ts';
import { readEntry, readProcFile } from '../../system/process/process-table.ts';

const DEVICES = 'CUDA_VISIBLE_DEVICES';

function descendsFromThisRun(pid: number): boolean {
  const parent = readEntry(pid)?.parent;
  return parent !== undefined && (parent === process.pid || descendsFromThisRun(parent));
}

/** Says whose a process on a card is, during one block. It remembers, since a process may end before the block does. */
export class Owners {
  readonly #targets: Target[];
  readonly #known = new Map<number, Target | 'this run' | 'unknown'>();

  constructor(targets: Target[]) {
    this.#targets = targets;
  }

  /** The target whose server it belongs to. Else it may be another process of this run, such as a service. */
  of(pid: number): Target | 'this run' | 'unknown' {
    const owner =
      this.#known.get(pid) ??
      this.#targets.find(({ launchProcesses }) => launchProcesses?.().includes(pid)) ??
      (descendsFromThisRun(pid) ? 'this run' : 'unknown');
    this.#known.set(pid, owner);
    return owner;
  }
}

/** In a container the driver may list a process under another id, or not at all. What it has loaded still shows. */
export function hasLoadedCuda({ launchProcesses }: Target): boolean {
  return (launchProcesses?.() ?? []).some((pid) => readProcFile(`${pid}/maps`).includes('/libcuda.so'));
}

/** `server.run` may set the variable itself, so the running server is asked first. */
export function devicesOf({ serverProcesses, env }: Target): string | undefined {
  const [pid] = serverProcesses?.() ?? [];
  const variables = pid === undefined ? [] : readProcFile(`${pid}/environ`).split('\0');
  return variables.find((each) => each.startsWith(`${DEVICES}=`))?.slice(DEVICES.length + 1) ?? env[DEVICES];
}
