import { type Ledger, ledgerIn } from '../ledger.ts';
import type { Forge } from './forge.ts';

const KEY_LINE = /^<!-- (pacenote-[\w-]+) -->/;

export interface AcceptanceHistory {
  /** Those of Pacenote's comments on the pull request, by their keys. */
  ledgers: Map<string, Ledger>;
  /** The id of the event that last gave the label. */
  labelling?: number;
}

/** Only the comments of the token's own account count, since anyone could write one that accepts everything. */
export async function readAcceptanceHistory(
  forge: Forge,
  pullRequest: number,
  label: string,
): Promise<AcceptanceHistory> {
  const ledgers: AcceptanceHistory['ledgers'] = new Map();
  for (const { body } of await forge.ownComments(pullRequest, '<!-- pacenote-')) {
    const [key, ledger] = [KEY_LINE.exec(body)?.[1], ledgerIn(body)];
    if (key && ledger) ledgers.set(key, ledger);
  }
  // Without the events, an earlier acceptance stands until a job has run with the label off.
  const events = await forge.labellings(pullRequest).catch(() => []);
  const labellings = events.filter((each) => each.label.toLowerCase() === label.toLowerCase());
  return { ledgers, labelling: labellings.length > 0 ? Math.max(...labellings.map(({ id }) => id)) : undefined };
}
