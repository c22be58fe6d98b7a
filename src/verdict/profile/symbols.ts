import type { ProfilerName } from '../../model/profile.ts';
import { amountIn, NO_SYMBOL, type Stack, UNATTRIBUTED } from '../../model/stacks.ts';

/** What other profilers write in place of a name. */
const NAMELESS = /^(\[unknown\]|\?+|0x[0-9a-f]+)$/i;

/** Nothing unless that is most of the profile. What V8 does not attribute is its own work, and lacks no symbol. */
export function shareWithoutSymbols(stacks: Stack[], profiler: ProfilerName): number | undefined {
  const isNameless = (name = ''): boolean =>
    name === NO_SYMBOL || NAMELESS.test(name) || (name === UNATTRIBUTED.name && profiler !== 'node');
  const share = amountIn(stacks.filter(({ frames }) => isNameless(frames.at(-1)?.name))) / amountIn(stacks);
  return share > 0.5 ? share : undefined;
}
