import { formatValue, signed } from '../../../model/format.ts';
import { isMemory, TERMS } from '../../../model/profile-measures.ts';
import { button, type Child, html } from '../../dashboard/browser/dom.ts';
import type { FunctionRow, PageFunction, PageProfile } from '../page-data.ts';

type Select = (functionIndex: number) => void;

/** A click anywhere in the row selects its function. The button is for the keyboard. */
function rowOf(
  profile: PageProfile,
  { index, line, tone }: Partial<FunctionRow> & { index: number },
  cells: Child[],
  select: Select,
): HTMLElement {
  const { name, file } = profile.functions[index] as PageFunction;
  const place = html('small', {}, line === undefined ? file : `${file}:${line}`);
  const row = html(
    'tr',
    { class: profile.total.base === null ? undefined : tone, 'data-function': index },
    [[button(name, () => {}), place], ...cells].map((cell) => html('td', {}, cell)),
  );
  row.addEventListener('click', () => select(index));
  return row;
}

function table(caption: string, titles: string[], rows: HTMLElement[]): Child {
  const heads = titles.map((title) => html('th', {}, title));
  return (
    rows.length > 0 &&
    html('table', {}, html('caption', {}, caption), html('thead', {}, html('tr', {}, heads)), html('tbody', {}, rows))
  );
}

function amountCells({ base, head, change, tone }: FunctionRow, unit: string): Child[] {
  if (base === null || !change) return [formatValue(head, unit)];
  const interval = html('small', {}, `${signed(change.low, unit)} to ${signed(change.high, unit)}`);
  const verdict = tone !== 'same' && html('small', {}, 'stands out');
  return [formatValue(base, unit), formatValue(head, unit), [signed(change.estimate, unit), interval, verdict]];
}

export function functionTables(profile: PageProfile, select: Select): Child[] {
  const { rows, removed, measure, unit, total, withBuiltIns } = profile;
  const included = isMemory(measure) ? 'libraries' : withBuiltIns && 'built-in functions';
  const scope = included ? `with that of the ${included}` : 'without that of the functions';
  return [
    table(
      'Removed code: only the base runs it',
      ['Function', 'Base, with its callees'],
      removed.map((row) => rowOf(profile, row, [formatValue(row.base, unit)], select)),
    ),
    table(
      `Each function's own ${TERMS[measure].noun}, ${scope} that it calls`,
      ['Function', ...(total.base === null ? ['Amount'] : ['Base', 'Head', 'Change'])],
      rows.map((row) => rowOf(profile, row, amountCells(row, unit), select)),
    ),
  ];
}
