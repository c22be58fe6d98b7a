// Follows the page that an `adrp` loads, through registers and the stack, to the instructions that add the rest.
import type { Instruction, Routine } from './architecture.ts';
import { firstFrom } from './ranges.ts';

export interface Completion {
  instruction: Instruction;
  /** The instruction's, without `rest`. */
  text: string;
  rest: number;
  /** Present when it reads or writes there. */
  width?: number;
}

/** What one instruction does with a page. A holder is a register such as `x3`, or a place such as `sp+96`. */
interface Step {
  /** Where the page is afterwards. */
  holders: string[];
  completion?: Completion;
}

const WIDTHS: Record<string, number> = { b: 1, h: 2, w: 4, s: 4, x: 8, d: 8, q: 16 };
const ENDS_FLOW = /^(?:b|br|ret|bra[ab]z?|reta[ab]|brk|udf)(?:\s|$)/;
/** Calls through x16 and x17 are tail calls. */
const JUMPS_ANYWHERE = /^br\s+x(?!1[67]$)/;
const CALLS = /^blr?(?:\s|$)/;
const ONLY_READS = /^(?:st|cmp|cmn|tst|ccm|cbn?z|tbn?z|br|blr|prf|msr|movk|bf|cas|swp|ld(?:add|clr|eor|set|[su]m))/;
const WRITES_TWO = /^ld(?:n|a?x)?p/;
const ON_STACK = /^(ld|st)(?:u?r|p)\s+([\w, ]+), \[(sp|x29)(?:, #(-?\d+))?\]$/;

function completionBy(instruction: Instruction, register: string): Completion | undefined {
  const { text } = instruction;
  const add = /^(add\s+x\d+, (x\d+)), #(\w+)$/.exec(text);
  if (add?.[2] === register) return { instruction, text: add[1] ?? '', rest: Number(add[3]) };
  const [, start, mnemonic = '', data = '', base, rest = '0'] =
    /^(((?:ldr|str|prfm)\w*)\s+(\w+), \[(x\d+))(?:, #(\w+))?\]$/.exec(text) ?? [];
  if (base !== register || (mnemonic === 'str' && data === register)) return undefined;
  const width = WIDTHS[/[bhw]$/.exec(mnemonic)?.[0] ?? data.charAt(0)] ?? 1;
  return { instruction, text: `${start}]`, rest: Number(rest), width };
}

/** The copies that an instruction makes between registers and the stack. */
function movesOf(text: string): { from: string; to: string }[] {
  const [, to, from] = /^mov\s+(x\d+), (x\d+)$/.exec(text) ?? [];
  if (to && from) return [{ from, to }];
  const [, direction, registers, base, offset = '0'] = ON_STACK.exec(text) ?? [];
  return (registers?.split(', ') ?? []).map((name, index) => {
    const place = `${base}+${Number(offset) + index * (WIDTHS[name.charAt(0)] ?? 0)}`;
    const register = name.replace('w', 'x');
    return direction === 'ld' ? { from: place, to: register } : { from: register, to: place };
  });
}

/** Undefined when it uses the page in some other way. */
function stepOver(instruction: Instruction, holder: string): Step | undefined {
  const { text } = instruction;
  const moves = movesOf(text);
  if (moves.some(({ from, to }) => from === holder || to === holder)) {
    const copies = moves.filter(({ from }) => from === holder).map(({ to }) => to);
    return { holders: moves.some(({ to }) => to === holder) ? copies : [holder, ...copies] };
  }
  const operands = text.split(/[\s,[\]!]+/).slice(1);
  const outputs = ONLY_READS.test(text) ? 0 : WRITES_TWO.test(text) ? 2 : 1;
  const isHolder = (operand: string): boolean => operand.replace('w', 'x') === holder;
  const holders = operands.slice(0, outputs).some(isHolder) ? [] : [holder];
  if (!operands.slice(outputs).some(isHolder)) return { holders };
  const completion = completionBy(instruction, holder);
  return completion && { holders, completion };
}

function successorsOf({ instructions, start, end }: Routine, index: number): number[] {
  const { text, reference } = instructions[index] as Instruction;
  if (JUMPS_ANYWHERE.test(text)) return instructions.flatMap((other, at) => (ENDS_FLOW.test(other.text) ? at + 1 : []));
  const next = ENDS_FLOW.test(text) ? [] : [index + 1];
  if (reference?.kind !== 'branch' || reference.target <= start || reference.target >= end) return next;
  return [...next, firstFrom(instructions, reference.target, ({ address }) => address)];
}

/** Undefined when the page may be used in some other way. `lastCalls` never return. */
export function completionsOf(routine: Routine, origin: number, lastCalls: Set<Instruction>): Completion[] | undefined {
  const completions: Completion[] = [];
  const reached = new Set([`${origin + 1} ${/x\d+/.exec(routine.instructions[origin]?.text ?? '')?.[0]}`]);
  for (const state of reached) {
    const [index, holder = ''] = state.split(' ');
    const instruction = routine.instructions[Number(index)];
    if (!instruction || lastCalls.has(instruction)) continue;
    const step = stepOver(instruction, holder);
    if (!step) return undefined;
    if (step.completion) completions.push(step.completion);
    // A call returns its result in x0 and x1. The compiler may know that it leaves any other register alone.
    if (/^x[01]$/.test(holder) && completions.length > 0 && CALLS.test(instruction.text)) continue;
    for (const next of successorsOf(routine, Number(index))) {
      for (const kept of step.holders) reached.add(`${next} ${kept}`);
    }
  }
  return completions.length > 0 ? completions : undefined;
}
