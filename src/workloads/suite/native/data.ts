// Divides a program's data into objects. Many have no symbol, and only what refers to them tells where they are.
import type { Architecture, Reference } from './architecture.ts';
import type { Code } from './code.ts';
import { type Elf, type ElfSymbol, FLAG, type Link, type Range, SECTION, type Section } from './elf.ts';
import { firstAfter, firstFrom, inOrder, rangeAt } from './ranges.ts';

export interface Piece extends Range {
  section: Section;
  /** Its end is known. Any other piece may end in padding. */
  isExact: boolean;
}

export interface Neighbour extends Piece {
  name: string;
}

export interface Content {
  /** With zeros in place of the links, and none at its end. */
  bytes: Buffer;
  links: Link[];
}

/** In any other section, the program may walk from one object to the next. */
const OF_SEPARATE_OBJECTS = /^\.(?:rodata|data|bss)(?:\.|$)/;
const FOR_OTHER_READERS = /^\.(?:eh_frame|gcc_except_table|note|dynamic|dynsym|dynstr|rela|relr|gnu\.|hash|interp)/;
const CONSTANT_ONCE_LOADED = /\.rel\.ro|^\.got/;
/** How the names of C++ vtables begin. Code takes the address of their third word. */
const VTABLE = '_ZTV';
/** A file's address and length, a line and a column. */
const PANIC_LOCATION_BYTES = 24;

export function isMutable({ name, flags }: Section): boolean {
  return (flags & FLAG.writable) !== 0 && !CONSTANT_ONCE_LOADED.test(name);
}

function isGot({ name }: Section): boolean {
  return name.startsWith('.got');
}

function isText(byte: number | undefined): boolean {
  return byte !== undefined && ((byte >= 32 && byte < 127) || (byte >= 9 && byte <= 13));
}

/** Without the hashes and the serial numbers that compilers add. Empty for Rust's anonymous constants. */
function stemOf(name: string): string {
  return name.replace(/(?:\.llvm)?\.\d+$/, '').replace(/17h[0-9a-f]{16}E$|^anon\..*/, '');
}

function withoutOverlaps(symbols: ElfSymbol[]): ElfSymbol[] {
  const merged: ElfSymbol[] = [];
  for (const symbol of inOrder(symbols)) {
    const last = merged.at(-1);
    if (last && symbol.start < last.end) last.end = Math.max(last.end, symbol.end);
    else merged.push({ ...symbol, name: stemOf(symbol.name) });
  }
  return merged;
}

function sorted(addresses: Iterable<number>): number[] {
  return [...new Set(addresses)].sort((a, b) => a - b);
}

function nextOf(addresses: number[], after: number): number {
  return addresses[firstFrom(addresses, after + 1, Number)] ?? Number.POSITIVE_INFINITY;
}

function has(addresses: number[], address: number): boolean {
  return nextOf(addresses, address - 1) === address;
}

export class Data {
  readonly #elf: Elf;
  readonly #architecture: Architecture;
  readonly #sections: Section[];
  readonly #objects: ElfSymbol[];
  readonly #names: Set<string>;
  readonly #isRust: boolean;
  readonly #tables: Set<number>;
  readonly #accessed: Set<number>;
  #links: Link[];
  /** The addresses that code or data takes. */
  #taken: number[];
  /** Those, and the addresses that code reads or writes directly. */
  #referred: number[];

