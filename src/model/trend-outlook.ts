// The one rule for whether all is clear, which the terminal, Markdown and the dashboard share.
import { counted } from './format.ts';
import { isAlarm, isUnrecovered, type StandingFacts, type TrendChange, type TrendFailure } from './trend.ts';

/** What a headline speaks of. A filtered view passes only what it shows. */
export interface Findings<Change, Failure> {
  /** Steps and drifts. */
  changes: Change[];
  unconfirmed: Change[];
  failing: Failure[];
  /** How many series were long enough to search. */
  searched: number;
}

export interface Outlook<Change = TrendChange, Failure = TrendFailure> {
  /** The first of these that holds. Only `clear` is good news: `new` means that nothing could be searched. */
  state: 'regressed' | 'unconfirmed' | 'failing' | 'stopped' | 'clear' | 'new';
  /** The recent regressions that stand. */
  alarms: Change[];
  /** The unconfirmed jumps for the worse. */
  jumps: Change[];
  failing: Failure[];
  /** The regressions that were recent, and stood, when their suite stopped being measured. */
  stopped: Change[];
}

export function outlookOf<Change extends StandingFacts, Failure>(
  findings: Findings<Change, Failure>,
): Outlook<Change, Failure> {
  const { changes, unconfirmed, failing, searched } = findings;
  const alarms = changes.filter(isAlarm);
  const jumps = unconfirmed.filter(isAlarm);
  const stopped = changes.filter((change) => isUnrecovered(change) && change.recent && change.ended);
  const lists = [
    ['regressed', alarms],
    ['unconfirmed', jumps],
    ['failing', failing],
    ['stopped', stopped],
  ] as const;
  const [state = searched > 0 ? 'clear' : 'new'] = lists.find(([, list]) => list.length > 0) ?? [];
  return { state, alarms, jumps, failing, stopped };
}

/** A phrase for each kind of bad news, the worst first. */
export function concernsOf({ alarms, jumps, failing, stopped }: Outlook<unknown, unknown>): string[] {
  const phrases: [unknown[], string, string][] = [
    [alarms, 'recent regression', ''],
    [jumps, 'unconfirmed jump', ''],
    [failing, 'failing benchmark', ''],
    [stopped, 'regression', ' in a suite that stopped'],
  ];
  return phrases.flatMap(([{ length }, noun, rest]) => (length > 0 ? `${counted(length, noun)}${rest}` : []));
}
