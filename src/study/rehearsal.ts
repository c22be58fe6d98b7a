// Each side is launched once to watch what it loads. Where that is costly, the same launch also gives a pair.
import { withoutEvents } from '../model/context.ts';
import type { ServerSlot } from '../subject/server/slot.ts';
import { costlySeconds, mayTakeFewLaunches } from './plan.ts';
import { Rounds } from './rounds.ts';
import type { Side } from './side.ts';
import type { Study } from './study.ts';
import type { Trial } from './trial.ts';
import { lookAtIdleGpus } from './watching-gpus.ts';

/** Call it while a watched side's server is still up. `watchOther` may be called, for servers that fit together. */
export type Rehearse = (
  side: Pick<Side, 'variant'>,
  slot: ServerSlot,
  watchOther?: () => Promise<unknown>,
) => Promise<void>;

/** Gives each of these trials a block from the launches of `watch`, if they are costly. No result may come from it. */
export async function rehearsing<Result>(
  { context, now }: Study,
  trials: Trial[],
  watch: (rehearse: Rehearse) => Promise<Result>,
): Promise<Result> {
  const wanted = trials.filter(({ benchmark, plan }) => benchmark.usesServer && mayTakeFewLaunches(plan));
  const tasks = wanted.map((trial) => ({ trial, methods: [trial.design.method] }));
  const sides = wanted.flatMap(({ design }) => design.sides);
  const isExclusive = sides.some(({ variant }) => variant.launch.server?.exclusive);
  const up = new Map<Side, ServerSlot>();
  let isCostly: boolean | undefined;
  await lookAtIdleGpus(wanted);
  return new Rounds(withoutEvents(context, 'step', 'progress'), now).takeOn(tasks, (measure) =>
    watch(async ({ variant }, slot, watchOther) => {
      const side = sides.find((each) => each.variant === variant);
      isCostly ??= costlySeconds(variant, slot.server) !== undefined;
      if (!side || !isCostly) return;
      up.set(side, slot);
      if (watchOther && !isExclusive) await watchOther();
      else {
        context.onEvent({ type: 'step', text: 'Measuring in this launch too, as launches are costly' });
        await measure(up);
      }
      up.delete(side);
    }),
  );
}
