import { formatValue, signed } from '../../../model/format.ts';
import type { ProfiledFunction } from '../../../model/profile.ts';
import { TERMS } from '../../../model/profile-measures.ts';
import { button, html } from '../../dashboard/browser/dom.ts';
import type { PageProfile } from '../page-data.ts';

function rowOf(profiled: ProfiledFunction, unit: string, search: (name: string) => void): HTMLElement {
  const { name, file, line, base, head, change, standsOut } = profiled;
  const added =
    change && `${signed(change.estimate, unit)} (${signed(change.low, unit)} to ${signed(change.high, unit)})`;
  const cells = [
    [button(name, () => search(name)), standsOut && ' stands out'],
    line === undefined ? file : `${file}:${line}`,
    ...(base === null ? [formatValue(head, unit)] : [formatValue(base, unit), formatValue(head, unit), added]),
  ];
  return html(
    'tr',
    { class: standsOut ? 'named' : undefined },
    cells.map((cell) => html('td', {}, cell)),
  );
}

/** A click on a name searches the graph for it. */
export function functionTable(
  { functions, measure, unit }: PageProfile,
  hasBase: boolean,
  search: (name: string) => void,
): HTMLElement {
  const titles = ['Function', 'File', ...(hasBase ? ['Base', 'Head', 'Change'] : ['Amount'])];
  return html(
    'table',
    {},
    html('caption', {}, `Each function's own ${TERMS[measure].noun}, without that of the functions that it calls`),
    html(
      'thead',
      {},
      html(
        'tr',
        {},
        titles.map((title) => html('th', {}, title)),
      ),
    ),
    html(
      'tbody',
      {},
      functions.map((each) => rowOf(each, unit, search)),
    ),
  );
}
