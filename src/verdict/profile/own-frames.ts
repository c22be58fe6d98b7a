import { isMemory, type Measure } from '../../model/profile-measures.ts';
import type { ProfiledSides, Repeat } from '../../model/stacks.ts';

function charged(repeat: Repeat): Repeat {
  return repeat.map(({ frames, amount }) => {
    const innermost = frames.findLastIndex(({ isOwn }) => isOwn);
    return { frames: innermost < 0 ? frames : frames.slice(0, innermost + 1), amount };
  });
}

/** All memory comes from `malloc` or a container's `grow`. The cause is the repository's function that asked for it. */
export function chargedToRepository({ base, head }: ProfiledSides): ProfiledSides {
  return { base: base?.map(charged), head: head.map(charged) };
}

function withoutBuiltIns(repeat: Repeat): Repeat {
  return repeat.map(({ frames, amount }) => {
    const caller = frames.findLastIndex(({ file }) => file !== '' && !file.startsWith('node:'));
    return { frames: frames[caller]?.isOwn ? frames.slice(0, caller + 1) : frames, amount };
  });
}

/** What the runtime does for a function of the repository counts as that function's own work. */
export function chargedToCallers({ base, head }: ProfiledSides): ProfiledSides {
  return { base: base?.map(withoutBuiltIns), head: head.map(withoutBuiltIns) };
}

/** The stacks whose last functions a comparison was about. */
export function asCompared(sides: ProfiledSides, measure: Measure, withBuiltIns = false): ProfiledSides {
  const own = isMemory(measure) ? chargedToRepository(sides) : sides;
  return withBuiltIns ? chargedToCallers(own) : own;
}
