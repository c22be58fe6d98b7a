import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { info } from '../../src/model/note.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { storedEvidence } from '../../src/verdict/stored.ts';
import { runWith } from '../support/runs.ts';

function reportOf(base, head) {
  return buildReport(head, storedEvidence(head, { kind: 'history', runs: [base], notes: [] }));
}

function htmlWith(word) {
  const [base, head] = [1, 3].map((value) =>
    runWith({ [word]: value }, { suite: word, notes: [info('test', `note ${word} end`)] }),
  );
  for (const { benchmarks } of [base, head])
    Object.assign(benchmarks[0].metrics[0], { name: `m${word}m`, unit: `u${word}u` });
  head.benchmarks.push({ name: `${word}!`, state: 'failed', error: `e${word}`, metrics: [], notes: [] });
  return micromark(renderMarkdown(reportOf(base, head)), {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
}

const tagsOf = (html) => html.match(/<(?!\/?code)[^>]+>/g);

test("users' text stays text", () => {
  const pieces = [
    '`',
    '``',
    '```',
    '|',
    '\\',
    '\n',
    ' ',
    'a',
    '<img src=x>',
    '</details>',
    '**',
    '_',
    '~~',
    '[a](http://b.c)',
    'http://b.c',
    'www.b.c',
    'a@b.cd',
    '@team',
    '#12',
    '!12',
    '%12',
    '&12',
    '~bug',
    '{+a+}',
    '<!--',
    '&lt;',
    '# ',
  ];
  const plain = tagsOf(htmlWith('plain'));
  const word = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(word, (text) => {
      const html = htmlWith(text);
      expect(tagsOf(html)).toEqual(plain);
      expect(html.replace(/<code[\s\S]*?<\/code>/g, '')).not.toMatch(/@team|[#!%]12|&amp;12|~bug|\{\+/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('5,000 benchmarks fit a comment, with the regressions kept', () => {
  const flat = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`benchmark-${index}`, 1]));
  const markdown = renderMarkdown(
    reportOf(runWith(flat), runWith({ ...flat, 'benchmark-4998': 3, 'benchmark-4999': 4 })),
    65_000,
  );
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000);
  expect(markdown.split('<details>')[0].match(/benchmark-\d+/g)).toEqual(['benchmark-4999', 'benchmark-4998']);
  expect(markdown).toMatch(/\d+ more are in report.json/);
});
