import { appendFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { haveSameContent, holdsAnyOf } from '../../src/validity/file-contents.ts';
import { isCopy } from '../../src/validity/installed-copies.ts';
import { Project } from '../support/project.ts';

test('files that are too large for a string are still told apart', () => {
  const project = new Project({ original: '', other: '' });
  for (const name of ['original', 'other']) {
    truncateSync(project.path(name), 2 ** 29);
    appendFileSync(project.path(name), name.slice(0, 5));
  }
  expect(isCopy(project.path('other'), project.path('original'))).toBe(false);
});

test("a side's folder is found and left out wherever it lies in a file", () => {
  const project = new Project();
  const [head, base] = ['/häuser/head', '/b'].map((without, index) => ({ path: project.path(`${index}`), without }));
  for (let offset = 65_520; offset < 65_540; offset++) {
    const built = ({ without }) => `${'x'.repeat(offset)}${without}/main.c ${without}`;
    project.write({ 0: built(head), 1: built(base) });
    expect([haveSameContent(head, base), holdsAnyOf(head.path, ['/häuser/head/main.c'])]).toEqual([true, true]);
  }
  project.write({ 1: `${project.read('1')}y` });
  expect([haveSameContent(head, base), holdsAnyOf(base.path, ['head'])]).toEqual([false, false]);
  expect(haveSameContent({ path: project.path('gone') }, { path: project.path('lost') })).toBe(false);
});
