// Reads a 64-bit, little-endian, position-independent ELF program.

/** The program has something that cannot be compared. */
export class Undecidable extends Error {}

export interface Range {
  start: number;
  end: number;
}

export interface Section extends Range {
  name: string;
  type: number;
  flags: number;
  offset: number;
}

export interface Segment extends Range {
  type: number;
  /** Where its header is in the file. */
  header: number;
}

export interface ElfSymbol extends Range {
  name: string;
  kind: 'function' | 'object' | 'thread-local' | 'label';
}

/** A word that the loader fills in: with an address in the program, or with what `label` names. */
export interface Link {
  at: number;
  size: number;
  label: string;
  target?: number;
}

export interface Elf {
  bytes: Buffer;
  machine: number;
  entry: number;
  segments: Segment[];
  /** Those that are loaded. */
  sections: Section[];
  symbols: ElfSymbol[];
  /** What shared libraries can use. */
  exports: ElfSymbol[];
  links: Link[];
  /** The functions that the loader calls, apart from those in arrays. */
  hooks: number[];
  /** The loader, the libraries, where they are looked for and how they are bound. */
  loading: string[];
}

export const SECTION = { symbols: 2, rela: 4, dynamic: 6, zeroed: 8, rel: 9, dynamicSymbols: 11, relr: 19 };
export const FLAG = { writable: 1, loaded: 2, code: 4, threadLocal: 0x400 };
export const SEGMENT = { load: 1, unwinding: 0x6474e550 };

const VERSIONS_NEEDED = 0x6ffffffe;
const SYMBOL_VERSIONS = 0x6fffffff;
const MAGIC = '\x7fELF\x02\x01';
const POSITION_INDEPENDENT = 3;
const KINDS: Record<number, ElfSymbol['kind']> = { 1: 'object', 2: 'function', 6: 'thread-local', 10: 'function' };
const FIRST_SPECIAL_SECTION = 0xff00;
/** For x64 and arm64, whose numbers do not overlap. */
const RELOCATION = { none: [0], copy: [5, 1024], relative: [8, 1027], resolved: [37, 1032] };
const TAG = { texts: [1, 15, 29], hooks: [12, 13], flags: [30, 0x6ffffffb], patchedCode: 22 };

interface Header extends Section {
  link: number;
}

function wordAt(bytes: Buffer, offset: number): number {
  return bytes.readUInt32LE(offset) + bytes.readInt32LE(offset + 4) * 2 ** 32;
}

function textAt(bytes: Buffer, offset: number): string {
  return bytes.toString('latin1', offset, bytes.indexOf(0, offset));
}

function offsetsOf(first: number, count: number, size: number): number[] {
  if (count > 2 ** 24) throw new Undecidable('A table is too long.');
  return Array.from({ length: count }, (_, index) => first + index * size);
}

function entriesOf(section: Section | undefined, size: number): number[] {
  return section ? offsetsOf(section.offset, (section.end - section.start) / size, size) : [];
}

function readHeaders(bytes: Buffer): Header[] {
  const offsets = offsetsOf(wordAt(bytes, 40), bytes.readUInt16LE(60), 64);
  const names = wordAt(bytes, (offsets[bytes.readUInt16LE(62)] ?? 0) + 24);
  return offsets.map((at) => ({
    name: textAt(bytes, names + bytes.readUInt32LE(at)),
    type: bytes.readUInt32LE(at + 4),
    flags: bytes.readUInt32LE(at + 8),
    start: wordAt(bytes, at + 16),
    end: wordAt(bytes, at + 16) + wordAt(bytes, at + 32),
    offset: wordAt(bytes, at + 24),
    link: bytes.readUInt32LE(at + 40),
  }));
}

function readSegments(bytes: Buffer): Segment[] {
  return offsetsOf(wordAt(bytes, 32), bytes.readUInt16LE(56), 56).map((header) => {
    const start = wordAt(bytes, header + 16);
    return { header, type: bytes.readUInt32LE(header), start, end: start + wordAt(bytes, header + 40) };
  });
}

function readSymbols(bytes: Buffer, headers: Header[], type: number): (ElfSymbol & { isDefined: boolean })[] {
  const table = headers.find((header) => header.type === type);
  const names = headers[table?.link ?? 0]?.offset ?? 0;
  return entriesOf(table, 24).map((at) => {
    const name = textAt(bytes, names + bytes.readUInt32LE(at));
    const section = bytes.readUInt16LE(at + 6);
    const start = wordAt(bytes, at + 8);
    return {
      name,
      kind: KINDS[bytes.readUInt8(at + 4) & 15] ?? 'label',
      start,
      end: start + wordAt(bytes, at + 16),
      isDefined: name !== '' && section !== 0 && section < FIRST_SPECIAL_SECTION,
    };
  });
}

