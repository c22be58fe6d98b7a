// An address takes two instructions here: `adrp` puts its page in a register, and a later one adds the rest.
import type { Architecture, Instruction, Routine } from './architecture.ts';
import { firstFrom } from './ranges.ts';
import { markTables } from './tables.ts';

const PAGE = 4096;
/** That of a pair of vector registers. */
const WIDEST = 32;
const WIDTHS: Record<string, number> = { b: 1, h: 2, w: 4, s: 4, x: 8, d: 8, q: 16 };
const TARGET = /^(.*?)\s+(?:0x)?([0-9a-f]+) <.*$/;
/** LLVM before 17 prints a distance for `adr`. */
const DISTANCE = /^(adr\s+\w+,) #(-?\w+)$/;
const ENDS_FLOW = /^(?:b|br|ret|bra[ab]z?|reta[ab]|brk|udf)(?:\s|$)/;
const ONLY_READS = /^(?:st|cmp|cmn|tst|ccm|cbn?z|tbn?z|br|blr|prf|msr|movk|bf|cas|swp|ld(?:add|clr|eor|set|[su]m))/;
const WRITES_TWO = /^ld(?:n|a?x)?p/;
const TABLE_USE = { load: /^ldrsw\s+(\w+), \[(\w+), \w+, \w+ #2\]$/, add: /^add\s+\w+, (\w+), (\w+)$/ };

function decodeOne(instruction: Instruction): void {
  const { address } = instruction;
  const text = instruction.text.replace(/\s*\/\/.*/, '');
  const absolute = TARGET.exec(text);
  const relative = DISTANCE.exec(text);
  instruction.text = absolute?.[1] ?? relative?.[1] ?? text;
  if (text.includes('<unknown>')) instruction.isUnknown = true;
  if (!absolute && !relative) return;
  const distance = relative?.[2] ?? '';
  const target = absolute
    ? Number.parseInt(absolute[2] ?? '', 16)
    : address + Number(distance.replace('-', '')) * (distance.startsWith('-') ? -1 : 1);
  if (/^(?:ld|prf)/.test(text)) instruction.reference = { kind: 'access', target, width: WIDEST };
  else instruction.reference = { kind: text.startsWith('adr') ? 'address' : 'branch', target };
}

/** For a fault of the Cortex-A53, the linker turns an `adrp` at the end of a page into an `adr`. */
function loadsPage({ address, text, reference }: Instruction): boolean {
  if (!reference || !text.startsWith('adr')) return false;
  return text.startsWith('adrp') || (reference.target % PAGE === 0 && address % PAGE >= PAGE - 8);
}

function useOf(text: string, register: string): { reads: boolean; writes: boolean } {
  const operands = text.split(/[\s,[\]!]+/).slice(1);
  const outputs = ONLY_READS.test(text) ? 0 : WRITES_TWO.test(text) ? 2 : 1;
  const names = (operand: string): boolean => operand === `x${register}` || operand === `w${register}`;
  return { reads: operands.slice(outputs).some(names), writes: operands.slice(0, outputs).some(names) };
}

interface Completion {
  instruction: Instruction;
  text: string;
  rest: number;
  width?: number;
}

/** Present when all that the instruction does with the page is to add the rest of an address. */
function completionBy(instruction: Instruction, register: string): Completion | undefined {
  const { text } = instruction;
  const add = /^(add\s+x\d+, x(\d+)), #(\w+)$/.exec(text);
  if (add?.[2] === register) return { instruction, text: add[1] ?? '', rest: Number(add[3]) };
  const [, start, mnemonic = '', data = '', base, rest = '0'] =
    /^(((?:ldr|str|prfm)\w*)\s+(\w+), \[x(\d+))(?:, #(\w+))?\]$/.exec(text) ?? [];
  if (base !== register || (mnemonic === 'str' && data === `x${register}`)) return undefined;
  const width = WIDTHS[/[bhw]$/.exec(mnemonic)?.[0] ?? data.charAt(0)] ?? WIDEST;
  return { instruction, text: `${start}]`, rest: Number(rest), width };
}

/** Follows a page along every path, until it is overwritten. Undefined when it may be used in some other way. */
function completionsOf({ instructions, start, end }: Routine, origin: number): Completion[] | undefined {
  const register = /x(\d+)/.exec(instructions[origin]?.text ?? '')?.[1] ?? '';
  const completions: Completion[] = [];
  const reached = new Set([origin + 1]);
  for (const index of reached) {
    const instruction = instructions[index];
    if (!instruction) continue;
    const { text, reference } = instruction;
    const { reads, writes } = useOf(text, register);
    if (reads) {
      const completion = completionBy(instruction, register);
      if (!completion) return undefined;
      completions.push(completion);
    }
    // A call returns its result in x0. The compiler may know that it leaves any other register alone.
    if (writes || (register === '0' && completions.length > 0 && /^blr?\s|^bl$/.test(text))) continue;
    if (!ENDS_FLOW.test(text)) reached.add(index + 1);
    if (reference?.kind === 'branch' && reference.target > start && reference.target < end) {
      reached.add(firstFrom(instructions, reference.target, ({ address }) => address));
    }
    if (/^br\s+x(?!1[67]$)/.test(text)) {
      for (const [before, other] of instructions.entries()) if (ENDS_FLOW.test(other.text)) reached.add(before + 1);
    }
  }
  return completions.length > 0 ? completions : undefined;
}

function decode(routine: Routine): void {
  const { instructions } = routine;
  for (const instruction of instructions) decodeOne(instruction);
  const pages = instructions.flatMap((instruction, index) =>
    loadsPage(instruction) ? [{ instruction, completions: completionsOf(routine, index) }] : [],
  );
  for (const { instruction: origin, completions } of pages) {
    const page = origin.reference?.target ?? 0;
    origin.text = origin.text.replace(/^adrp?/, 'adrp');
    origin.reference = undefined;
    origin.isUnknown = !completions;
    for (const { instruction, text, rest, width } of completions ?? []) {
      const target = page + rest;
      if (instruction.reference && instruction.reference.target !== target) instruction.isUnknown = true;
      instruction.text = text;
      instruction.reference = { kind: width ? 'access' : 'address', target, width };
    }
  }
  markTables(instructions, TABLE_USE);
}

export const ARM64: Architecture = {
  machine: 183,
  objdumpFlags: [],
  decode,
  padding: /^nop$|^udf\s+#0$/,
  threadLocalUse: /tpidr_el0/i,
  // GCC's section anchors and LLVM's merged globals: one address serves all that an offset in an instruction reaches.
  reach: { before: 256, after: PAGE },
  hasAnchors: true,
  trap: Buffer.alloc(4),
  prologue: [
    '5f2403d5 f30300aa', // bti c; mov x19, x0
    '800080d2 a1070010 881480d2 010000d4', // setrlimit(RLIMIT_CORE, limit)
    'a9020010 ff7fbfa9 e97fbfa9', // push {handler, 0, 0, 0}
    'e1030091 020080d2 030180d2 c81080d2 800080d2 010000d4', // rt_sigaction(SIGILL, sp, 0, 8)
    'c00080d2 010000d4', // the same for SIGABRT
    'ff830091', // add sp, sp, 32
    'c10d0010 023880d2 480480d2 010000d4', // mkdirat(any, started, 0700)
    'e00313aa', // mov x0, x19
    '30fdff10 89050058 1002098b 00021fd6', // jump to prologue + distance
    '5f2403d5 818c0010 023880d2 480480d2 010000d4', // handler: bti c; mkdirat(any, trapped, 0700)
    '801080d2 c80b80d2 010000d4', // exit_group(132)
  ],
};
