import * as z from 'zod';
import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import { requireAllVariables } from '../../config/variables.ts';
import { isLeftOutOfHashes } from '../../model/secret-names.ts';
import type { Environment } from '../../model/variables.ts';

export const headersSchema = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'expected a header name with no spaces or colon.'),
  z.string(),
);

/** The client sets these itself, and refuses a request that does. */
const MANAGED_HEADERS = ['content-length', 'transfer-encoding', 'keep-alive', 'upgrade', 'expect'];

/** Checks headers, and gives their names in lower case. */
export function resolveHeaders(
  headers: Record<string, string> | undefined,
  path: KeyPath,
  environment: Environment,
): Record<string, string> {
  requireAllVariables(headers, path, environment);
  const entries = Object.entries(headers ?? {}).map(([name, value]) => {
    if (MANAGED_HEADERS.includes(name.toLowerCase())) {
      throw new ConfigProblem([...path, name], `Pacenote manages the header "${name}" itself. Remove it.`, true);
    }
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(entries);
}

/** The headers' part of a workload's id. */
export function headersIdentity(headers: Record<string, string>): [string, string][] {
  return Object.entries(headers)
    .filter(([name]) => !isLeftOutOfHashes(name))
    .sort();
}
