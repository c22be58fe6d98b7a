import type { Instruction } from './architecture.ts';

/** How far the compiler may move the addition from the load. */
const WINDOW = 8;

export interface TableUse {
  /** Captures the register that gets the distance, and the one that holds the table's address. */
  load: RegExp;
  /** Captures the two registers that are added. */
  add: RegExp;
}

/** Marks each address through which the function loads a 32-bit distance, and to which it then adds that. */
export function markTables(instructions: Instruction[], { load, add }: TableUse): void {
  for (const [index, { text }] of instructions.entries()) {
    const [, distance, base] = load.exec(text) ?? [];
    if (!base) continue;
    const adds = (next: Instruction): boolean => {
      const terms = add.exec(next.text)?.slice(1) ?? [];
      return terms.includes(base) && terms.includes(distance ?? '');
    };
    if (!instructions.slice(index + 1, index + 1 + WINDOW).some(adds)) continue;
    const takesAddress = (earlier: Instruction, position: number): boolean =>
      position < index && earlier.reference?.kind === 'address' && /\s(\w+),/.exec(earlier.text)?.[1] === base;
    const reference = instructions.findLast(takesAddress)?.reference;
    if (reference) reference.isTable = true;
  }
}
