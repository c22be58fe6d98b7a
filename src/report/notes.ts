import { counted } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { bySeverity, type Note, withoutFigures, withoutRepeats } from '../model/note.ts';
import type { Report } from '../model/report.ts';
import { metricLabel } from './wording.ts';

const NAMES_IN_A_NOTE = 10;
const GATES_IN_A_NOTE = 3;
const WORDINGS_OF_A_TOPIC = 3;

/** `owner` names the benchmark that a note is about, and `gate` the comparison of it. */
export interface OwnedNote {
  owner: string;
  gate?: string;
  note: Note;
}

function fullName({ owner, gate }: OwnedNote): string {
  return gate === undefined ? owner : `${owner} ${gate}`;
}

/** Gates are named while they are few. */
function ownersText(group: OwnedNote[]): string {
  const owners = [...new Set(group.map(group.length <= GATES_IN_A_NOTE ? fullName : ({ owner }) => owner))];
  const rest = owners.length - NAMES_IN_A_NOTE;
  return owners.slice(0, NAMES_IN_A_NOTE).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function asOne(group: OwnedNote[]): Note {
  const [first] = group as [OwnedNote];
  const differ = group.some(({ note }) => note.text !== first.note.text);
  const source = differ ? ` (These are the figures of ${fullName(first)}. The JSON report has the others'.)` : '';
  return first.note.withText(`${ownersText(group)}: ${first.note.text}${source}`);
}

/**
 * Notes that differ at most in their figures become one, with the names of all that they are about. Past the first few
 * wordings of a topic, notes are only counted.
 */
export function mergeNotes(owned: OwnedNote[]): Note[] {
  return [...groupBy(owned, ({ note }) => note.topic).values()].flatMap((ofTopic) => {
    const wordings = [...groupBy(ofTopic, ({ note }) => withoutFigures(note.text)).values()];
    const left = wordings.slice(WORDINGS_OF_A_TOPIC).flat().length;
    const shown = wordings.slice(0, WORDINGS_OF_A_TOPIC).map(asOne);
    const rest = ` The JSON report has ${counted(left, 'more note')} like this.`;
    return shown.map((note) => (left > 0 && note === shown.at(-1) ? note.withText(note.text + rest) : note));
  });
}

/** Every note of the report, the most pressing first. */
export function allNotes(report: Report): Note[] {
  // A result's note may have become a doubt, which is among the report's own.
  const said = new Set(report.notes.map(({ text }) => text));
  const owned = [
    ...report.run.benchmarks.flatMap(({ name, notes }) => notes.map((note) => ({ owner: `\`${name}\``, note }))),
    ...report.comparisons.flatMap((comparison) =>
      comparison.notes.map((note) => ({ owner: `\`${comparison.benchmark}\``, gate: metricLabel(comparison), note })),
    ),
  ];
  return bySeverity(
    withoutRepeats([
      ...report.notes,
      ...report.run.notes,
      ...mergeNotes(owned.filter(({ note }) => !said.has(note.text))),
    ]),
  );
}
