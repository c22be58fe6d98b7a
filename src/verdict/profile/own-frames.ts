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
