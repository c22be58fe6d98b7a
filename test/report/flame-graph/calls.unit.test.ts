import { expect, test } from 'vitest';
import { boxesOf, deepestIn } from '../../../src/report/flame-graph/layout.ts';
import { pageProfile } from '../../../src/report/flame-graph/page-profile.ts';
import { marked, searchFor, treeOf } from '../../../src/report/flame-graph/tree.ts';
import { compareProfiles } from '../../../src/verdict/profile/compare-profiles.ts';
import { chargedToRepository } from '../../../src/verdict/profile/own-frames.ts';

/** Six repeats. An amount may be a list, which they go through. Names in capitals are the runtime's. */
const repeatsOf = (stacks) =>
  Array.from({ length: 6 }, (_, repeat) =>
    Object.entries(stacks).flatMap(([path, amounts]) => {
      const amount = [amounts].flat().at(repeat % [amounts].flat().length);
      const frames = path
        .split(';')
        .map((name) => ({ name, file: /^[A-Z]/.test(name) ? '' : 'app.js', isOwn: /^[a-z]/.test(name) }));
      return amount > 0 ? { frames, amount } : [];
    }),
  );

function opened(base, head, timed = {}) {
  const { measure = 'time', slowdown } = timed;
  const sides = { base: repeatsOf(base), head: repeatsOf(head) };
  const found = compareProfiles(measure === 'time' ? sides : chargedToRepository(sides), timed, 0.005);
  const functions = found.functions.map(({ frame, ...times }) => ({ ...frame, ...times }));
  const profile = { ...found, benchmark: 'b', measure, unit: 's', per: 'run', slowdown, functions };
  const page = pageProfile({ profile, sides, withBuiltIns: found.withBuiltIns });
  const tree = treeOf(page);
  const pathOf = (node) => (node.caller?.caller ? `${pathOf(node.caller)};` : '') + node.called.name;
  return {
    page,
    tree,
    search: (term) => marked(tree, searchFor(term, page.functions)),
    tones: () =>
      Object.fromEntries(tree.filter(({ tone }) => tone !== 'same').map((node) => [pathOf(node), node.tone])),
  };
}

test('only what is proved has a colour, and only at the calls where it changed', () => {
  const { page, tones } = opened(
    {
      'main;a;copy': 10,
      'main;b;copy': 10,
      'main;noisy': [5, 40],
      'main;cached': 20,
      'main;old;parse': 9,
      rare: [3, 0],
    },
    { 'main;a;copy': 90, 'main;b;copy': 10.5, 'main;noisy': [45, 5], 'main;cached': 5, 'main;parse': 9 },
  );
  expect(tones()).toEqual({
    all: 'leads',
    main: 'leads',
    'main;a': 'leads',
    'main;a;copy': 'more',
    'main;cached': 'less',
  });
  const nameOf = ({ index }) => page.functions[index].name;
  expect([page.named.map(nameOf), page.rows.slice(0, 2).map(nameOf)]).toEqual([['copy'], ['copy', 'cached']]);
  expect(page.removed.map((each) => [nameOf(each), each.base])).toEqual([['old', 9]]);
});

test('a slowdown that only waits is all grey, and says so', () => {
  const { page, tones } = opened({ 'Compile;main': 0.01 }, { 'Compile;main': 0.013 }, { slowdown: 1 });
  expect([page.finding, page.named, tones()]).toEqual([expect.stringContaining('It waits longer.'), [], {}]);
});

test("memory colours the repository's function, and not the allocator below it", () => {
  const { tones } = opened({ 'read;Malloc': 10 }, { 'read;Malloc': 50 }, { measure: 'allocated', slowdown: 40 });
  expect(tones()).toEqual({ all: 'leads', read: 'more' });
});

test('a caller that is named for its built-in functions is red', () => {
  const loop = (amount) => Object.fromEntries([...'ABCDEFGHIJKLM'].map((name) => [`loop;${name}`, amount]));
  expect(opened({ ...loop(1), rest: 9 }, { ...loop(2), rest: 9 }, { slowdown: 13 }).tones()).toEqual({
    all: 'leads',
    loop: 'more',
  });
});

test('a search counts calls at any depth and of any size, and a recursion once', () => {
  const deep = { [`${'walk;'.repeat(3000)}café`]: 3, other: 1 };
  const { tree, search } = opened(deep, deep);
  expect([search('CAFE').head, search('walk').head, deepestIn(tree[0], 'head', 0.01)]).toEqual([3, 3, 3001]);
  expect(boxesOf(tree[0], 'head', 0.01, [2000, 2009])).toHaveLength(10);

  const thin = Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`main;handler${at};hash`, 1]));
  const spread = opened(thin, thin);
  expect(spread.search('hash').head).toBeCloseTo(3000);
  const bundle = boxesOf(spread.tree[0], 'head', 0.01, [0, 99]).at(-1);
  expect([
    Math.round(100 * bundle.width),
    bundle.nodes.length,
    spread.search('hash').holders.has(bundle.nodes[0]),
  ]).toEqual([100, 3000, true]);
});
