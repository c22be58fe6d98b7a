import { describe, expect, test } from 'vitest';
import { renamesIn, withCurrentKeys } from '../../src/config/formerly.ts';
import { resultPolicies } from '../../src/config/result-policy.ts';
import { underNewestNames } from '../../src/model/former-names.ts';
import { withPendingRenames } from '../../src/model/renames.ts';
import { kindOf } from '../../src/workloads/kinds.ts';
import { readConfig } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

const configOf = (benchmarks) => readConfig({ server: { url: 'http://127.0.0.1:1' }, benchmarks });
const command = (formerly) => ({ command: 'true', formerly });
const tool = (formerly, keys = {}) => ({ command: 'cat out', format: 'go', formerly, ...keys });

/** Each run is its results' values by name, and its config's benchmarks. Gives the values under the newest names. */
function today(...runs) {
  const rename = underNewestNames();
  return runs
    .map(([values, benchmarks]) => runWith(values, { renames: benchmarks && renamesIn(configOf(benchmarks)) }))
    .reverse()
    .map((run) => Object.fromEntries(rename(run).benchmarks.map(({ name, metrics }) => [name, metrics[0].summary.p50])))
    .reverse();
}

describe('stored runs', () => {
  test('follow a chain, also once the keys are gone, and a rename back', () => {
    const chain = today([{ a: 1 }], [{ b: 2 }, { b: command('a') }], [{ c: 3 }, { c: command('b') }], [{ c: 4 }]);
    expect(chain).toEqual([{ c: 1 }, { c: 2 }, { c: 3 }, { c: 4 }]);
    const back = today([{ a: 1 }], [{ b: 2 }, { b: command('a') }], [{ a: 3 }, { a: command('b') }]);
    expect(back).toEqual([{ a: 1 }, { a: 2 }, { a: 3 }]);
  });

  test("swap once, even with another config's run in between", () => {
    const swapped = [
      { a: 2, b: 1 },
      { a: command('b'), b: command('a') },
    ];
    const runs = today([{ a: 1, b: 2 }], swapped, [{ other: 9 }], swapped, swapped);
    expect(runs).toEqual([{ a: 2, b: 1 }, { a: 2, b: 1 }, { other: 9 }, { a: 2, b: 1 }, { a: 2, b: 1 }]);
  });

  test('keep a reused name apart, also in a shard, and where the key came late', () => {
    const reused = { old: command('search'), search: command() };
    const runs = today([{ search: 1 }], [{ old: 1, search: 5 }], [{ search: 5 }, reused], [{ old: 1 }, reused]);
    expect(runs).toEqual([{ old: 1 }, { old: 1, search: 5 }, { search: 5 }, { old: 1 }]);
  });

  test("rename loads, steps, files and a tool's cases, and nothing that only starts alike", () => {
    const benchmarks = {
      find: { http: '/', concurrency: [1, 8], formerly: 'search' },
      order: { formerly: 'buy', steps: { look: { http: '/' }, pay: { http: '/', formerly: 'card' } } },
      js: { size: 'dist/*', formerly: 'bundle' },
      core: tool('go', { prefix: 'core/' }),
      renamedEntry: tool('sort'),
      cases: tool({ BenchmarkNew: 'BenchmarkOld', 'test_b[*': 'test_a[*' }),
    };
    const names = {
      'search/concurrency=8': 'find/concurrency=8',
      'search/other': 'search/other',
      buy: 'order',
      'buy/look': 'order/look',
      'buy/card': 'order/pay',
      'bundle/dist/app.js': 'js/dist/app.js',
      'go/BenchmarkAdd': 'core/BenchmarkAdd',
      sort: 'sort',
      'BenchmarkOld/small': 'BenchmarkNew/small',
      BenchmarkOlder: 'BenchmarkOlder',
      'test_a[1]': 'test_b[1]',
    };
    const [before] = today([Object.fromEntries(Object.keys(names).map((name) => [name, 1]))], [{}, benchmarks]);
    expect(Object.keys(before)).toEqual(Object.values(names));
  });
});

