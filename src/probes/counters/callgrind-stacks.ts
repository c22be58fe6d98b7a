import { groupBy } from '../../model/group-by.ts';
import { type Frame, merged, NO_SYMBOL, type Stack } from '../../model/stacks.ts';
import { type Cost, costsIn } from './callgrind-costs.ts';
import { type Dump, instructionsIn } from './callgrind-dumps.ts';
import type { ScriptNames } from './script-names.ts';

/** Each chain of callers is counted by itself, so more would cost much memory. An interpreter's jumps are no calls. */
export const FOR_STACKS = [
  ...['--separate-callers=8', '--pop-on-jump=yes', '--compress-pos=no'],
  // V8's own calls go too deep for that, so their counts go to their callers.
  ...['--fn-skip=Builtins_*', '--fn-skip=*v8::internal::*'],
];
/** An interpreter has tens of thousands of chains. One with less than this share keeps only its last function. */
const LEAST_SHARE_FOR_CALLERS = 2e-5;
const UNKNOWN = '???';
const ADDRESS = /^0x[\da-f]+$/;

/** A function, as it was reached through one chain of callers. */
interface Chain {
  /** Its first cost that was not inlined, if it has one. */
  first: Cost;
  instructions: number;
  byLine: Map<number, number>;
}

function chainsIn(dumps: Dump[]): Map<string, Chain> {
  const chains = new Map<string, Chain>();
  for (const { path } of dumps) {
    for (const cost of costsIn(path)) {
      const chain = chains.get(cost.name) ?? { first: cost, instructions: 0, byLine: new Map() };
      chains.set(cost.name, chain);
      if (chain.first.isInlined) chain.first = cost;
      const line = cost.isInlined ? 0 : cost.position;
      chain.instructions += cost.instructions;
      chain.byLine.set(line, (chain.byLine.get(line) ?? 0) + cost.instructions);
    }
  }
  return chains;
}

function nativeFrame(name: string, cost: Cost | undefined): Frame {
  const file = [cost?.file, cost?.object].find((each) => each && each !== UNKNOWN) ?? '';
  const line = file === cost?.file && !cost.isInlined && cost.position > 0 ? cost.position : undefined;
  return { name: ADDRESS.test(name) ? NO_SYMBOL : name.replace(/::h[\da-f]{16}$/, ''), file, line };
}

function stacksOfProcess(dumps: Dump[], scriptAt: (address: number) => Frame | undefined, least: number): Stack[] {
  const chains = [...chainsIn(dumps)].map(([names, chain]) => ({ ...chain, names: names.split("'").reverse() }));
  const firstOf = new Map(chains.toReversed().map(({ names, first }) => [names.at(-1), first]));
  const known = new Map<string, { frame: Frame; isScript: boolean }>();
  const frameOf = (name: string): { frame: Frame; isScript: boolean } => {
    const script = known.has(name) || !ADDRESS.test(name) ? undefined : scriptAt(Number(name));
    const found = known.get(name) ?? { frame: script ?? nativeFrame(name, firstOf.get(name)), isScript: !!script };
    known.set(name, found);
    return found;
  };
  return chains.flatMap(({ names, instructions, byLine }) => {
    const chain = names.map(frameOf);
    // What the runtime does for a script's function counts as that function's.
    const ofScript = chain.flatMap(({ frame, isScript }) => (isScript ? frame : []));
    if (ofScript.length > 0) return { frames: ofScript, amount: instructions };
    const frames = chain.map(({ frame }) => frame);
    const [callers, last] = [frames.slice(0, -1), frames.at(-1) as Frame];
    if (instructions < least) return { frames: [last], amount: instructions };
    if (last.line === undefined) return { frames, amount: instructions };
    return [...byLine].map(([line, amount]) => ({ frames: [...callers, line ? { ...last, line } : last], amount }));
  });
}

/** For dumps that were written with `FOR_STACKS`. */
export function stacksIn(dumps: Dump[], scripts: ScriptNames): Stack[] {
  const least = LEAST_SHARE_FOR_CALLERS * instructionsIn(dumps);
  const byProcess = [...groupBy(dumps, ({ pid }) => pid)];
  return merged(byProcess.flatMap(([pid, own]) => stacksOfProcess(own, scripts.of(pid), least)));
}
