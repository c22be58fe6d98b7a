// Walks two programs in step from where they start, and pairs what their instructions and pointers refer to. So no
// name has to match, and a run that meets none of the differences would have done the same in the other program.
import type { Instruction, Reference, Routine } from './architecture.ts';
import { isMutable, type Piece } from './data.ts';
import { type Elf, FLAG, type Range, Undecidable } from './elf.ts';
import type { Program } from './program.ts';
import { firstFrom, rangeAt } from './ranges.ts';
import { areAlike } from './side-folders.ts';

const ARRAYS_OF_HOOKS = ['.preinit_array', '.init_array', '.fini_array', '.ctors', '.dtors'];
/** These run at every start and exit. They take the bounds of an empty table, and so seem to use whatever follows it. */
const USES_NO_DATA = /^(?:de)?register_tm_clones$/;

/** That two things are alike. It holds until it, or a claim that it rests on, is refuted. */
class Claim {
  holds = true;
  readonly #dependents: Claim[] = [];

  restOn(ground: Claim): void {
    if (ground.holds) ground.#dependents.push(this);
    else this.refute();
  }

  refute(): void {
    const pending: Claim[] = [this];
    for (const claim of pending) {
      if (!claim.holds) continue;
      claim.holds = false;
      for (const dependent of claim.#dependents) pending.push(dependent);
    }
  }
}

function pointsIntoItself({ instructions, start, end }: Routine): boolean {
  return instructions.some(
    ({ reference }) => reference && reference.kind !== 'branch' && reference.target > start && reference.target < end,
  );
}

function operationOf({ text }: Instruction): string {
  return /^\S*/.exec(text)?.[0] ?? '';
}

function haveSameOperations(own: Instruction[], other: Instruction[]): boolean {
  return (
    own.length === other.length &&
    own.every((one, index) => {
      const two = other[index] as Instruction;
      return one.text === two.text || operationOf(one) === operationOf(two);
    })
  );
}

function threadLocalLayoutOf({ symbols }: Elf): string {
  const places = symbols.filter(({ kind }) => kind === 'thread-local').map(({ start, end }) => `${start}-${end}`);
  return [...new Set(places)].sort().join();
}

class Walk {
  readonly #own: Program;
  readonly #other: Program;
  readonly #folders: string[];
  readonly #pending: (() => void)[] = [];
  readonly #steps = new Map<Routine, Instruction[]>();
  /** For each counterpart of a function, whether it has the same operations in the same order. */
  readonly #counterparts = new Map<Routine, Map<Routine, boolean>>();
  readonly #pieces = new Map<string, Claim>();
  readonly #variables = { own: new Map<number, number>(), other: new Map<number, number>() };
  readonly #instructions: { routine: Routine; address: number; claim: Claim }[] = [];
  readonly #threadLocals = new Claim();

  constructor(own: Program, other: Program, folders: string[]) {
    this.#own = own;
    this.#other = other;
    this.#folders = folders;
  }

