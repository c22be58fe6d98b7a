import { type Profile, profileLabel } from '../../model/profile.ts';
import type { ProfileUnit } from '../../model/profile-measures.ts';
import { type BenchmarkStacks, type Frame, functionKey, type Stack } from '../../model/stacks.ts';

const UNITS: Record<ProfileUnit, { unit: string; factor: number }> = {
  s: { unit: 'nanoseconds', factor: 1e9 },
  B: { unit: 'bytes', factor: 1 },
  allocations: { unit: 'none', factor: 1 },
  instructions: { unit: 'none', factor: 1 },
};

/** speedscope's own format, with a profile for each side of each benchmark. Its weights are for one operation. */
export function renderSpeedscope(taken: { profile: Profile; stacks: BenchmarkStacks }[]): string {
  const frames: Pick<Frame, 'name' | 'file'>[] = [];
  const indices = new Map<string, number>();
  const indexOf = (frame: Frame): number => {
    const index = indices.get(functionKey(frame)) ?? frames.push({ name: frame.name, file: frame.file }) - 1;
    indices.set(functionKey(frame), index);
    return index;
  };
  const profileOf = (name: string, stacks: Stack[], ownUnit: ProfileUnit): object => {
    const { unit, factor } = UNITS[ownUnit];
    const weights = stacks.map(({ amount }) => Number((amount * factor).toPrecision(6)));
    const samples = stacks.map((stack) => stack.frames.map(indexOf));
    const endValue = weights.reduce((sum, weight) => sum + weight, 0);
    return { type: 'sampled', name, unit, startValue: 0, endValue, samples, weights };
  };
  const profiles = taken.flatMap(({ profile, stacks: { base, head } }) => [
    profileOf(`${profileLabel(profile)} (head)`, head, profile.unit),
    ...(base ? [profileOf(`${profileLabel(profile)} (base)`, base, profile.unit)] : []),
  ]);
  const $schema = 'https://www.speedscope.app/file-format-schema.json';
  return `${JSON.stringify({ $schema, exporter: 'Pacenote', shared: { frames }, profiles })}\n`;
}