/** For each dynamic symbol. One name may stand for a slow function in one version, and a quick one in the next. */
function readVersions(bytes: Buffer, headers: Header[]): string[] {
  const needed = headers.find(({ type }) => type === VERSIONS_NEEDED);
  if (!needed) return [];
  const chain = (first: number): number[] => {
    const step = bytes.readUInt32LE(first + 12);
    return step === 0 ? [first] : [first, ...chain(first + step)];
  };
  const texts = headers[needed.link]?.offset ?? 0;
  const names = new Map(
    chain(needed.offset)
      .flatMap((library) => chain(library + bytes.readUInt32LE(library + 8)))
      .map((at) => [bytes.readUInt16LE(at + 6), textAt(bytes, texts + bytes.readUInt32LE(at + 8))]),
  );
  const table = headers.find(({ type }) => type === SYMBOL_VERSIONS);
  return entriesOf(table, 2).map((at) => names.get(bytes.readUInt16LE(at)) ?? '');
}

/** An even entry is an address. An odd one has a bit for each of the next 63 words. */
function packedAddresses(bytes: Buffer, table: Section): number[] {
  const addresses: number[] = [];
  let next = 0;
  for (const at of entriesOf(table, 8)) {
    const entry = bytes.readBigUInt64LE(at);
    if (entry % 2n === 0n) {
      addresses.push(Number(entry));
      next = Number(entry) + 8;
    } else {
      for (let bit = 1n; bit < 64n; bit++, next += 8) if ((entry >> bit) & 1n) addresses.push(next);
    }
  }
  return addresses;
}

/** Where a loaded address is in the file. */
export function offsetOf(sections: Section[], address: number): number {
  const section = sections.find(({ type, start, end }) => type !== SECTION.zeroed && start <= address && address < end);
  if (!section) throw new Undecidable('An address is outside the file.');
  return section.offset + address - section.start;
}

/** Throws `Undecidable`, or a `RangeError` where the file is damaged. */
export function readElf(bytes: Buffer): Elf {
  if (bytes.toString('latin1', 0, MAGIC.length) !== MAGIC) throw new Undecidable('It is no 64-bit ELF file.');
  // Nothing tells an address from a number in a program with fixed addresses.
  if (bytes.readUInt16LE(16) !== POSITION_INDEPENDENT) throw new Undecidable('It has fixed addresses.');
  const headers = readHeaders(bytes);
  const sections = headers.filter(({ flags, start, end }) => flags & FLAG.loaded && end > start);
  const ofType = (wanted: number): Header[] => sections.filter(({ type }) => type === wanted);
  const symbols = readSymbols(bytes, headers, SECTION.symbols).filter(({ isDefined }) => isDefined);
  if (symbols.length === 0) throw new Undecidable('It is stripped.');
  if (ofType(SECTION.rel).length > 0) throw new Undecidable('Its relocations have no addends.');

  const dynamicSymbols = readSymbols(bytes, headers, SECTION.dynamicSymbols);
  const versions = readVersions(bytes, headers);
  const links: Link[] = [];
  const hooks: number[] = [];
  const copies = new Set<number>();
  for (const entry of ofType(SECTION.rela).flatMap((table) => entriesOf(table, 24))) {
    const [at, addend] = [wordAt(bytes, entry), wordAt(bytes, entry + 16)];
    const [type, index] = [bytes.readUInt32LE(entry + 8), bytes.readUInt32LE(entry + 12)];
    const symbol = dynamicSymbols[index];
    if (RELOCATION.none.includes(type)) continue;
    if (RELOCATION.copy.includes(type)) copies.add(at);
    if (RELOCATION.resolved.includes(type)) hooks.push(addend);
    if (RELOCATION.relative.includes(type) || RELOCATION.resolved.includes(type)) {
      links.push({ at, size: 8, label: `${type}`, target: addend });
    } else {
      const size = RELOCATION.copy.includes(type) ? 1 : 8;
      links.push({ at, size, label: `${type} ${symbol?.name}@${versions[index]}+${addend}` });
    }
  }
  for (const at of ofType(SECTION.relr).flatMap((table) => packedAddresses(bytes, table))) {
    links.push({ at, size: 8, label: 'packed', target: wordAt(bytes, offsetOf(sections, at)) });
  }

  const loading = sections.filter(({ name }) => name === '.interp').map(({ offset }) => textAt(bytes, offset));
  const [dynamic] = ofType(SECTION.dynamic);
  for (const entry of entriesOf(dynamic, 16)) {
    const [tag, value] = [wordAt(bytes, entry), wordAt(bytes, entry + 8)];
    if (tag === TAG.patchedCode) throw new Undecidable('The loader patches its code.');
    if (TAG.hooks.includes(tag)) hooks.push(value);
    if (TAG.flags.includes(tag)) loading.push(`${tag} ${value}`);
    if (TAG.texts.includes(tag)) {
      loading.push(`${tag} ${textAt(bytes, (headers[dynamic?.link ?? 0]?.offset ?? 0) + value)}`);
    }
  }

  return {
    bytes,
    machine: bytes.readUInt16LE(18),
    entry: wordAt(bytes, 24),
    segments: readSegments(bytes),
    sections,
    symbols,
    exports: dynamicSymbols.filter(({ isDefined, kind, start }) => isDefined && kind !== 'label' && !copies.has(start)),
    links,
    hooks,
    loading,
  };
}
