// Reads Callgrind's format, as written with `--compress-pos=no`.
import { readFileSync } from 'node:fs';

/** The instructions at one position in a function, without those of the functions that it calls. */
export interface Cost {
  /** With `--separate-callers`, its callers follow, each after an apostrophe. */
  name: string;
  /** The program or library. */
  object: string;
  /** The function's source. */
  file: string;
  /** Whether the position is in code that was inlined from another file. */
  isInlined: boolean;
  /** A line, or with `--dump-line=no --dump-instr=yes` an address in `object`. */
  position: number;
  instructions: number;
}

/** The table of names that each key uses. */
const TABLES: Record<string, string> = {
  ...{ ob: 'ob', cob: 'ob', fn: 'fn', cfn: 'fn' },
  ...{ fl: 'fl', fi: 'fl', fe: 'fl', cfi: 'fl', cfl: 'fl' },
};

export function* costsIn(path: string): Generator<Cost> {
  const names = new Map<string, string>();
  const current = { ob: '', fn: '', fl: '' };
  let [source, isCall] = ['', false];
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    if (/^\d/.test(line)) {
      const [position = 0, instructions = 0] = line.split(' ').map(Number);
      const { fn: name, ob: object, fl } = current;
      if (!isCall && instructions > 0)
        yield { name, object, file: source, isInlined: fl !== source, position, instructions };
      isCall = false;
      continue;
    }
    isCall = line.startsWith('calls=');
    const [, key = '', id, given] = /^(\w+)=(\(\d+\)) ?(.+)?$/.exec(line) ?? [];
    const table = TABLES[key] as keyof typeof current | undefined;
    if (!table) continue;
    if (given !== undefined) names.set(table + id, given);
    if (!key.startsWith('c')) current[table] = names.get(table + id) ?? '';
    if (key === 'fn') source = current.fl;
  }
}
