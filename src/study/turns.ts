import { type Opened, onSide, type Side } from './side.ts';

/**
 * Gives one side a turn, which ends when its services are idle. Once any side has stayed busy, each is paused outside
 * its own turns, so that all are treated alike. Gives the seconds that went on waiting alone. Throws a `SideFailure`.
 */
export async function takeTurn(opened: Opened, side: Side, work: () => Promise<unknown>): Promise<number> {
  const leftovers = [...opened.values()].flatMap(({ target }) => target.leftoverWork ?? []);
  const own = opened.get(side)?.target.leftoverWork;
  const others = leftovers.some(({ busyParts }) => busyParts.length > 0)
    ? leftovers.filter((each) => each !== own)
    : [];
  const resumes = others.map((other) => other.pause());
  try {
    return await onSide(side, () => own?.inTurn(work) ?? work().then(() => 0));
  } finally {
    for (const resume of resumes) resume();
  }
}

/** As `takeTurn`, for work that has a result. */
export async function inOwnTurn<Result>(opened: Opened, side: Side, work: () => Promise<Result>): Promise<Result> {
  let result: Result | undefined;
  await takeTurn(opened, side, async () => {
    result = await work();
  });
  return result as Result;
}
