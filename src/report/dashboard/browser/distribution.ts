import { formatValue } from '../../../model/format.ts';
import { PERCENTILES, type Summary } from '../../../model/run.ts';
import { html, svg } from './dom.ts';

const BINS = 48;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export interface Distribution {
  label: string;
  colour: 'accent' | 'second' | 'muted';
  summary: Summary;
  samples?: number[];
}

/** The known points of the cumulative distribution. The slowest 1% is left out, as it can be far away. */
function knotsOf({ summary }: Distribution): { share: number; value: number }[] {
  const shares = [['min', 0], ...PERCENTILES.map((name) => [name, Number(name.slice(1)) / 100] as const)] as const;
  const knots = shares.flatMap(([name, share]) => (summary[name] === undefined ? [] : { share, value: summary[name] }));
  return knots.length > 0 ? knots : [{ share: 0.5, value: summary.mean ?? 0 }];
}

/** From the samples, or else spread evenly between the percentiles. */
function shareBelow(distribution: Distribution, value: number): number {
  const { samples } = distribution;
  if (samples) return samples.filter((sample) => sample < value).length / samples.length;
  const knots = knotsOf(distribution);
  const next = knots.findIndex((knot) => knot.value >= value);
  const [low, high] = [knots[next - 1], knots[next]];
  if (!low || !high) return (high ?? knots.at(-1))?.share ?? 0;
  return low.share + ((high.share - low.share) * (value - low.value)) / (high.value - low.value);
}

/** A histogram over a box for each, on one axis. */
export function distributions(all: Distribution[], unit: string): HTMLElement {
  const values = all.flatMap(knotsOf).map(({ value }) => value);
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const padding = Math.max((greatest - least) * 0.04, Math.abs(greatest) * 0.01) || 1;
  const valueAt = (share: number): number => least - padding + share * (greatest - least + 2 * padding);
  const across = (value: number): number => (100 * (value - valueAt(0))) / (valueAt(1) - valueAt(0));

  const rows = all.map((one) => {
    const masses = Array.from(
      { length: BINS },
      (_, bin) => shareBelow(one, valueAt((bin + 1) / BINS)) - shareBelow(one, valueAt(bin / BINS)),
    );
    const tallest = Math.max(...masses);
    const bars = masses.map((mass, bin) => {
      const height = (70 * mass) / tallest;
      return (
        mass > 0 &&
        svg('rect', { class: 'bar', x: (100 * (bin + 0.05)) / BINS, width: 90 / BINS, y: 75 - height, height })
      );
    });
    const { summary } = one;
    const centre = summary.p50 ?? summary.mean ?? 0;
    const [p10, p25, p50, p75, p90] = [summary.p10, summary.p25, centre, summary.p75, summary.p90].map((value) =>
      across(value ?? centre),
    );
    const box = [
      svg('line', { x1: p10, x2: p90, y1: 88, y2: 88 }),
      svg('rect', { x: p25, width: (p75 ?? 0) - (p25 ?? 0), y: 83, height: 10 }),
      svg('line', { class: 'median', x1: p50, x2: p50, y1: 2, y2: 98 }),
    ];
    const caption = `${one.label}: ${summary.p50 === undefined ? 'mean' : 'median'} ${formatValue(centre, unit)}`;
    const frame = {
      class: one.colour,
      viewBox: '0 0 100 100',
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': caption,
    };
    return html(
      'figure',
      {},
      html('figcaption', {}, html('i', { class: one.colour }), caption),
      svg('svg', frame, bars, box),
    );
  });
  const ticks = TICKS.map((share) => html('span', {}, formatValue(valueAt(share), unit)));
  return html('div', { class: 'distributions' }, rows, html('div', { class: 'ticks muted' }, ticks));
}
