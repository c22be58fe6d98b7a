import * as z from 'zod';

/** Before compression. */
export const MOST_BUILD_BYTES = 2e9;

/** From the top of the checkout, and never out of it or into git's own folder. */
const innerPath = z
  .string()
  .refine((path) => path.split('/').every((part, at) => !['', '.', '..', at === 0 ? '.git' : ''].includes(part)));

const item = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('folder'), path: innerPath }),
  z.object({ kind: z.literal('link'), path: innerPath, target: z.string() }),
  z.object({
    kind: z.literal('file'),
    path: innerPath,
    size: z.int().min(0),
    mode: z.int().min(0).max(0o777),
    /** In seconds since 1970. */
    time: z.number(),
    /** Present when it holds the path of its checkout. */
    holdsTop: z.enum(['text', 'binary']).optional(),
  }),
]);

export const manifestSchema = z.object({
  key: z.string(),
  top: z.string().startsWith('/').min(2),
  /** When the build began, in seconds since 1970. */
  startedAt: z.number(),
  /** What it found at each path that it asked for. Those in the checkout are relative. */
  files: z.array(z.tuple([z.string(), z.string()])),
  /** What it found under each name that it looked for in PATH. */
  programs: z.array(z.tuple([z.string(), z.string()])),
  /** The files in which it could have met the name of a variable. */
  scripts: z.array(z.string()),
  /** A hash of each inherited variable. */
  variables: z.record(z.string(), z.string()),
  leftOut: z.array(innerPath),
  /** A folder comes before what it holds. */
  items: z.array(item),
});

export type Manifest = z.output<typeof manifestSchema>;
export type Item = z.output<typeof item>;

/** A build cannot be stored, or a stored one cannot be used. The message follows "because". */
export class Unfit extends Error {}
