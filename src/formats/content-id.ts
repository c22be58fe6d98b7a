import { createHash } from 'node:crypto';

/** The id of an imported run. It comes from the content, so importing twice adds nothing, on any machine. */
export function contentId(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 32);
}
