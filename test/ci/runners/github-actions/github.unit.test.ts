import { expect, test } from 'vitest';
import { createProgram } from '../../../../src/cli/program.ts';
import { startRunner } from '../../../support/action-runner.ts';

test('every flag of run is an input', async () => {
  const { manifest } = await startRunner();
  const run = createProgram({}).commands.find((command) => command.name() === 'run');
  expect(run.options.map((option) => option.name()).filter((name) => !manifest.inputs[name])).toEqual([
    'no-confirm',
    'no-profile',
    'json',
  ]);
});