test("the key leaves the settings' hash alone", () => {
  const hashOf = (benchmarks) => configOf(benchmarks).benchmarks.map((each) => kindOf(each).workloadId(each));
  expect(
    hashOf({ b: command('a'), order: { formerly: 'buy', steps: { pay: { http: '/', formerly: 'card' } } } }),
  ).toEqual(hashOf({ a: command(), buy: { steps: { card: { http: '/' } } } }));
});

test("another commit's config gets the current keys, unless it has had the rename", () => {
  const current = {
    a: command('b'),
    b: command('a'),
    order: { formerly: 'buy', steps: { pay: { formerly: 'card' } } },
  };
  const before = { a: { command: '1' }, b: { command: '2' }, buy: { steps: { look: {}, card: { http: '/' } } } };
  const after = { b: { command: '1' }, a: { command: '2' }, order: { steps: { look: {}, pay: { http: '/' } } } };
  expect(withCurrentKeys({ benchmarks: before }, current)).toEqual({ benchmarks: after });
  const swapped = { a: { command: '2', formerly: 'b' }, b: { command: '1', formerly: 'a' } };
  expect(withCurrentKeys({ benchmarks: swapped }, current)).toEqual({ benchmarks: { a: after.a, b: after.b } });
});

test("a tool's cases are renamed only on a side that lacks the new name", () => {
  const renames = renamesIn(configOf({ go: tool({ 'parse/json': 'parse' }) }));
  expect(withPendingRenames(['parse', 'other'], renames)).toEqual(['parse/json', 'other']);
  expect(withPendingRenames(['parse/json', 'parse/xml'], renames)).toEqual(['parse/json', 'parse/xml']);
});

test('a first name that was reused stays apart through a second rename', () => {
  const [second, third] = [
    { a: command(), b: command('a') },
    { a: command(), c: command(['b', 'a']) },
  ];
  expect(today([{ a: 1 }], [{ a: 9, b: 2 }, second], [{ a: 9, c: 3 }, third])).toEqual([
    { c: 1 },
    { a: 9, c: 2 },
    { a: 9, c: 3 },
  ]);
  const base = { a: { command: '9' }, b: { command: '2', formerly: 'a' } };
  expect(withCurrentKeys({ benchmarks: base }, third)).toEqual({ benchmarks: { a: base.a, c: { command: '2' } } });
  const renames = renamesIn(configOf({ go: tool({ c: ['b', 'a'] }) }));
  expect(withPendingRenames(['a', 'a/x', 'b'], renames)).toEqual(['a', 'a/x', 'c']);
  expect(withPendingRenames(['a', 'a/x'], renames)).toEqual(['c', 'c/x']);
});

test("the base's rules follow a renamed case, but a case cannot borrow those of one that is still there", () => {
  const [base] = configOf({ go: tool(undefined, { threshold: { Hot: '1%', Noisy: '50%' } }) }).benchmarks;
  const thresholdsOf = (values, formerly) => {
    const { benchmarks } = runWith(values);
    const policyOf = resultPolicies(base, benchmarks, [], renamesIn(configOf({ go: tool(formerly) })));
    return benchmarks.map((result) => policyOf(result).threshold);
  };
  expect(thresholdsOf({ Fast: 1 }, { Fast: 'Hot' })).toEqual([0.01]);
  expect(thresholdsOf({ Hot: 1, Noisy: 1 }, { Hot: 'Noisy' })).toEqual([0.01, 0.5]);
});

test.each([
  [{ a: command('a') }, '"a" is its current name'],
  [{ a: command('c'), b: command('c') }, 'benchmarks.b.formerly: "c" is the former name of both "a" and "b"'],
  [{ a: command({ x: 'y' }) }, "a mapping here renames another tool's results"],
  [{ a: tool({ x: 'y', y: 'x' }) }, '"y" is both a current and a former name'],
  [{ a: tool({ 'x*': 'y' }) }, 'a "*" stands at the end of both names'],
  [{ a: tool({ x: 'y' }, { prefix: 'go/' }) }, 'with "go/" before it'],
])('a key that cannot be followed is refused: %j', (benchmarks, complaint) => {
  expect(() => configOf(benchmarks)).toThrow(complaint);
});
