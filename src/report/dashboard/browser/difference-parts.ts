// How a difference between two commits is shown, in a comparison's row and in the run that it opens.
import { levelsText } from '../../trend/wording.ts';
import { changeText } from '../../wording.ts';
import { type Difference, fractionOf } from './differences.ts';
import { type Child, html } from './dom.ts';

const TONES: Partial<Record<Difference['finding'], string>> = {
  regressed: 'bad',
  unconfirmed: 'second',
  improved: 'good',
};

export function differenceText(base: number, head: number, unit: string): string {
  const estimate = fractionOf(base, head);
  const change = estimate === undefined ? undefined : { estimate, low: estimate, high: estimate };
  return changeText({ change, base, head, unit });
}

export function differenceParts({ series, base, head, finding }: Difference): Child {
  const { unit, chained } = series.info;
  const tone = TONES[finding] ?? 'muted';
  return [
    html('span', { class: 'size' }, html('strong', { class: tone }, differenceText(base, head, unit))),
    html(
      'span',
      { class: 'levels' },
      chained ? 'chained' : levelsText({ base, head, unit }),
      html('span', { class: `status ${tone}` }, finding),
    ),
  ];
}
