// An address takes two instructions here: `adrp` puts its page in a register, and a later one adds the rest.
import type { Architecture, Instruction, Routine } from './architecture.ts';
import { completionsOf } from './arm64-pages.ts';
import { markTables } from './tables.ts';

const PAGE = 4096;
/** That of a vector register. */
const WIDEST = 16;
const TARGET = /^(.*?)\s+(?:0x)?([0-9a-f]+) <.*$/;
/** LLVM before 17 prints a distance for `adr`. */
const DISTANCE = /^(adr\s+\w+,) #(-?\w+)$/;
const NEVER_RETURNS = new RegExp(
  String.raw`^bl\s.*<(?:${[
    '(?:abort|_?exit|__assert_fail|__stack_chk_fail|__cxa_throw|__cxa_rethrow|_Unwind_Resume)[@>]',
    String.raw`_ZSt\d+(?:__throw_|terminate)`,
    String.raw`.*4core(?:9panicking|.*\d(?:unwrap|expect)_failed|5slice5index.*_fail)`,
    String.raw`.*5alloc.*\dhandle_(?:alloc_)?error`,
  ].join('|')})`,
);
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

function decode(routine: Routine): void {
  const { instructions } = routine;
  const lastCalls = new Set(instructions.filter(({ text }) => NEVER_RETURNS.test(text)));
  for (const instruction of instructions) decodeOne(instruction);
  const pages = instructions.flatMap((instruction, index) =>
    loadsPage(instruction) ? [{ instruction, completions: completionsOf(routine, index, lastCalls) }] : [],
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
