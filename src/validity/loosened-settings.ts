import type { BenchmarkConfig, Config } from '../config/config.ts';
import { FEWEST_PAIRS } from '../experiment/sampling.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { groupBy } from '../model/group-by.ts';
import { kindOf } from '../workloads/kinds.ts';

function hasTooFewPairs({ rounds }: Config, { usesServer, amountIsSet, amount }: BenchmarkConfig): boolean {
  return ((usesServer ? rounds : amountIsSet ? amount.iterations : undefined) ?? FEWEST_PAIRS) < FEWEST_PAIRS;
}

/** The settings that a run does not record, and that only the base's config can show. */
export function loosenedSettings(base: Config, head: Config): Doubt[] {
  const found = head.benchmarks.flatMap((now) => {
    const before = base.benchmarks.find(({ name, kind }) => name === now.name && kind === now.kind);
    if (!before) return [];
    const isStarved = hasTooFewPairs(head, now) && !hasTooFewPairs(base, before);
    const rules = [
      ...(kindOf(now).loosenings?.(before, now) ?? []),
      ...(isStarved ? ['the count is now too low for any verdict'] : []),
    ];
    return rules.map((rule) => ({ name: now.name, rule }));
  });
  return [...groupBy(found, ({ rule }) => rule)].map(([rule, group]) =>
    doubt(
      'loosened-rule',
      `For ${someNames(group.map(({ name }) => name))}, ${rule}, so it may pass where the base's config would fail it.`,
    ),
  );
}
