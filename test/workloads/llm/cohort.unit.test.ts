import { expect, test } from 'vitest';
import { Project } from '../../support/project.ts';

const llm = { 'prompt-tokens': 40, 'output-tokens': 10 };

test.each([0.7, null])('a cohort with a temperature of %s is refused', async (temperature) => {
  const batch = { llm: { ...llm, 'extra-body': { temperature } }, cohort: {} };
  const project = Project.withConfig({ server: { run: 'exit 1' }, benchmarks: { batch } });
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('a cohort samples greedily')]);
});
