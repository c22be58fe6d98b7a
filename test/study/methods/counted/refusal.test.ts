import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../../../src/system/process/find-program.ts';
import { CLEAN_ENV, Project, temporaryFolder } from '../../../support/project.ts';

test.runIf(process.platform === 'linux' && findProgram('perl', CLEAN_ENV))(
  'without a counter, a gate on instructions is refused before anything runs',
  async () => {
    const PATH = temporaryFolder();
    for (const name of ['git', 'perl', 'bash']) symlinkSync(findProgram(name, CLEAN_ENV), join(PATH, name));
    const project = Project.withConfig({
      setup: ': >ran',
      benchmarks: { go: { harness: 'go', gate: { instructions: '1%' } } },
    });
    const { exitCode, stderr } = await project.pacenote(['run'], { PATH });
    expect(stderr).toContain('apt-get install -y valgrind');
    expect([exitCode, project.has('ran')]).toEqual([2, false]);

    project.commit({ 'pacenote.yml': { setup: ': >ran', benchmarks: { go: { harness: 'go' } } } });
    const bisection = await project.pacenote(['bisect', 'HEAD~', 'HEAD', '--gate', 'instructions'], { PATH });
    expect(bisection.stderr).toContain('apt-get install -y valgrind');
  },
);

test('init installs Valgrind in the workflow only for a config that counts', async () => {
  const workflowOf = async (files, ...flags) => {
    const project = new Project({ Makefile: 'bench:\n', ...files });
    project.commit();
    await project.pacenote(['init', ...flags]);
    return [project.read('pacenote.yml'), project.read('.github/workflows/pacenote.yml')];
  };
  const [config, workflow] = await workflowOf({}, '--instructions');
  expect(config).toMatch(/latency: 5%\n.*cpu_time: 1%\n.*instructions: 1%/);
  expect(workflow.match(/install -y valgrind/g)).toHaveLength(2);
  expect((await workflowOf({ 'pacenote.yml': config }))[1]).toBe(workflow);
  expect((await workflowOf({}))[1]).not.toContain('valgrind');
});