  differences(): Range[] {
    const outside = new Claim();
    this.#pairThreadLocals();
    this.#pairEntrances(outside);
    for (const compare of this.#pending) compare();
    if (!outside.holds) throw new Undecidable('They differ in what the loader or a library uses.');

    const refuted = this.#instructions.filter(({ claim }) => !claim.holds);
    // Such a function may hold data, which is read and not run.
    const wholly = new Set([...new Set(refuted.map(({ routine }) => routine))].filter(pointsIntoItself));
    const differs = (routine: Routine): boolean =>
      wholly.has(routine) || [...(this.#counterparts.get(routine)?.values() ?? [false])].includes(false);
    const { routines, architecture } = this.#own;
    return [
      ...routines.filter(differs),
      ...refuted.map(({ address }) => ({ start: address, end: address + architecture.trap.length })),
    ];
  }

  #pairEntrances(claim: Claim): void {
    const [own, other] = [this.#own.elf, this.#other.elf];
    const loadingOf = ({ loading }: Elf): Buffer => Buffer.from(loading.join('\0'), 'latin1');
    if (!areAlike(loadingOf(own), loadingOf(other), this.#folders)) claim.refute();

    const entrancesOf = ({ entry, hooks, sections }: Elf): number[] => [
      entry,
      ...hooks,
      ...sections.filter(({ name }) => ARRAYS_OF_HOOKS.includes(name)).map(({ start }) => start),
    ];
    const [ownEntrances, otherEntrances] = [entrancesOf(own), entrancesOf(other)];
    if (ownEntrances.length !== otherEntrances.length || own.exports.length !== other.exports.length) claim.refute();
    for (const [index, start] of ownEntrances.entries()) this.#pairPointers(claim, start, otherEntrances[index] ?? 0);

    const exported = new Map(other.exports.map(({ name, start }) => [name, start]));
    for (const { name, kind, start } of own.exports) {
      const counterpart = exported.get(name);
      if (counterpart === undefined) claim.refute();
      else if (kind === 'thread-local') claim.restOn(this.#threadLocals);
      else this.#pairPointers(claim, start, counterpart);
    }
  }

  /** Code finds a thread-local by a plain number, so they all count as one object. */
  #pairThreadLocals(): void {
    const piecesOf = ({ sections }: Elf): Piece[] =>
      sections
        .filter(({ flags }) => flags & FLAG.threadLocal)
        .map((section) => ({ ...section, section, isExact: true }));
    const [own, other] = [piecesOf(this.#own.elf), piecesOf(this.#other.elf)];
    if (own.length !== other.length || threadLocalLayoutOf(this.#own.elf) !== threadLocalLayoutOf(this.#other.elf)) {
      this.#threadLocals.refute();
      return;
    }
    for (const [index, piece] of own.entries()) this.#pairPieces(this.#threadLocals, piece, other[index] as Piece);
  }

  /** Padding counts where a function works with its own addresses, as a jump table on arm64 does. */
  #stepsOf(routine: Routine): Instruction[] {
    let steps = this.#steps.get(routine);
    if (!steps) {
      const { instructions } = routine;
      const isStep = ({ text }: Instruction): boolean => !this.#own.architecture.padding.test(text);
      steps = pointsIntoItself(routine)
        ? instructions.slice(0, instructions.findLastIndex(isStep) + 1)
        : instructions.filter(isStep);
      this.#steps.set(routine, steps);
    }
    return steps;
  }

  #pairRoutines(own: Routine, other: Routine): boolean {
    const counterparts = this.#counterparts.get(own) ?? new Map<Routine, boolean>();
    let inStep = counterparts.get(other);
    if (inStep === undefined) {
      inStep = haveSameOperations(this.#stepsOf(own), this.#stepsOf(other));
      this.#counterparts.set(own, counterparts.set(other, inStep));
      if (inStep) this.#pending.push(() => this.#compareRoutines(own, other));
    }
    return inStep;
  }

  #compareRoutines(routine: Routine, other: Routine): void {
    const counterparts = this.#stepsOf(other);
    for (const [index, one] of this.#stepsOf(routine).entries()) {
      const two = counterparts[index] as Instruction;
      const differs = one.text !== two.text || one.isUnknown || two.isUnknown || !one.reference !== !two.reference;
      const usesThreadLocal = this.#own.architecture.threadLocalUse.test(one.text);
      if (!differs && !one.reference && !usesThreadLocal) continue;
      const claim = new Claim();
      this.#instructions.push({ routine, address: one.address, claim });
      if (usesThreadLocal) claim.restOn(this.#threadLocals);
      if (differs) claim.refute();
      else if (one.reference && two.reference) this.#pairReferences(claim, routine, one.reference, two.reference);
    }
  }

  #pairReferences(claim: Claim, user: Routine, own: Reference, other: Reference): void {
    const routine = rangeAt(this.#own.routines, own.target);
    if (own.kind === 'branch') {
      this.#pairPointers(claim, own.target, other.target);
    } else if (routine) {
      // The middle of another function can only be data, in which a trap would go unnoticed.
      const isData = routine !== user && (own.kind === 'access' || own.target !== routine.start);
      if (isData) claim.refute();
      else this.#pairPointers(claim, own.target, other.target);
    } else if (!USES_NO_DATA.test(user.name)) {
      this.#pairPointers(claim, own.target, other.target, own.width);
      if (own.kind === 'address') this.#pairNeighbours(claim, own.target, other.target);
    }
  }

  /** A pointer to a function that differs is no difference: the trap in the function tells whether it is called. */
  #pairPointers(claim: Claim, own: number, other: number, width?: number): void {
    const [one, two] = [rangeAt(this.#own.routines, own), rangeAt(this.#other.routines, other)];
    if (one && two) {
      const stepAt = (routine: Routine, target: number): number =>
        firstFrom(this.#stepsOf(routine), target, ({ address }) => address);
      if (this.#pairRoutines(one, two) && stepAt(one, own) !== stepAt(two, other)) claim.refute();
      return;
    }
    const [ownSlot, otherSlot] = [slotOfStub(this.#own, own), slotOfStub(this.#other, other)];
    if (ownSlot && otherSlot) this.#pairData(claim, ownSlot.target, otherSlot.target, ownSlot.width);
    // A program finds its own ELF header at 0.
    else if (own !== 0 || other !== 0) this.#pairData(claim, own, other, width);
  }

  #pairData(claim: Claim, own: number, other: number, width?: number): void {
    const [one, two] = [this.#own.data.pieceAt(own, width), this.#other.data.pieceAt(other, width)];
    if (one && two && own - one.start === other - two.start && this.#pairVariables(one, two)) {
      this.#pairPieces(claim, one, two);
    } else {
      claim.refute();
    }
  }

  /** Two variables are not one, however alike they start, so each gets one counterpart. */
  #pairVariables(one: Piece, two: Piece): boolean {
    if (!isMutable(one.section) && !isMutable(two.section)) return true;
    const { own, other } = this.#variables;
    if (!own.has(one.start) && !other.has(two.start)) {
      own.set(one.start, two.start);
      other.set(two.start, one.start);
    }
    return own.get(one.start) === two.start;
  }

  /** The same code can only reach a neighbour that lies at the same distance on both sides. */
  #pairNeighbours(claim: Claim, own: number, other: number): void {
    const neighbours = this.#own.data.neighboursOf(own);
    if (neighbours.length === 0) return;
    const counterparts = new Map(this.#other.data.neighboursOf(other).map((piece) => [piece.start - other, piece]));
    for (const one of neighbours) {
      const two = counterparts.get(one.start - own);
      if (two?.name === one.name) this.#pairPieces(claim, one, two);
      else if (two && !this.#other.data.hasObject(one.name)) claim.refute();
    }
  }

  #pairPieces(user: Claim, one: Piece, two: Piece): void {
    const key = `${one.start} ${one.end} ${two.start} ${two.end} ${one.isExact} ${two.isExact} ${one.section.name}`;
    const known = this.#pieces.get(key);
    const claim = known ?? new Claim();
    user.restOn(claim);
    if (known) return;
    this.#pieces.set(key, claim);
    this.#pending.push(() => this.#comparePieces(claim, one, two));
  }

  #comparePieces(claim: Claim, one: Piece, two: Piece): void {
    const [own, other] = [this.#own.data.contentOf(one), this.#other.data.contentOf(two)];
    const isAlike =
      (!(one.isExact || two.isExact) || one.end - one.start === two.end - two.start) &&
      areAlike(own.bytes, other.bytes, this.#folders) &&
      own.links.length === other.links.length &&
      own.links.every(({ at, label }, index) => at === other.links[index]?.at && label === other.links[index].label);
    if (!isAlike) {
      claim.refute();
      return;
    }
    for (const [index, { target }] of own.links.entries()) {
      if (target !== undefined) this.#pairPointers(claim, target, other.links[index]?.target ?? 0);
    }
  }
}

function slotOfStub({ stubs }: Program, target: number): Reference | undefined {
  const instructions = rangeAt(stubs, target)?.instructions ?? [];
  const first = firstFrom(instructions, target, ({ address }) => address);
  return instructions.slice(first, first + 4).find(({ reference }) => reference?.kind === 'access')?.reference;
}

/**
 * The code of `own` that is not known to do what `other` does. `folders` are those that only `own`'s side has.
 * Throws `Undecidable` when a run could meet a difference without running any such code.
 */
export function differencesOf(own: Program, other: Program, folders: string[]): Range[] {
  if (own.architecture !== other.architecture) throw new Undecidable('They are for different processors.');
  return new Walk(own, other, folders).differences();
}
