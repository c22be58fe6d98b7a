import type { BenchmarkConfig } from '../config/config.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { groupBy } from '../model/group-by.ts';
import { stricterPolicy } from '../model/policy.ts';
import type { Report } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { byName } from './grounds.ts';

function doubtsFor(found: { name: string; rule: string }[]): Doubt[] {
  return [...groupBy(found, ({ rule }) => rule)].map(([rule, group]) => {
    const names = group.map(({ name }) => name);
    const text = `For ${someNames(names)}, ${rule}. This change is still judged by the base's config.`;
    return doubt('loosened-rule', text, names);
  });
}

/** The gates and limits in which the base's policy took the place of the head's. */
export function loosenedRules({ run }: Report): Doubt[] {
  return doubtsFor(
    run.benchmarks.flatMap(({ name, policy }) => (policy?.loosened ?? []).map((rule) => ({ name, rule }))),
  );
}

/** The settings that a run does not record. */
export function loosenedSettings(benchmarks: BenchmarkConfig[]): Doubt[] {
  return doubtsFor(benchmarks.flatMap(({ name, loosenings = [] }) => loosenings.map((rule) => ({ name, rule }))));
}

/** Where the base's config cannot be read, its rules are those that its latest runs recorded. */
export function underRecordedRules(run: Run, baseRuns: Run[], flag?: number): Run {
  const earlier = byName(baseRuns);
  const benchmarks = run.benchmarks.map((result) => {
    const base = earlier(result.name).at(-1)?.policy;
    return base ? { ...result, policy: stricterPolicy(result, base, flag) } : result;
  });
  return { ...run, benchmarks };
}
