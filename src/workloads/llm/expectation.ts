import type * as z from 'zod';
import { mapping, parsed, text } from '../../config/values.ts';
import type { Secrets } from '../../model/secrets.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { excerptOf } from '../http/excerpt.ts';

export interface Expectation {
  contains?: string;
  matches?: RegExp;
}

function patternOf(source: string): RegExp | undefined {
  try {
    return source === '' ? undefined : new RegExp(source, 'u');
  } catch {
    return undefined;
  }
}

export const expectSchema: z.ZodType<Expectation, { contains?: string; matches?: string }> = mapping({
  contains: text.optional().describe('Text that each reply must hold.'),
  matches: parsed('a regular expression, such as ^\\d+$', patternOf)
    .optional()
    .describe('A regular expression that each reply must match.'),
});

/** Throws a `RequestFailure`, so that a wrong reply is never timed. */
export function requireExpected(reply: string, { contains, matches }: Expectation, secrets: Secrets): void {
  const fault =
    (contains !== undefined && !reply.includes(contains) && `does not contain "${secrets.scrubOutput(contains)}"`) ||
    (matches?.test(reply) === false && `does not match ${secrets.scrubOutput(`/${matches.source}/`)}`);
  if (!fault) return;
  const start = excerptOf(reply, secrets);
  throw new RequestFailure(`the reply ${fault} (${start ? `it starts: ${start}` : 'it is empty'})`);
}
