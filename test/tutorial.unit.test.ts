import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES } from './support/docs.ts';
import { ROOT } from './support/project.ts';

test("the README's comment is part of one that Pacenote renders", () => {
  const quoted = PAGES['README.md']
    .match(/^>.*\n/gm)
    .join('')
    .replace(/^> ?/gm, '');
  const golden = readFileSync(join(ROOT, 'test/fixtures/comments/regression-with-cause.md'), 'utf8');
  // The formatter pads the README's table, and the link would lead to an invented repository.
  const plain = (text) => text.replace(/\[(.*?)\]\(.*?\)/g, '$1').replace(/([ -])\1+/g, '$1');
  expect(quoted).toContain('which this change edits');
  expect(plain(golden)).toContain(plain(quoted));
});
