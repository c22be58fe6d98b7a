import * as z from 'zod';
import { FINDINGS, OPERATIONS, PROFILERS, type Profile } from '../model/profile.ts';
import { MEASURES, PROFILE_UNITS } from '../model/profile-measures.ts';
import { notes } from './run-schema.ts';

const added = z.object({ estimate: z.number(), low: z.number(), high: z.number() });

const time = z.object({
  base: z.number().nullable(),
  head: z.number(),
  change: added.optional(),
});

const place = z.object({
  name: z.string(),
  file: z.string(),
  line: z.int().positive().optional(),
  touched: z.boolean().optional(),
});

/** One entry of a report's `profiles`. */
export const profile: z.ZodType<Profile> = z.object({
  benchmark: z.string(),
  service: z.string().optional(),
  profiler: z.enum(PROFILERS),
  measure: z.enum(MEASURES).default('time'),
  unit: z.enum(PROFILE_UNITS).default('s'),
  file: z.string().optional(),
  per: z.enum(OPERATIONS),
  repeats: z.number(),
  total: time,
  slowdown: z.number().positive().optional(),
  finding: z.enum(FINDINGS).optional(),
  withoutSymbols: z.number().optional(),
  functions: z.array(place.extend({ ...time.shape, standsOut: z.boolean().optional(), caller: place.optional() })),
  dependencies: z.array(z.object({ name: z.string(), change: added })).optional(),
  notes,
});
