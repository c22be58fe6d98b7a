import { expect, test } from 'vitest';
import { parseJsonPath, valueAt } from '../../../src/workloads/template/json-path.ts';

test('a path leads into a list, and not into a text that stands in its place', () => {
  const found = (ids) => ['ids[0]', 'ids.length'].map((path) => valueAt({ ids }, parseJsonPath(path)));
  expect(found([7, 8])).toEqual([7, 2]);
  expect(found('no')).toEqual([undefined, undefined]);
});
