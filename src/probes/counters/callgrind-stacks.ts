import { groupBy } from '../../model/group-by.ts';
import { type Frame, merged, NO_SYMBOL, type Stack } from '../../model/stacks.ts';
import { type Cost, costsIn } from './callgrind-costs.ts';
import type { Dump } from './callgrind-dumps.ts';
import type { ScriptNames } from './script-names.ts';

/** Each chain of callers is counted by itself, so more would cost much memory. An interpreter's jumps are no calls. */
export const FOR_STACKS = ['--separate-callers=10', '--pop-on-jump=yes', '--compress-pos=no'];
const UNKNOWN = '???';
const ADDRESS = /^0x[\da-f]+$/;

function nativeFrame(name: string, cost: Cost | undefined): Frame {
  const file = [cost?.file, cost?.object].find((each) => each && each !== UNKNOWN) ?? '';
  const line = file === cost?.file && !cost.isInlined && cost.position > 0 ? cost.position : undefined;
  return { name: ADDRESS.test(name) ? NO_SYMBOL : name.replace(/::h[\da-f]{16}$/, ''), file, line };
}

function stacksOfProcess(costs: Cost[], scriptAt: (address: number) => Frame | undefined): Stack[] {
  const firstOf = new Map<string, Cost>();
  for (const cost of costs) {
    const [name = ''] = cost.name.split("'", 1);
    if (firstOf.get(name)?.isInlined !== false) firstOf.set(name, cost);
  }
  const known = new Map<string, { frame: Frame; isScript: boolean }>();
  const frameOf = (name: string): { frame: Frame; isScript: boolean } => {
    const script = known.has(name) || !ADDRESS.test(name) ? undefined : scriptAt(Number(name));
    const found = known.get(name) ?? { frame: script ?? nativeFrame(name, firstOf.get(name)), isScript: !!script };
    known.set(name, found);
    return found;
  };
  return [...groupBy(costs, ({ name }) => name)].flatMap(([names, own]) => {
    const chain = names.split("'").reverse().map(frameOf);
    const total = own.reduce((sum, { instructions }) => sum + instructions, 0);
    // What the runtime does for a script's function counts as that function's.
    const ofScript = chain.flatMap(({ frame, isScript }) => (isScript ? frame : []));
    if (ofScript.length > 0) return { frames: ofScript, amount: total };
    const frames = chain.map(({ frame }) => frame);
    const [callers, last] = [frames.slice(0, -1), frames.at(-1) as Frame];
    if (last.line === undefined) return { frames, amount: total };
    return own.map(({ isInlined, position, instructions }) => ({
      frames: [...callers, isInlined || position === 0 ? last : { ...last, line: position }],
      amount: instructions,
    }));
  });
}

/** For dumps that were written with `FOR_STACKS`. */
export function stacksIn(dumps: Dump[], scripts: ScriptNames): Stack[] {
  return merged(
    [...groupBy(dumps, ({ pid }) => pid)].flatMap(([pid, own]) =>
      stacksOfProcess(
        own.flatMap(({ path }) => [...costsIn(path)]),
        scripts.of(pid),
      ),
    ),
  );
}
