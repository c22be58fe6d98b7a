import { expect, test } from 'vitest';
import { renderSlackText } from '../../src/report/trend/slack.ts';

const [GOOD, BAD] = ['a'.repeat(40), 'b'.repeat(40)];
const change = (fields = {}) => ({
  kind: 'step',
  suite: 'api',
  testbed: 'linux',
  benchmark: 'search',
  metric: 'latency',
  statistic: 'p50',
  unit: 's',
  commit: BAD,
  previous: GOOD,
  range: { good: GOOD, bad: BAD },
  repository: 'https://github.com/acme/shop',
  base: 0.1,
  head: 0.15,
  change: { estimate: 0.5, low: 0.4, high: 0.6 },
  verdict: 'regressed',
  message: 'Rank by price',
  bisect: 'pacenote bisect aaaaaaa bbbbbbb --benchmark search',
  ...fields,
});

test('a message has the commit, the figures and the bisect command', () => {
  expect(renderSlackText([[change()]], 'https://ci.example/1')).toMatchInlineSnapshot(`
    "Pacenote found 1 new regression in \`acme/shop\`. <https://ci.example/1|See the job>.

    At <https://github.com/acme/shop/commit/bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb|bbbbbbb> \`Rank by price\`
    • \`search: latency p50 100 ms → 150 ms +50% (+40 to +60)\` in \`api\` on \`linux\`
    \`pacenote bisect aaaaaaa bbbbbbb --benchmark search\`"
  `);
});

test("users' text can make no mention, link or markup", () => {
  const hostile = '` <!channel> <@U1> @here <https://evil.example|x> &lt;\n# ';
  const fields = { benchmark: hostile, suite: hostile, testbed: hostile, message: hostile, bisect: hostile };
  const text = renderSlackText([[change({ ...fields, commit: hostile, repository: hostile })]], hostile);
  expect(text).not.toMatch(/[<>]|@[a-z]|&lt;/i);
  expect(text.replace(/`[^`\n]+`/g, '')).not.toMatch(/channel|evil|#|`/);
});

test('a long list is cut to one message, which counts the rest', () => {
  const text = renderSlackText(Array(30).fill(Array(8).fill(change({ benchmark: 'x'.repeat(999) }))));
  expect(text.length).toBeLessThanOrEqual(4000);
  expect(text).toMatch(/^Pacenote found 240 new regressions.*• and 3 more.*has 224 more\.$/s);
});
