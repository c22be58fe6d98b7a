import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderMarkdown } from '../src/report/markdown.ts';
import { PAGES } from './support/docs.ts';
import { ROOT } from './support/project.ts';

// The fixture is a real run's report.json, cut down to its regressions and its first profile.
test("each line of the README's comment is one that Pacenote renders for the recorded run", () => {
  // The formatter pads the README's table.
  const linesOf = (text) => text.replace(/([ -])\1+/g, '$1').split('\n');
  const quoted = PAGES['README.md'].match(/(?<=^> ).+/gm).flatMap(linesOf);
  const report = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/uint256-report.json'), 'utf8'));
  expect(quoted.length).toBeGreaterThan(4);
  expect(linesOf(renderMarkdown(report))).toEqual(expect.arrayContaining(quoted));
});
