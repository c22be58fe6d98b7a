import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isForeign } from '../../src/subject/result-ownership.ts';
import { Project, ROOT } from '../support/project.ts';

test.each(readdirSync(join(ROOT, 'test/fixtures/comments')))('a report such as %s is replaced', (name) => {
  const project = new Project();
  cpSync(join(ROOT, 'test/fixtures/comments', name), project.path('report.md'));
  expect(isForeign(project.folder, 'report.md')).toBe(false);
});
