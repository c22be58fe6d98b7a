import * as z from 'zod';
import { parsePlainNumber, parseSpan, SPAN_FORM } from '../model/setting-forms.ts';
import { joinSteps } from '../model/shell-script.ts';
import { suggest } from '../model/suggest.ts';
import { parsePercentage, parseQuantity } from '../model/units.ts';

/** A mapping that refuses unknown keys and suggests the nearest known one. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const [key = ''] = issue.keys;
      return `unknown key "${key}". ${suggest(key, Object.keys(shape))}`;
    },
  });
}

/** Text that `parse` turns into a value. `expected` completes the sentence "expected …". */
export function parsed<Value>(expected: string, parse: (text: string) => Value | undefined): z.ZodType<Value, string> {
  const complaint = (input: unknown): string => `expected ${expected}, but found ${describeValue(input)}.`;
  return z
    .string({ error: ({ input }) => (input === undefined ? undefined : complaint(input)) })
    .transform((input, context) => {
      const value = parse(input);
      if (value !== undefined) return value;
      context.addIssue({ code: 'custom', message: complaint(input) });
      return z.NEVER;
    });
}

export function describeValue(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a mapping' : JSON.stringify(value).slice(0, 80);
}

/** A CI template can only fill in text, so a number in quotes counts too. */
export function quotable(number: z.ZodNumber): z.ZodType<number> {
  return z.preprocess((value) => (typeof value === 'string' ? (parsePlainNumber(value) ?? value) : value), number);
}

export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input === undefined
      ? undefined
      : `expected a whole number from ${least} to ${most.toLocaleString('en-US')}, but found ${describeValue(input)}.`;
  return quotable(z.number({ error }).int({ error, abort: true }).min(least, { error }).max(most, { error }));
}

/** With or without quotes. */
export const trueOrFalse: z.ZodType<boolean> = z.preprocess(
  (value) => (value === 'true' || value === 'false' ? value === 'true' : value),
  z.boolean(),
);

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, Word> {
  return z.enum(words, {
    error: ({ input }) => `unknown value ${describeValue(input)}. ${suggest(String(input), words)}`,
  });
}

/** One value or a list of them, read as a list. */
export function oneOrMore<Out, In>(item: z.ZodType<Out, In>): z.ZodType<Out[], In | In[]> {
  const list = z.array(item).min(1, 'expected at least one item in this list.');
  return z.union([item.transform((value) => [value]), list]);
}

export const text: z.ZodType<string, string> = z.string().regex(/\S/, 'expected some text, but it is empty.');

const PROTO = '__proto__';
const PROTO_STAND_IN = `${PROTO}\0`;

function renamingKey<Value>(entries: Record<string, Value>, from: string, to: string): Record<string, Value> {
  if (typeof entries !== 'object' || entries === null || !Object.hasOwn(entries, from)) return entries;
  return Object.fromEntries(Object.entries(entries).map(([key, value]) => [key === from ? to : key, value]));
}

/** A mapping whose keys are the user's own names. A plain record would drop one that is called `__proto__`. */
export function named<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z
    .preprocess(
      (entries: Record<string, unknown>) => renamingKey(entries, PROTO, PROTO_STAND_IN),
      z.record(text, value),
    )
    .nonoptional()
    .transform((entries) => renamingKey(entries, PROTO_STAND_IN, PROTO));
}

/** In seconds. */
export const duration: z.ZodType<number, string> = parsed(SPAN_FORM, parseSpan);

/** Per second. */
export const rate: z.ZodType<number, string> = parsed(
  'a rate from 1/h to 1000000/s, such as 200/s or 30/min',
  (input) => {
    const { value = 0, unit = '' } = parseQuantity(input) ?? {};
    return /^(req|requests)?\/s$/.test(unit) && value >= 1 / 3601 && value <= 1e6 ? value : undefined;
  },
);

/** As a fraction. */
export const percentage: z.ZodType<number, string> = parsed('a percentage, such as 5%', parsePercentage);

/** A shell command, or a list of them that stops at the first failure. */
export const script: z.ZodType<string, string | string[]> = oneOrMore(text).transform(joinSteps);
