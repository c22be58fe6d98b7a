// Which declarations of one side use which. Names are not resolved by type, so a name stands for all that it may mean.
import { groupBy } from '../../../model/group-by.ts';
import type { Declaration, Part, SourceFile, Sources } from './declarations.ts';
import type { GoPackage, TestBinary } from './untouched-builds.ts';

/** A declaration in its place. */
export interface Item {
  declaration: Declaration;
  importPath: string;
  /** `PACKAGE NAME`, or `PACKAGE TYPE.NAME` for a method. */
  keys: string[];
  /** For a method, the key of its type. */
  receiver?: string;
  /** Whether it is a method that may be called through an interface, or by reflection. */
  isInMethodSet: boolean;
  /** Import paths, by the name that its file gives them. */
  imports: Map<string, string>;
  /** The packages whose names it may use with no prefix. */
  scopes: string[];
}

export const keyOf = (importPath: string, name: string): string => `${importPath} ${name}`;

const BASIC_TYPE = /^(u?int\d*|uintptr|float\d+|complex\d+|byte|rune|string|bool|error|any)$/;
const ONLY_MAKES_A_VALUE = [keyOf('errors', 'New'), keyOf('fmt', 'Errorf')];

function importsOf(file: SourceFile, own: GoPackage, { packages }: TestBinary): Pick<Item, 'imports' | 'scopes'> {
  const named = file.imports.map(({ path, name }): [string, string] => {
    const importPath = own.importMap[path] ?? path;
    return [name ?? packages.get(importPath)?.name ?? path, importPath];
  });
  const dotted = named.filter(([name]) => name === '.').map(([, importPath]) => importPath);
  return { imports: new Map(named), scopes: [own.importPath, ...dotted] };
}

/** In the order of the source. */
export function itemsOf(own: GoPackage, binary: TestBinary, sources: Sources): Item[] {
  const { importPath } = own;
  const files = own.goFiles.flatMap((path) => sources[path] ?? []);
  const inInterfaces = new Set(files.flatMap((file) => file.inInterfaces));
  const aliases = new Map(files.flatMap((file) => file.declarations).map(({ names, aliasOf }) => [names[0], aliasOf]));
  const typeBehind = (name: string): string => {
    const target = aliases.get(name);
    return target ? typeBehind(target) : name;
  };
  return files.flatMap((file) => {
    const place = { importPath, ...importsOf(file, own, binary) };
    return file.declarations.map((declaration): Item => {
      const { names, method } = declaration;
      const receiver = method && keyOf(importPath, typeBehind(method.receiver));
      return {
        ...place,
        declaration,
        receiver,
        keys: names
          .filter((name) => name !== '_')
          .map((name) => (receiver ? `${receiver}.${name}` : keyOf(importPath, name))),
        isInMethodSet: method !== undefined && names.some((name) => /^\p{Lu}/u.test(name) || inInterfaces.has(name)),
      };
    });
  });
}

/** `init`, `TestMain`, and the variables whose initialisers may do more than give a value. */
export function runAtStart(items: Item[]): Item[] {
  const kinds = new Map(items.flatMap(({ keys, declaration }) => keys.map((key) => [key, declaration.kind])));
  const isHarmless = ({ importPath, imports }: Item, callee: string): boolean => {
    const [prefix = '', member] = callee.split('.');
    const key = member === undefined ? keyOf(importPath, prefix) : keyOf(imports.get(prefix) ?? '', member);
    return kinds.has(key) ? kinds.get(key) === 'type' : BASIC_TYPE.test(callee) || ONLY_MAKES_A_VALUE.includes(key);
  };
  return items.filter((item) => {
    const { kind, names, callees = [] } = item.declaration;
    if (kind === 'func') return names.includes('init') || names.includes('TestMain');
    return !callees.every((callee) => isHarmless(item, callee));
  });
}

/** The keys that the part may name, and the fields and methods that it selects. */
export function usesOf({ imports, scopes }: Item, part: Part): { keys: string[]; selected: string[] } {
  const [names, selected, keys] = [[...part.names], [...part.selected], [] as string[]];
  for (const [prefix = '', member = ''] of part.members.map((each) => each.split('.'))) {
    const imported = imports.get(prefix);
    names.push(prefix);
    if (imported === undefined) selected.push(member);
    else keys.push(keyOf(imported, member));
  }
  return { keys: [...keys, ...names.flatMap((name) => scopes.map((scope) => keyOf(scope, name)))], selected };
}

/** The same text means something else under other imports. */
export function fingerprintOf(item: Item): string {
  const { hash, kind, parts } = item.declaration;
  return [kind, hash, ...parts.flatMap((part) => usesOf(item, part).keys.sort())].join();
}

/** By key. That of a type includes its method set, which decides what interfaces it satisfies. */
export function fingerprintsOf(items: Item[]): Map<string, string> {
  const methodSets = groupBy(
    items.filter(({ isInMethodSet }) => isInMethodSet),
    ({ receiver = '' }) => receiver,
  );
  const signatureOf = (item: Item): string => {
    const { names, method } = item.declaration;
    return [names, method?.signature, method && usesOf(item, method.uses).keys.sort()].join();
  };
  const entriesOf = (item: Item): [string, string][] => {
    const own = fingerprintOf(item);
    return item.keys.map((key) => [key, [own, ...(methodSets.get(key) ?? []).map(signatureOf).sort()].join('\n')]);
  };
  return new Map(items.flatMap(entriesOf));
}
