import type * as z from 'zod';
import type { Environment } from '../model/variables.ts';
import { ConfigProblem, type KeyPath, type TransportConfig } from './config.ts';
import { text, trueOrFalse } from './values.ts';
import { requireVariables } from './variables.ts';

/** These stand under `server`, or on one benchmark. */
export const TRANSPORT_KEYS = {
  http2: trueOrFalse.optional().describe('Speak only HTTP/2: over TLS for https, and in cleartext for http.'),
  'ca-file': text
    .optional()
    .describe("A PEM file with the only authorities to trust, from `cwd` in each side's checkout."),
  insecure: trueOrFalse.optional().describe('Accept any certificate, such as a self-signed one.'),
};

export function resolveTransport(
  { http2, 'ca-file': caFile, insecure }: z.output<z.ZodObject<typeof TRANSPORT_KEYS>>,
  path: KeyPath,
  environment: Environment,
): TransportConfig {
  if (insecure && caFile !== undefined) {
    const complaint = '"insecure" accepts any certificate, so "ca-file" would not be used. Keep one.';
    throw new ConfigProblem([...path, 'insecure'], complaint, true);
  }
  requireVariables(caFile, [...path, 'ca-file'], environment);
  return { http2, caFile, insecure };
}
