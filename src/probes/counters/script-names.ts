// Node, and Python from 3.12 on, can list which function of a script lies at which address, in a file meant for perf.
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Frame } from '../../model/stacks.ts';

/** V8 also writes a log then. `+` sends that to a temporary file with no name. */
export const NAMING_NODE = [
  ...['--perf-basic-prof', '--interpreted-frames-native-stack'],
  ...['--no-logfile-per-isolate', '--logfile=+'],
];
export const NAMING_PYTHON = { PYTHONPERFSUPPORT: '1' };

const OF_NODE = /^(?:JS|LazyCompile|Function|Eval|Script):[~^+*]?'?(.*?) ((?:\/|file:|node:).*):(\d+):\d+$/;
const OF_PYTHON = /^py::(.+?):(.+)$/;

function frameOf(label: string): Frame | undefined {
  const [, name, file, line] = OF_NODE.exec(label) ?? OF_PYTHON.exec(label) ?? [];
  if (file === undefined) return undefined;
  const path = file.startsWith('file:') ? fileURLToPath(file) : file;
  return {
    name: name || '(anonymous)',
    file: path,
    line: line === undefined ? lineOfDefinition(path, name) : Number(line),
  };
}

/** Python's list has no lines. */
function lineOfDefinition(path: string, qualified = ''): number | undefined {
  if (!existsSync(path)) return undefined;
  const name = qualified.split('.').at(-1);
  const lines = readFileSync(path, 'utf8').split('\n');
  return (
    Math.max(
      0,
      lines.findIndex((line) => line.includes(`def ${name}(`)),
    ) + 1
  );
}

/** The runtimes take no other folder. */
function pathOf(pid: string): string {
  return `/tmp/perf-${pid}.map`;
}

/** Reads the lists of the processes that were started after it was made, and removes them when it is closed. */
export class ScriptNames {
  readonly #since = Date.now();
  readonly #pids = new Set<string>();

  /** Gives the function at an address of this process. Of several that have had it, the latest. */
  of(pid: string): (address: number) => Frame | undefined {
    const text = this.#isOurs(pid) ? readFileSync(pathOf(pid), 'utf8') : '';
    const entries = [...text.matchAll(/^(?:0x)?([\da-f]+) ([\da-f]+) (.+)$/gm)].map(
      ([, start = '', size = '', label = '']) => ({
        start: Number.parseInt(start, 16),
        size: Number.parseInt(size, 16),
        label,
      }),
    );
    return (address) =>
      frameOf(entries.findLast(({ start, size }) => address >= start && address < start + size)?.label ?? '');
  }

  note(pids: string[]): void {
    for (const pid of pids) this.#pids.add(pid);
  }

  close(): void {
    for (const pid of this.#pids) if (this.#isOurs(pid)) rmSync(pathOf(pid), { force: true });
  }

  #isOurs(pid: string): boolean {
    return (statSync(pathOf(pid), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= this.#since;
  }
}
