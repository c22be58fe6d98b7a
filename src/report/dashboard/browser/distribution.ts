import { formatValue } from '../../../model/format.ts';
import { PERCENTILES, STATISTICS, type Statistic, type Summary } from '../../../model/run.ts';
import { type Child, html, svg } from './dom.ts';

/** Fewer samples have no shape, so each is drawn by itself. */
const FEWEST_FOR_BARS = 20;
const MOST_BARS = 24;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export interface Distribution {
  label: string;
  colour: 'accent' | 'second' | 'muted';
  summary: Summary;
  samples?: number[];
}

/** Of a commit whose runs are not kept, the page may have only the gated statistic. */
function centreOf({ summary }: Pick<Distribution, 'summary'>): Statistic {
  return (['p50', ...STATISTICS] as const).find((name) => summary[name] !== undefined) ?? 'p50';
}

/** The known points of the cumulative distribution. The slowest 1% is left out, as it can be far away. */
function knotsOf({ summary }: Distribution): { share: number; value: number }[] {
  const shares = [['min', 0], ...PERCENTILES.map((name) => [name, Number(name.slice(1)) / 100] as const)] as const;
  const knots = shares.flatMap(([name, share]) => (summary[name] === undefined ? [] : { share, value: summary[name] }));
  return knots.length > 0 ? knots : [{ share: 0.5, value: summary[centreOf({ summary })] ?? 0 }];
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

function countOf({ summary, samples }: Distribution): number {
  return summary.n ?? samples?.length ?? 0;
}

/** The samples that are drawn one by one. */
function loneSamples(distribution: Distribution): number[] {
  return countOf(distribution) < FEWEST_FOR_BARS ? (distribution.samples ?? []) : [];
}

/** About the square root of the number of samples, across the distribution's own range. */
function bars(one: Distribution, across: (value: number) => number): Child {
  const knots = knotsOf(one);
  const [least, greatest] = [knots[0]?.value ?? 0, knots.at(-1)?.value ?? 0];
  if (countOf(one) < FEWEST_FOR_BARS || least === greatest) return undefined;
  const count = Math.min(MOST_BARS, Math.ceil(Math.sqrt(one.samples?.length ?? countOf(one))));
  const edge = (bin: number): number => least + ((greatest - least) * bin) / count;
  const below = (bin: number): number => (bin === 0 ? 0 : shareBelow(one, edge(bin + (bin === count ? 0.01 : 0))));
  const masses = Array.from({ length: count }, (_, bin) => below(bin + 1) - below(bin));
  const width = across(edge(1)) - across(edge(0));
  return masses.map((mass, bin) => {
    const height = (70 * mass) / Math.max(...masses);
    return mass > 0 && svg('rect', { class: 'bar', x: across(edge(bin)), width: 0.94 * width, y: 75 - height, height });
  });
}

function captionOf(one: Distribution, unit: string): string {
  const { p10, p90 } = one.summary;
  const statistic = centreOf(one);
  const text = (value: number): string => formatValue(value, unit);
  const centre = `${one.label}: ${statistic === 'p50' ? 'median' : statistic} ${text(one.summary[statistic] ?? 0)}`;
  if (p10 === undefined || p90 === undefined || text(p10) === text(p90)) return centre;
  return `${centre}, p10 to p90: ${text(p10)} to ${text(p90)}`;
}

/** A histogram over a box for each, on one axis. */
export function distributions(all: Distribution[], unit: string): HTMLElement {
  const values = [...all.flatMap(knotsOf).map(({ value }) => value), ...all.flatMap(loneSamples)];
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const padding = Math.max((greatest - least) * 0.04, Math.abs(greatest) * 0.01) || 1;
  const valueAt = (share: number): number => least - padding + share * (greatest - least + 2 * padding);
  const across = (value: number): number => (100 * (value - valueAt(0))) / (valueAt(1) - valueAt(0));

  const rows = all.map((one) => {
    const dots = loneSamples(one).map((sample, at) => {
      // They take turns at four heights, so that close samples do not hide each other.
      const [x, y] = [across(sample), 66 - 14 * (at % 4)];
      return svg('line', { class: 'sample', x1: x, x2: x, y1: y, y2: y });
    });
    const { summary } = one;
    const centre = summary[centreOf(one)] ?? 0;
    const [p10, p25, p50, p75, p90] = [summary.p10, summary.p25, centre, summary.p75, summary.p90].map((value) =>
      across(value ?? centre),
    );
    const box = [
      svg('line', { x1: p10, x2: p90, y1: 88, y2: 88 }),
      svg('rect', { x: p25, width: (p75 ?? 0) - (p25 ?? 0), y: 83, height: 10 }),
      svg('line', { class: 'median', x1: p50, x2: p50, y1: 2, y2: 98 }),
    ];
    const caption = captionOf(one, unit);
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
      svg('svg', frame, bars(one, across), dots, box),
    );
  });
  const ticks = TICKS.map((share) => html('span', {}, formatValue(valueAt(share), unit)));
  return html('div', { class: 'distributions' }, rows, html('div', { class: 'ticks muted' }, ticks));
}
