// What the comparison of two programs needs to know about a processor.
import type { Range } from './elf.ts';

export interface Reference {
  /** `address` takes the target's address, and may use it to reach a whole object. `access` reaches `width` bytes. */
  kind: 'branch' | 'address' | 'access';
  target: number;
  width?: number;
  /** The target seems to be a table of 32-bit distances from itself, as a jump table is. */
  isTable?: boolean;
}

export interface Instruction {
  address: number;
  /** Once it is decoded, without the address that it refers to. */
  text: string;
  reference?: Reference;
  /** Nothing is known of what it does, or of what it refers to. */
  isUnknown?: boolean;
}

/** One function, with the padding after it. */
export interface Routine extends Range {
  name: string;
  instructions: Instruction[];
}

export interface Architecture {
  /** As in an ELF header. */
  machine: number;
  objdumpFlags: string[];
  /** Finds the references of instructions that are still as objdump printed them. */
  decode(routine: Routine): void;
  padding: RegExp;
  threadLocalUse: RegExp;
  /** How many bytes before and after an address that code takes an object may lie that it reaches from there. */
  reach: { before: number; after: number };
  /** Whether the compiler reaches one object from the start of another. */
  hasAnchors: boolean;
  /** An illegal instruction. It faults again whenever it is resumed, so nothing can step over it. */
  trap: Buffer;
  /** In hexadecimal. trapped-copy.ts says what it does, and where its data lies. */
  prologue: string[];
}
