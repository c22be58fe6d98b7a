// Code depends on all that it names, even in a branch that never runs: a callee decides what is inlined into its
// caller, and which of the caller's values escape to the heap.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../model/group-by.ts';
import type { Part, Sources } from './declarations.ts';
import { fingerprintOf, fingerprintsOf, type Item, itemsOf, keyOf, runAtStart, usesOf } from './declarations-graph.ts';
import { assemblyOf, type GoPackage, linknamesOf, type TestBinary } from './untouched-builds.ts';

/** The declarations that may lead to a change, on the own side. */
export class Reach {
  readonly #byKey = new Map<string, Item>();
  readonly #owners = new Map<Part, Item>();
  readonly #methods: Map<string, Item[]>;
  readonly #differing: Set<string>;
  /** What every case depends on. */
  readonly #roots: Item[];
  /** Whether what happens before any benchmark starts is written alike. */
  readonly #startsAlike: boolean;

  /** `affected` are the packages that are edited, or depend on one that is. */
  constructor(own: TestBinary, other: TestBinary, affected: GoPackage[], sources: Sources) {
    const counterparts = affected.flatMap(({ importPath }) => other.packages.get(importPath) ?? []);
    const mine = affected.flatMap((each) => itemsOf(each, own, sources));
    const theirs = counterparts.flatMap((each) => itemsOf(each, other, sources));
    const [before, after] = [fingerprintsOf(theirs), fingerprintsOf(mine)];
    const atStart = new Set([...runAtStart(mine), ...runAtStart(theirs)]);
    const isOnBothSides = (key: string): boolean => before.has(key) && after.has(key);
    // Variables are initialised in their order, so that counts for those without effects too.
    const stepsOf = (item: Item): string[] => {
      if (atStart.has(item)) return [fingerprintOf(item)];
      return item.declaration.kind === 'var' ? item.keys.filter(isOnBothSides) : [];
    };
    const startOf = (packages: GoPackage[], items: Item[]): unknown => [
      packages.flatMap(({ goFiles }) => goFiles.map((path) => sources[path]?.header)),
      items.flatMap(stepsOf),
    ];
    this.#startsAlike = isDeepStrictEqual(startOf(affected, mine), startOf(counterparts, theirs));
    this.#differing = new Set([...before.keys(), ...after.keys()].filter((key) => before.get(key) !== after.get(key)));
    // A method that only the other side has may hide a promoted one there.
    const all = [...theirs.filter(({ keys }) => keys.some((key) => !after.has(key))), ...mine];
    for (const item of all) {
      for (const key of item.keys) this.#byKey.set(key, item);
      for (const part of item.declaration.parts) this.#owners.set(part, item);
    }
    this.#methods = groupBy(all, ({ receiver = '' }) => receiver);
    const isUsedUnseen = unseenUses(own, other);
    this.#roots = all.filter((item) => atStart.has(item) || isUsedUnseen(item));
  }

  /** The outermost part of a benchmark. A package and its external tests may each have one of that name. */
  entriesOf(importPath: string, name: string): Part[] {
    const items = [importPath, `${importPath}_test`].flatMap((path) => this.#byKey.get(keyOf(path, name)) ?? []);
    return items.map(({ declaration }) => declaration.parts[0]);
  }

  /** Whether these parts, or the start of the program, depend on a declaration that differs. */
  leadsToChange(ran: Part[]): boolean {
    if (!this.#startsAlike) return true;
    const parts = new Set([...ran, ...this.#roots.map(({ declaration }) => declaration.parts[0])]);
    const [selected, types] = [new Set<string>(), new Set<string>()];
    const follow = (item: Item | undefined): unknown => item && parts.add(item.declaration.parts[0]);
    const followUses = (item: Item, part: Part): void => {
      const uses = usesOf(item, part);
      for (const key of uses.keys) follow(this.#byKey.get(key));
      for (const name of uses.selected.filter((each) => !selected.has(each))) {
        selected.add(name);
        for (const type of types) follow(this.#byKey.get(`${type}.${name}`));
      }
    };
    // The loop also visits what is added meanwhile.
    for (const part of parts) {
      const item = this.#owners.get(part);
      if (!item || item.keys.some((key) => this.#differing.has(key))) return true;
      follow(item);
      followUses(item, part);
      for (const local of item.declaration.parts) if (part.names.includes(local.label)) parts.add(local);
      // A function that is given to `b.Run` is never inlined there, so it matters only if it runs.
      for (const key of usesOf(item, { ...part, names: part.handed, members: [] }).keys) {
        const handed = this.#byKey.get(key);
        if (handed?.declaration.kind !== 'func') follow(handed);
      }
      for (const type of item.declaration.kind === 'type' ? item.keys : []) {
        types.add(type);
        for (const each of this.#methods.get(type) ?? []) {
          const { names, method } = each.declaration;
          if (names.some((name) => selected.has(name))) follow(each);
          if (method && each.isInMethodSet) followUses(each, method.uses);
        }
      }
    }
    return false;
  }
}

/** Assembly and `//go:linkname` use declarations that no Go code names. go_asm.h gives all constants and types. */
function unseenUses(own: TestBinary, other: TestBinary): (item: Item) => boolean {
  const names = new Set<string>();
  const withHeader = new Set<string>();
  for (const each of own.packages.values()) {
    if (each.folder === other.packages.get(each.importPath)?.folder) continue;
    const assembly = Buffer.from(assemblyOf(each).join('\n'), 'latin1').toString();
    const linknames = Buffer.from(linknamesOf(each).join('\n'), 'latin1').toString();
    for (const word of `${assembly}\n${linknames}`.match(/[\p{L}\p{N}_]+/gu) ?? []) names.add(word);
    if (assembly.includes('go_asm.h')) withHeader.add(each.importPath);
  }
  return ({ importPath, declaration }) =>
    declaration.names.some((name) => names.has(name)) ||
    (withHeader.has(importPath) && ['const', 'type'].includes(declaration.kind));
}
