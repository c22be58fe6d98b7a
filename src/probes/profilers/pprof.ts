import { Profile } from 'pprof-format';
import { type Frame, UNATTRIBUTED } from '../../model/stacks.ts';
import type { Capture } from './profile-probe.ts';

const SECONDS_BY_UNIT: Record<string, number> = {
  nanoseconds: 1e-9,
  microseconds: 1e-6,
  milliseconds: 1e-3,
  seconds: 1,
};

/**
 * On a busy machine, Go's signal to take a sample arrives together with its signal to yield. The sample then shows the
 * first instruction of this function, in place of the one that it interrupted.
 */
function withoutPreemption(frames: Frame[]): Frame[] {
  return frames.length > 1 && frames.at(-1)?.name === 'runtime.asyncPreempt' ? frames.slice(0, -1) : frames;
}

/** Reads pprof's protocol buffer, once it is unpacked. */
export function readPprof(bytes: Uint8Array): Capture {
  const profile = Profile.decode(bytes);
  const textAt = (index: number | bigint): string => profile.stringTable.strings[Number(index)] ?? '';
  const types = profile.sampleType.map(({ type, unit }) => ({ type: textAt(type), unit: textAt(unit) }));
  const timeAt = types.findIndex(({ type, unit }) => /cpu/.test(type) && Object.hasOwn(SECONDS_BY_UNIT, unit));
  const column = timeAt < 0 ? types.findIndex(({ type }) => /^(samples?|wall)$/.test(type)) : timeAt;
  if (column < 0) throw new Error(`it holds no CPU time, but ${types.map(({ type }) => type).join(', ') || 'nothing'}`);
  const functions = new Map(profile.function.map((each) => [String(each.id), each]));
  const locations = new Map(
    profile.location.map(({ id, line: inlined }) => {
      const frames = inlined.flatMap(({ functionId, line }): Frame[] => {
        const found = functions.get(String(functionId));
        if (!found) return [];
        return [
          {
            name: textAt(found.name),
            file: textAt(found.filename),
            line: Number(found.startLine || line) || undefined,
          },
        ];
      });
      return [String(id), frames.length > 0 ? frames : [UNATTRIBUTED]];
    }),
  );
  const size = timeAt < 0 ? 1 : (SECONDS_BY_UNIT[types[timeAt]?.unit ?? ''] ?? 1);
  return {
    stacks: profile.sample.map(({ locationId, value }) => ({
      frames: withoutPreemption(locationId.flatMap((id) => locations.get(String(id)) ?? []).reverse()),
      amount: Number(value[column] ?? 0) * size,
    })),
    wallSeconds: Number(profile.durationNanos) / 1e9 || undefined,
    isRelative: timeAt < 0,
  };
}
