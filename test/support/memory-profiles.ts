import { expect } from 'vitest';

export const ONCE = { warmup: 0, iterations: 1 };

/** `--profile` takes a profile of time too. One that is never written ends at its first run. */
export const NO_TIME_PROFILE = { profiler: { file: 'none' } };

export async function memoryProfileOf(project, options = {}) {
  const { profiles, notes } = await project.run({ profile: true, ...options });
  const profile = profiles?.find(({ measure }) => measure !== 'time');
  expect(profile, notes.join('\n')).toBeDefined();
  return profile;
}
