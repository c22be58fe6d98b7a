import { isSecretName } from '../../model/secret-names.ts';

/** Enough digits for an integer that a `number` may round. */
const LONG_DIGITS = /\d{16}/;
const STRING_OR_NUMBER = /"(?:[^"\\]+|\\.)*"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER_KEY = '\0integer';

/**
 * As `JSON.parse`, but a 64-bit id keeps all its digits, as a `bigint`. It runs for each response, and the libraries
 * that do this take two to five times as long on one that is mostly text.
 */
export function parseJson(text: string): unknown {
  const value = JSON.parse(text);
  if (!LONG_DIGITS.test(text)) return value;
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token))
      ? JSON.stringify({ [LONG_INTEGER_KEY]: token })
      : token,
  );
  if (marked === text) return value;
  return JSON.parse(marked, (_, each) => (each?.[LONG_INTEGER_KEY] ? BigInt(each[LONG_INTEGER_KEY]) : each));
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The reverse of `parseJson`. */
export function jsonText(value: unknown): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonText).join(',')}]`;
  if (!isMapping(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}:${jsonText(each)}`);
  return `{${fields.join(',')}}`;
}

/** Text as it is, and any other value as JSON. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : jsonText(value);
}

/** Every text and number in a value, at any depth. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(textsIn);
  return value === undefined || typeof value === 'boolean' ? [] : [String(value)];
}

/** The secrets in a value: all of it under a name such as `password`, and otherwise its parts that have such a name. */
export function secretsIn(name: string, value: unknown): string[] {
  if (isSecretName(name)) return textsIn(value);
  if (typeof value !== 'object' || value === null) return [];
  const secrets: string[] = [];
  for (const key of Object.keys(value))
    for (const secret of secretsIn(key, (value as Record<string, unknown>)[key])) secrets.push(secret);
  return secrets;
}
