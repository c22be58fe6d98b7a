import { expect, test } from 'vitest';
import { argumentsFromInputs } from '../../src/cli/inputs.ts';
import { createProgram } from '../../src/cli/program.ts';
import { Project } from '../support/project.ts';

const program = createProgram(async () => {});

test('a warm-up may be a duration in an input, and the command that repeats the run keeps it', async () => {
  const inputs = { warmup: '1ms', iterations: '2', run: 'echo >> runs; sleep 0.01' };
  const project = new Project();
  const { report } = await project.report(argumentsFromInputs(program, (name) => inputs[name]));
  expect(project.read('runs')).toBe('\n'.repeat(3));
  expect(report.run.launch.rerun).toContain('--warmup 0.001s');
});
