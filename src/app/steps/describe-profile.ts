import type { DependencyChange } from '../../model/dependencies.ts';
import { info } from '../../model/note.ts';
import { HOW_TO_GET_LINES, type Profile } from '../../model/profile.ts';
import { isMemory, type Measure, TERMS } from '../../model/profile-measures.ts';
import { type BenchmarkStacks, meanStacks, type ProfiledSides } from '../../model/stacks.ts';
import type { ProfileAnswer } from '../../study/methods/profile/questions.ts';
import type { Task } from '../../study/methods/profile/task.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { dependencyTimes } from '../../verdict/profile/dependency-times.ts';
import { chargedToRepository } from '../../verdict/profile/own-frames.ts';
import { shareWithoutSymbols } from '../../verdict/profile/symbols.ts';

export interface TakenProfile {
  profile: Profile;
  sides: ProfiledSides;
  withBuiltIns?: boolean;
  stacks: BenchmarkStacks;
}

/** Whether all that it knows of the repository is the name of a program that was built there. */
function lacksLines({ head }: BenchmarkStacks): boolean {
  const own = head.flatMap(({ frames }) => frames.filter(({ isOwn }) => isOwn));
  return own.length > 0 && own.every(({ line }) => line === undefined);
}

function unseenText(name: string, profiler: string, measure: Measure): string {
  if (measure === 'time')
    return `The added CPU time of \`${name}\` is in a process or thread that the profiler \`${profiler}\` does not see. Choose another with "profiler".`;
  const seen = `The profile of \`${name}\` shows less than half of what was added.`;
  return measure === 'peak' || measure === 'retained'
    ? `${seen} The rest may be garbage that awaits collection, or memory that \`${profiler}\` does not see.`
    : seen;
}

/** `base` is the commit that the head was compared with. */
export async function describeProfile(
  { root, env }: RunContext,
  { name, per, measure, service }: Task,
  { sides, profiler, total, slowdown, finding, functions, isUnseen, withBuiltIns }: ProfileAnswer,
  base: string | undefined,
  changes: DependencyChange[],
): Promise<TakenProfile> {
  const { placeFunctions } = await import('./place-functions.ts');
  const meanOf = ({ base, head }: ProfiledSides): BenchmarkStacks => ({
    benchmark: name,
    base: base && meanStacks(base),
    head: meanStacks(head),
  });
  const stacks = meanOf(sides);
  const compared = isMemory(measure) ? meanOf(chargedToRepository(sides)) : stacks;
  const { unit } = TERMS[measure];
  const unplaced = `The profile of \`${name}\` has no lines, and counts inlined functions as their callers. ${HOW_TO_GET_LINES}`;
  const dependencies = dependencyTimes(sides, changes);
  const profile: Profile = {
    benchmark: name,
    service,
    profiler,
    measure,
    unit,
    per,
    repeats: sides.head.length,
    total,
    slowdown,
    finding,
    withoutSymbols: shareWithoutSymbols(compared.head, profiler),
    functions: await placeFunctions({ cwd: root, env }, functions, compared, sides.base && base, isMemory(measure)),
    dependencies: dependencies.length > 0 ? dependencies : undefined,
    notes: [
      ...(isUnseen ? [info('cpu-time-unseen', unseenText(name, profiler, measure))] : []),
      ...(['perf', 'callgrind', 'dhat'].includes(profiler) && lacksLines(stacks)
        ? [info('no-debug-information', unplaced)]
        : []),
    ],
  };
  return { profile, sides, withBuiltIns, stacks };
}
