import type * as z from 'zod';
import { ConfigProblem, type KeyPath } from './config.ts';
import { describeValue } from './values.ts';

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  object: 'a mapping of keys',
  record: 'a mapping of keys',
  array: 'a list',
  boolean: 'true or false',
};

/** The wording for a wrong type, where the schema has none of its own. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  const expected = TYPE_NAMES[issue.expected] ?? issue.expected;
  const key = issue.path?.at(-1);
  if (issue.input === undefined && key !== undefined)
    return `the key "${String(key)}" is missing. Add it, with ${expected}.`;
  return `expected ${expected}, but found ${describeValue(issue.input)}.`;
}

function isWrongShape(issue: Issue): boolean {
  return issue.code === 'invalid_type' && issue.path.length === 0;
}

export function problemsIn(issues: readonly Issue[], prefix: KeyPath = []): ConfigProblem[] {
  // A misspelt key also leaves the right one missing. Its suggestion is the useful half.
  const misspelt = new Set(
    issues.filter(({ code }) => code === 'unrecognized_keys').map(({ path }) => path.join('\0')),
  );
  return issues.flatMap((issue) => {
    const path = [...prefix, ...issue.path];
    if (issue.code === 'unrecognized_keys')
      return [new ConfigProblem([...path, issue.keys[0] ?? ''], issue.message, true)];
    if (issue.code === 'invalid_key') return [new ConfigProblem(path, issue.issues[0]?.message ?? issue.message, true)];
    if (issue.code === 'invalid_union') {
      // Of the forms that a key takes, the one with the value's own shape is the one that was meant.
      const meant = issue.errors.find((form) => !form.some(isWrongShape)) ?? issue.errors[0] ?? [];
      return problemsIn(meant, path);
    }
    const isMissing = issue.message.startsWith('the key ');
    return isMissing && misspelt.has(issue.path.slice(0, -1).join('\0'))
      ? []
      : [new ConfigProblem(path, issue.message)];
  });
}
