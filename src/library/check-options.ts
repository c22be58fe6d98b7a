import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { commonKeys } from '../config/schema.ts';
import { describeIssue, problemsIn } from '../config/schema-problems.ts';
import { mapping, oneOf, oneOrMore, parsed, percentage, text, wholeNumber } from '../config/values.ts';
import { CACHE_FORMS, parseCacheAddress } from '../model/cache-address.ts';
import type { Context } from '../model/context.ts';
import { InputError } from '../model/errors.ts';
import { FAIL_ON, FAIL_ON_LEVELS } from '../model/fail-on.ts';
import { HISTORY_FORMS, parseHistoryAddress } from '../model/history-address.ts';
import { COMMENT_MODES } from '../model/report.ts';
import { DEFAULT_DATABASE, DEFAULT_OUT_FOLDER } from '../model/result-files.ts';
import { MOST_ITERATIONS, parseShard, SHARD_FORM } from '../model/run.ts';
import type { Environment } from '../model/variables.ts';

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
const optionalText = text.optional();
/** As in a config, a name such as 2024 need not be in quotes. */
const suite = z.preprocess((name) => (typeof name === 'number' ? String(name) : name), text).optional();
const optionalSwitch = z.boolean().optional();
const fileOrObject = z.custom<string | object>(
  (value) => isObject(value) || (typeof value === 'string' && value !== ''),
  "expected a file's name, or an object.",
);
const command = z.union([z.string().transform((script) => [script]), z.array(z.string())]).default([]);
const comment = oneOf(COMMENT_MODES).default('changes');
const only = oneOrMore(text).optional();

const call = {
  cwd: optionalText,
  env: z.custom<Environment>(isObject, 'expected an object of variables.').optional(),
  signal: z.instanceof(AbortSignal, { error: 'expected an AbortSignal.' }).optional(),
  onEvent: z.custom<Context['onEvent']>((value) => typeof value === 'function', 'expected a function.').optional(),
};
const publishing = { publish: optionalSwitch, token: optionalText };
const measuring = {
  config: fileOrObject.optional(),
  format: optionalText,
  warmup: commonKeys.warmup,
  iterations: commonKeys.iterations,
  budget: commonKeys.budget,
  deadline: commonKeys.budget,
  threshold: percentage.optional(),
  buildCache: parsed(CACHE_FORMS, parseCacheAddress).optional(),
  out: text.default(DEFAULT_OUT_FOLDER),
};
const history = {
  db: text.default(DEFAULT_DATABASE),
  history: parsed(HISTORY_FORMS, parseHistoryAddress).optional(),
  suite,
  testbed: optionalText,
};
const failOn = oneOrMore(oneOf(FAIL_ON))
  .refine((words) => words.length === 1 || !words.includes('never'), '"never" cannot stand beside another value.')
  .optional();
const verdict = { baseline: optionalText, failOn, acceptLabel: optionalText, comment };

export const OPTION_SCHEMAS = {
  run: mapping({
    ...call,
    ...publishing,
    ...measuring,
    ...history,
    ...verdict,
    command,
    only,
    shard: parsed(SHARD_FORM, parseShard).optional(),
    against: optionalText,
    confirm: optionalSwitch,
    profile: optionalSwitch,
    sameConfig: optionalSwitch,
    commit: optionalText,
    branch: optionalText,
  }),
  versus: mapping({
    ...call,
    ...publishing,
    ...measuring,
    commands: z.array(z.string()).default([]),
    only,
    suite,
    testbed: optionalText,
    comment,
    failOn: oneOf(FAIL_ON_LEVELS).optional(),
  }),
  compare: mapping({
    ...call,
    ...publishing,
    ...history,
    ...verdict,
    base: fileOrObject.optional(),
    head: fileOrObject,
    format: optionalText,
    threshold: percentage.optional(),
    out: optionalText,
  }),
  trend: mapping({
    ...call,
    ...publishing,
    ...history,
    threshold: percentage.optional(),
    recent: wholeNumber(1, MOST_ITERATIONS).optional(),
    commit: optionalText,
    branch: optionalText,
    issues: optionalSwitch,
    // A CI service gives a secret that is not set as empty text.
    webhook: z.custom<string>((value) => typeof value === 'string', 'expected an address, as text.').optional(),
    failOn: oneOf(['regression', 'never']).optional(),
  }),
  bisect: mapping({
    ...call,
    ...measuring,
    good: text,
    bad: text,
    command,
    benchmark: optionalText,
    gate: optionalText,
    sameConfig: optionalSwitch,
  }),
};

/** JavaScript has no compiler to catch a misspelt option, which would otherwise be ignored. */
export function checkOptions<Checked>(schema: z.ZodType<Checked>, given: unknown): Checked {
  const result = schema.safeParse(given, { error: describeIssue });
  if (result.success) return result.data;
  const problems = problemsIn(result.error.issues).map(
    ({ path, message }) => `${toDotPath(['options', ...path])}: ${message}`,
  );
  throw new InputError(problems.join('\n'));
}
