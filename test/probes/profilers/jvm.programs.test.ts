import { expect, test } from 'vitest';
import { JAVA_SUBJECTS } from '../../../bench/profile/java.ts';
import { baseFiles, headFiles } from '../../../bench/profile/subjects.ts';
import { Project } from '../../support/project.ts';

test.each(Object.values(JAVA_SUBJECTS))('names the method, file and line in $title', async (subject) => {
  const project = new Project(baseFiles(subject)).write(headFiles({ ...subject, count: 20_000 }, 7, 200));
  const line = project.read(subject.source).split('step7(')[0].split('\n').length;
  const { profiles, notes } = await project.run({ profile: true });
  expect(profiles, notes.join('\n')).toHaveLength(1);
  const [{ profiler, functions, withoutSymbols }] = profiles;
  expect([profiler, withoutSymbols]).toEqual(['jfr', undefined]);
  expect(functions.find((each) => each.line)).toMatchObject({ name: 'Work.step7', file: subject.source, line });
  expect(project.read('pacenote-results/profile.speedscope.json')).not.toContain('jdk.jfr');
});
