import * as z from 'zod';
import type { Place, Timing, Work } from '../harness.ts';
import { type Message, ResidentRunner } from '../resident.ts';
import { DRIVER_SIGN, LIST_VARIABLE, LISTED, titleOf } from './criterion-driver.ts';
import { benchmarksIn, NO_RESULT } from './one-shot.ts';
import { preloading, usageOf } from './stopwatch.ts';
import { failure, type Listing, resultOf, runTarget, scriptFor, type Target, type Tool } from './target.ts';

const hexText = z.string().transform((hex) => Buffer.from(hex, 'hex').toString().trim());

const DONE = z.object({
  planned: z.number(),
  calls: z.number(),
  /** The time and then the rates, as Criterion prints them. */
  shown: z.array(hexText),
  value: z.string().transform(Number),
  unit: hexText,
  spent: z.array(z.number()).optional(),
});

function argumentsOf({ args }: Target): string[] {
  return [...args, '--noplot'];
}

async function list(target: Target, place: Place): Promise<Listing> {
  const { text, error } = await runTarget(target, place, argumentsOf(target), `${LIST_VARIABLE}=1 `);
  const keys = text.split('\n').flatMap((line) => (line.startsWith(LISTED) ? line.slice(LISTED.length) : []));
  const isFirstSourcePlain = target.isAsLibtest;
  return { cases: keys.map((key) => ({ key, subject: { name: titleOf(key).trim(), isFirstSourcePlain } })), error };
}

/** The lines that Criterion would print, and their format, so that the metrics are those of its parser. */
function printedFor({ shown, value, unit }: z.infer<typeof DONE>, { isAsLibtest }: Target): [string, string] {
  if (isAsLibtest) return [`test case ... bench: ${value} ${unit}/iter (+/- 0)\n`, 'cargo'];
  const [time, ...rates] = shown.map((figure) => `[${figure} ${figure} ${figure}]\n`);
  return [`case time:   ${time}${rates.map((rate) => ` thrpt:  ${rate}`).join('')}`, 'criterion'];
}

function timingOf(message: Message, target: Target, place: Place, work: Work): Timing {
  const done = DONE.parse(message);
  const { planned, calls, value, unit, spent } = done;
  if (value === 0) return failure('It took no time at all. Check what it gives to "iter_custom".', work);
  const [benchmark] = benchmarksIn(...printedFor(done, target), place);
  if (!benchmark) return failure(NO_RESULT, work);
  // A busy machine made the calls look slower than they are.
  const unhurried = spent ? Math.round((calls * work.seconds) / usageOf(spent).wall) : 0;
  return {
    result: resultOf(benchmark, work),
    operations: work.operations ?? Math.max(planned, unhurried),
    // A measurement of the user's own, such as cycles, may go on while the other side has the core.
    usage: spent && unit === 'ns' ? usageOf(spent, (calls * value) / 1e9) : undefined,
  };
}

/** One process serves a target's cases, as it runs the set-up of all its groups at each start. */
export const criterion: Tool = {
  sign: DRIVER_SIGN,
  list,
  open: (target, place, keys) =>
    new ResidentRunner(
      {
        subject: 'The benchmark',
        start: () => ({
          script: scriptFor(target, argumentsOf(target), preloading(target.stopwatch)),
          env: target.env,
        }),
        timingOf: (done, _, work) => timingOf(done, target, place, work),
      },
      place,
      keys,
    ),
};
