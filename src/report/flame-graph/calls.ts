import { type Frame, functionKey, type ProfiledSides } from '../../model/stacks.ts';
import type { PageFunction, Tone } from './page-data.ts';

interface Amounts {
  base: number;
  head: number;
}

export interface Call {
  caller: number;
  functionIndex: number;
  /** Without its callees. */
  self: Amounts;
  /** What the report counts as its function's own. */
  charged: Amounts;
}

/** A function whose change is proved, with its own amounts. */
export interface Proved extends Amounts {
  tone: Tone;
}

/** A caller is tinted when this share of the proved growth lies below it. */
const LEAST_LED_TO = 0.1;

/** Numbers the functions of one profile. */
export class FunctionList {
  readonly all: PageFunction[] = [{ name: 'all', file: '' }];
  readonly #indices = new Map<string, number>();

  indexOf(frame: Frame): number {
    const { name, file, isOwn } = frame;
    const index = this.#indices.get(functionKey(frame)) ?? this.all.push({ name, file, isOwn }) - 1;
    this.#indices.set(functionKey(frame), index);
    return index;
  }
}

/** One tree that holds both sides. `charged` are the same stacks, cut at the function that answers for each. */
export function callsOf(whole: ProfiledSides, charged: ProfiledSides, functions: FunctionList): Call[] {
  const newCall = (caller: number, functionIndex: number): Call => ({
    caller,
    functionIndex,
    self: { base: 0, head: 0 },
    charged: { base: 0, head: 0 },
  });
  const calls = [newCall(-1, 0)];
  const places = new Map<string, number>();
  for (const side of ['head', 'base'] as const) {
    const repeats = whole[side] ?? [];
    const owners = (charged[side] ?? []).flat();
    for (const [stack, { frames, amount }] of repeats.flat().entries()) {
      const path = [0];
      for (const frame of frames) {
        const [caller, functionIndex] = [path.at(-1) ?? 0, functions.indexOf(frame)];
        const key = `${caller} ${functionIndex}`;
        const at = places.get(key) ?? calls.push(newCall(caller, functionIndex)) - 1;
        places.set(key, at);
        path.push(at);
      }
      const callAt = (depth: number): Call => calls[path[depth] ?? 0] as Call;
      callAt(frames.length).self[side] += amount / repeats.length;
      callAt(owners[stack]?.frames.length ?? 0).charged[side] += amount / repeats.length;
    }
  }
  return calls;
}

const growthOf = ({ base, head }: Amounts): number => (head - base) / (head + base);

/** A call has its function's tone if it changed at least half as much, in proportion. All else may be noise. */
export function tonesOf(calls: Call[], proved: Map<number, Proved>): Tone[] {
  const tones = calls.map(({ functionIndex, charged }): Tone => {
    const whole = proved.get(functionIndex);
    return whole && growthOf(charged) / growthOf(whole) >= 0.5 ? whole.tone : 'same';
  });
  const grown = calls.map(({ charged }, at) => (tones[at] === 'more' ? charged.head - charged.base : 0));
  for (let at = calls.length - 1; at > 0; at--) {
    const { caller } = calls[at] as Call;
    grown[caller] = (grown[caller] ?? 0) + (grown[at] ?? 0);
  }
  const least = LEAST_LED_TO * (grown[0] ?? 0);
  return tones.map((tone, at) => (tone === 'same' && least > 0 && (grown[at] ?? 0) >= least ? 'leads' : tone));
}
