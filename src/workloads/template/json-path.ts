import { toPath } from 'es-toolkit/compat';

/** The keys that lead into a JSON value, from the outside in. */
export type JsonPath = string[];

/** `toPath` refuses nothing, and would take `[*]` or `[-1]` for a key. */
const WELL_FORMED = /^(?:(?:^|\.)[^.[\]]+(?![^.[])|\[(?:\d+|"[^"]*"|'[^']*')\])*$/;

/** Reads `orders[0].id`, `[0].id` or `["a.b"]`. Nothing when it is not a path. */
export function parseJsonPath(text: string): JsonPath | undefined {
  return WELL_FORMED.test(text) ? toPath(text.replace(/^\./, '')) : undefined;
}

/** The library's `get` would also lead into a text, so that `ids[0]` would find the first letter of an error. */
export function valueAt(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

/** Says what stands where a path leaves the value. It names keys and never values, which may be secrets. */
export function describeDeadEnd(root: unknown, path: JsonPath): string {
  const depth = path.findIndex((_, at) => valueAt(root, path.slice(0, at + 1)) === undefined);
  if (depth < 0) return 'it is null';
  const found = valueAt(root, path.slice(0, depth));
  const place = depth === 0 ? 'the body' : `"${path[depth - 1]}"`;
  if (Array.isArray(found)) return `${place} is a list of ${found.length}`;
  if (typeof found !== 'object' || found === null) return `${place} is ${found === null ? 'null' : 'a single value'}`;
  return `${place} has the keys: ${Object.keys(found).join(', ') || 'none'}`;
}
