// Hosted runners change their CPU model from job to job. A ratio holds on any of them, so they share one chain.
import { groupBy } from '../model/group-by.ts';
import { familyOf } from '../model/testbed-family.ts';
import { type ChainedSeries, chainSeries } from './chained-series.ts';
import type { TrendSeries } from './collect.ts';

function keyOf({ name, testbed, workload, inputs }: TrendSeries): string {
  return JSON.stringify([{ ...name, testbed: familyOf(testbed) }, workload, inputs]);
}

/** A commit that two models measured has the value of the commoner one. */
function merged(models: TrendSeries[]): TrendSeries {
  const entries = models
    .toSorted((a, b) => a.places.length - b.places.length)
    .flatMap((model) => model.places.map((place, index) => [place, { model, index }] as const));
  const sources = [...new Map(entries)].sort(([a], [b]) => a - b);
  const [first, newest] = [sources[0]?.[1].model, sources.at(-1)?.[1].model] as [TrendSeries, TrendSeries];
  const columns = { ...newest.columns };
  for (const column of Object.keys(columns) as (keyof typeof columns)[])
    columns[column] = sources.map(([, { model, index }]) => model.columns[column][index] ?? Number.NaN);
  return {
    ...newest,
    id: first.id,
    modelIds: models.map(({ id }) => id),
    name: { ...newest.name, testbed: first.name.testbed },
    formerNames: new Map(models.flatMap(({ formerNames }) => [...formerNames])),
    testbeds: sources.map(([, { model }]) => model.testbed),
    places: sources.map(([place]) => place),
    columns,
    ratios: models.flatMap(({ ratios }) => ratios),
  };
}

/** Without ratios to join them, the models' series stay apart. */
export function chainAcrossModels(all: TrendSeries[]): (ChainedSeries | { series: TrendSeries })[] {
  return [...groupBy(all, keyOf).values()].flatMap((models) => {
    const isJoinable = models.length > 1 && models.some(({ ratios }) => ratios.length > 0);
    const joined = isJoinable ? chainSeries(merged(models)) : undefined;
    return joined ?? models.map((series) => chainSeries(series) ?? { series });
  });
}
