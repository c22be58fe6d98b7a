// Reads Intel's syntax, which states the width of each access, as GNU's and LLVM's objdump print it.
import type { Architecture, Instruction, Routine } from './architecture.ts';
import { markTables } from './tables.ts';

const RELATIVE = /^(.*?)\[rip(?: ?[+-] ?\w+)?\]([^#]*?)\s*# (?:0x)?([0-9a-f]+) </;
const BRANCH = /^((?:\w+\s+)*?(?:j|call|loop|xbegin)\S*)\s+(?:0x)?([0-9a-f]+) </;
const UNKNOWN = /\(bad\)|<unknown>|\[[er]ip/;
const WIDTH = /(\w+) (?:ptr|bcst) $/i;
const WIDTHS: Record<string, number> = { byte: 1, word: 2, dword: 4, qword: 8, xmmword: 16, ymmword: 32 };
const WIDEST = 64;
const TABLE_USE = {
  load: /^movsxd\s+(\w+), ?dword ptr \[(\w+) ?\+ ?(?:\w+\*4|4\*\w+)/i,
  add: /^add\s+(\w+), ?(\w+)$/,
};
const JUMPS_TO_REGISTER = /^(?:notrack\s+)?jmp\s+r\w+$/;

function decodeOne(instruction: Instruction): void {
  const { text } = instruction;
  if (!/[<#([]/.test(text)) return;
  const relative = text.includes('[rip') ? RELATIVE.exec(text) : null;
  const branch = !relative && text.endsWith('>') ? BRANCH.exec(text) : null;
  if (relative) {
    const [, before = '', after, address = ''] = relative;
    const target = Number.parseInt(address, 16);
    const width = WIDTHS[WIDTH.exec(before)?.[1]?.toLowerCase() ?? ''] ?? WIDEST;
    instruction.text = `${before}[]${after}`;
    instruction.reference = /\blea\s/.test(before) ? { kind: 'address', target } : { kind: 'access', target, width };
  } else if (branch) {
    instruction.text = branch[1] ?? '';
    instruction.reference = { kind: 'branch', target: Number.parseInt(branch[2] ?? '', 16) };
  } else if (UNKNOWN.test(text)) {
    instruction.isUnknown = true;
  }
}

function decode({ instructions }: Routine): void {
  for (const instruction of instructions) decodeOne(instruction);
  markTables(instructions, TABLE_USE);
  // Unoptimised code takes the table's address again, adds it and jumps.
  for (const [index, { reference }] of instructions.entries()) {
    if (reference?.kind !== 'address' || !instructions[index + 1]?.text.startsWith('add')) continue;
    if (JUMPS_TO_REGISTER.test(instructions[index + 2]?.text ?? '')) reference.isTable = true;
  }
}

export const X64: Architecture = {
  machine: 62,
  objdumpFlags: ['-M', 'intel'],
  decode,
  padding: /^(?:(?:data16|cs)\s+)*nop\b|^int3$|^xchg\s+ax, ?ax$/,
  threadLocalUse: /fs:(?!0x28\b|\[40\])|rdfsbase/,
  // A loop over `table[i - 1]` may start from an address just before the table, and one that counts down from its end.
  reach: { before: 1, after: 64 },
  hasAnchors: false,
  trap: Buffer.from([0x06]),
  prologue: [
    '4989d4', // mov r12, rdx
    'b8a0000000 bf04000000 488d35ec000000 0f05', // setrlimit(RLIMIT_CORE, limit)
    '6a00 6a00 6800000004 488d0549000000 50', // push {handler, SA_RESTORER, 0, 0}
    '4889e6 31d2 41ba08000000 b80d000000 0f05', // rt_sigaction(SIGILL, rsp, 0, 8)
    'bf06000000 b80d000000 0f05', // the same for SIGABRT
    '4883c420', // add rsp, 32
    '488d3db0010000 bec0010000 b853000000 0f05', // mkdir(started, 0700)
    '4c89e2', // mov rdx, r12
    '488d059affffff 480305a3000000 ffe0', // jump to prologue + distance
    '488d3d8a110000 bec0010000 b853000000 0f05', // handler: mkdir(trapped, 0700)
    'bf84000000 b8e7000000 0f05', // exit_group(132)
  ],
};
