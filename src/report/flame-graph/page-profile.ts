import type { Profile, ProfiledFunction } from '../../model/profile.ts';
import type { ProfiledSides } from '../../model/stacks.ts';
import { asCompared } from '../../verdict/profile/own-frames.ts';
import { removedFunctions, shrunkFunctions } from '../../verdict/profile/savings.ts';
import { causeOf, listedFunctions } from '../cause.ts';
import { plain } from '../phrases.ts';
import { callsOf, FunctionList, tonesOf } from './calls.ts';
import { type FunctionRow, type PageProfile, TONES, type Tone } from './page-data.ts';

export interface Profiled {
  profile: Profile;
  sides: ProfiledSides;
  withBuiltIns?: boolean;
}

/** A count is shown with all its digits, so it keeps them. */
const rounded = (amount: number): number => (amount >= 1e6 ? Math.round(amount) : Number(amount.toPrecision(6)));

/** The colours say no more than the report does. */
function toneOf({ finding }: Profile, { standsOut, change }: ProfiledFunction): Tone {
  return standsOut || (finding === 'spread' && change && change.low > 0) ? 'more' : 'same';
}

export function pageProfile({ profile, sides, withBuiltIns }: Profiled): PageProfile {
  const { benchmark, profiler, measure, unit, per, repeats, total } = profile;
  const functions = new FunctionList();
  const compared = asCompared(sides, measure, withBuiltIns);
  const calls = callsOf(sides, compared, functions);
  const listed = profile.functions.map((each): FunctionRow => {
    const { line, base, head, change } = each;
    return { index: functions.indexOf(each), line, base, head, change, tone: toneOf(profile, each) };
  });
  const shrunk = shrunkFunctions(compared).map(({ frame, ...amounts }): FunctionRow => {
    const index = functions.indexOf(frame);
    return { ...amounts, ...listed.find((row) => row.index === index), index, tone: 'less' };
  });
  const rows = [...listed.filter(({ index }) => !shrunk.some((row) => row.index === index)), ...shrunk];
  const proved = rows.filter(({ tone }) => tone !== 'same');
  const tones = tonesOf(calls, new Map(proved.map((row) => [row.index, { ...row, base: row.base ?? 0 }])));
  const { summary, items } = causeOf(profile);
  return {
    ...{ benchmark, profiler, measure, unit, per, repeats, total },
    withBuiltIns,
    finding: plain(summary),
    named: listedFunctions(profile).map((each, at) => ({
      index: functions.indexOf(each),
      text: plain(items[at] ?? []),
    })),
    calls: calls.map(({ caller, functionIndex, self }, at) => [
      caller,
      functionIndex,
      rounded(self.base),
      rounded(self.head),
      TONES.indexOf(tones[at] ?? 'same'),
    ]),
    rows: [...proved, ...rows.filter(({ tone }) => tone === 'same')],
    removed: removedFunctions(sides).map(({ frame, base }) => ({ index: functions.indexOf(frame), base })),
    functions: functions.all,
  };
}