  constructor(elf: Elf, { routines }: Code, architecture: Architecture) {
    this.#elf = elf;
    this.#architecture = architecture;
    this.#sections = inOrder(
      elf.sections.filter(({ name, flags }) => !(flags & FLAG.threadLocal) && !FOR_OTHER_READERS.test(name)),
    );
    this.#objects = withoutOverlaps(elf.symbols.filter(({ kind, start, end }) => kind === 'object' && end > start));
    this.#names = new Set(this.#objects.map(({ name }) => name));
    this.#isRust = elf.symbols.some(({ name }) => name.includes('rust_begin_unwind'));
    const references = routines.flatMap(({ instructions }) => instructions.flatMap(({ reference }) => reference ?? []));
    const targetsOf = (fits: (reference: Reference) => unknown): number[] =>
      references.filter(fits).map(({ target }) => target);
    this.#tables = new Set(targetsOf(({ isTable }) => isTable));
    this.#accessed = new Set(targetsOf(({ kind }) => kind === 'access'));
    const pointees = elf.links.flatMap(({ target }) => target ?? []);
    this.#taken = sorted([...targetsOf(({ kind }) => kind === 'address'), ...pointees]);
    this.#referred = sorted([...this.#taken, ...this.#accessed]);
    this.#links = [...this.#tables].flatMap((table) => this.#distancesIn(table));
    this.#taken = sorted([...this.#taken, ...this.#links.flatMap(({ target }) => target ?? [])]);
    this.#referred = sorted([...this.#taken, ...this.#accessed]);
    this.#links = [...this.#links, ...elf.links].sort((a, b) => a.at - b.at);
  }

  /** What can be reached from an address, or by an access of `width` bytes. Undefined where that is not known. */
  pieceAt(address: number, width?: number): Piece | undefined {
    const section = rangeAt(this.#sections, address);
    if (!section) return undefined;
    const exactly = ({ start, end }: Range): Piece => ({ start, end, section, isExact: true });
    // With the address of this table, code for a large model can reach anything.
    if (isGot(section)) return width ? exactly({ start: address, end: address + width }) : undefined;
    if (!OF_SEPARATE_OBJECTS.test(section.name) && !(section.flags & FLAG.code)) return exactly(section);
    const object = rangeAt(this.#objects, address);
    if (object) return exactly(object);
    if (section.flags & FLAG.code) return undefined;
    const gap = this.#gapAround(address, section);
    if (isMutable(section)) return exactly(gap);
    if (width) return exactly({ start: address, end: Math.min(address + width, section.end) });
    return { start: address, end: this.#endOfUnnamed(address, gap, section), section, isExact: false };
  }

  /** The other pieces that code may mean when it takes this address. */
  neighboursOf(address: number): Neighbour[] {
    const { reach, hasAnchors } = this.#architecture;
    const section = rangeAt(this.#sections, address);
    if (!section || section.flags & FLAG.code) return [];
    const named = rangeAt(this.#objects, address);
    const isPlainStart = named
      ? !hasAnchors && (named.start === address || named.name.startsWith(VTABLE))
      : this.#startsUnnamed(address, section);
    const [from, to] = [Math.max(address - reach.before, section.start), address + reach.after];
    const neighbours: Neighbour[] = [];
    for (let index = firstAfter(this.#objects, from); ; index++) {
      const object = this.#objects[index];
      if (!object || object.start > to || object.start >= section.end) return neighbours;
      const isOrphan = nextOf(this.#referred, object.start - 1) >= object.end;
      // Nothing tells one anonymous constant from another, so pairing them would set unrelated functions side by side.
      const mayBeMeant = isOrphan || (!isPlainStart && object.name !== '');
      if (object !== named && mayBeMeant) neighbours.push({ ...object, section, isExact: true });
      const isFollowedByOrphan = !rangeAt(this.#objects, object.end) && !has(this.#referred, object.end);
      if (isPlainStart || !isFollowedByOrphan || object.end <= address || object.end > to) continue;
      const after = object.end < section.end ? this.pieceAt(object.end) : undefined;
      if (after && this.contentOf(after).bytes.length > 0) neighbours.push({ ...after, name: object.name });
    }
  }

  hasObject(name: string): boolean {
    return this.#names.has(name);
  }

  contentOf({ start, end, section }: Piece): Content {
    // Zeroed thread-locals share their addresses with the next section.
    if (section.type === SECTION.zeroed && section.flags & FLAG.threadLocal)
      return { bytes: Buffer.alloc(0), links: [] };
    const indexFrom = (address: number): number => firstFrom(this.#links, address, ({ at }) => at);
    const links = this.#links
      .slice(indexFrom(start - 7), indexFrom(end))
      .map((link) => ({ ...link, at: link.at - start }))
      .filter(({ at, size }) => at + size > 0);
    const bytes = Buffer.from(this.#bytesOf({ start, end }, section));
    const clear = (from: number, to: number): unknown =>
      from < bytes.length && bytes.fill(0, Math.max(from, 0), Math.min(to, bytes.length));
    if (this.#isPanicLocation(bytes, links)) clear(16, PANIC_LOCATION_BYTES);
    for (const { at, size } of links) clear(at, at + size);
    return { bytes: bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1), links };
  }

  #bytesOf({ start, end }: Range, section: Section): Buffer {
    if (section.type === SECTION.zeroed) return Buffer.alloc(0);
    const shift = section.offset - section.start;
    return this.#elf.bytes.subarray(start + shift, end + shift);
  }

  #gapAround(address: number, section: Section): Range {
    const next = firstAfter(this.#objects, address);
    return {
      start: Math.max(this.#objects[next - 1]?.end ?? 0, section.start),
      end: Math.min(this.#objects[next]?.start ?? section.end, section.end),
    };
  }

  #endOfUnnamed(start: number, gap: Range, section: Section): number {
    // Code that copies an object reads its start and then its middle, where no other object begins.
    const end = Math.min(nextOf(this.#accessed.has(start) ? this.#taken : this.#referred, start), gap.end);
    if (this.#isRust || this.#tables.has(start)) return end;
    // The linker lets one C string be the end of another.
    const bytes = this.#bytesOf({ start, end: gap.end }, section);
    const length = bytes.indexOf(0);
    return length > end - start ? start + length : end;
  }

  /** Whether a string or a table of distances begins here. */
  #startsUnnamed(address: number, section: Section): boolean {
    if (this.#tables.has(address)) return true;
    const [first] = this.#bytesOf({ start: address, end: address + 1 }, section);
    const [before] = this.#bytesOf({ start: address - 1, end: address }, section);
    return isText(first) && (this.#isRust || !isText(before));
  }

  /** A table ends with its first entry that leads nowhere. What follows is compared as it is. */
  #distancesIn(table: number): Link[] {
    const piece = this.pieceAt(table);
    if (piece?.start !== table || isMutable(piece.section)) return [];
    const bytes = this.#bytesOf(piece, piece.section);
    const links: Link[] = [];
    for (let at = 0; at + 4 <= bytes.length; at += 4) {
      const target = table + bytes.readInt32LE(at);
      if (!rangeAt(this.#sections, target) || (target >= table && target < piece.end)) break;
      links.push({ at: table + at, size: 4, label: 'distance', target });
    }
    return links;
  }

  #isPanicLocation(bytes: Buffer, [link, ...others]: Link[]): boolean {
    if (bytes.length !== PANIC_LOCATION_BYTES || link?.at !== 0 || others.length > 0) return false;
    const start = link.target ?? 0;
    const section = rangeAt(this.#sections, start);
    const file = section && this.#bytesOf({ start, end: start + bytes.readUInt32LE(8) }, section).toString('latin1');
    return /\.rs\0?$/.test(file ?? '') && bytes.readUInt32LE(16) > 0 && bytes.readUInt32LE(20) > 0;
  }
}
