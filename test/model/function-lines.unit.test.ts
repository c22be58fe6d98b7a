import { expect, test } from 'vitest';
import { functionLines } from '../../src/model/function-lines.ts';

/** `>` marks the function's lines, and `*` the one of them that the profiler gave. */
test.each([
  [
    'sort',
    '  int x;\n> static int sort(int *a)\n> {\n> #if FAST\n>   if (a) {\n*     return sort(a + 1);\n>   }\n> #endif\n> }\n  int y;',
  ],
  [
    'list::List<int>::sort(int) const',
    '> void List<T>::sort(\n>     int depth\n> ) const {\n*   step();\n> }\n  \n  void other() {}',
  ],
  [
    'example.com/shop.(*Cart).Total',
    '  package shop\n> func (c *Cart) Total() int {\n> outer:\n> \tfor {\n* \t\tx++\n> \t}\n> }',
  ],
  ['example.com/shop.Total.func1', '> func Total() {\n> \tgo func() {\n* \t\tx++\n> \t}()\n> }'],
  [
    'total',
    '  class Cart:\n>     def total(self):\n>         x = 0\n> \n*         return x\n  \n      def other(self):\n          pass',
  ],
  ['total', '  class Cart {\n*   total() {\n>     return 1;\n>   }\n  }'],
  ['(anonymous)', '  function outer() {\n*   items.map((item) => item);\n    other();\n  }'],
])('finds the lines of %s', (name, marked) => {
  const rows = marked.split('\n');
  const [first, last] = [rows.findIndex((row) => row[0] !== ' '), rows.findLastIndex((row) => row[0] !== ' ')];
  const lines = rows.map((row) => row.slice(2));
  expect(functionLines(lines, name, rows.findIndex((row) => row[0] === '*') + 1)).toEqual({
    first: first + 1,
    last: last + 1,
  });
});
