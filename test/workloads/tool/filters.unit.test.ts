import { expect, test } from 'vitest';
import { withFilter } from '../../../src/workloads/tool/filters.ts';

test.each([
  [
    "go test -run '^$' -bench . ./... 2>&1 | tee log",
    ['example.com/a.BenchmarkSort/size=1.5', 'BenchmarkJoin-4'],
    String.raw`go test -run '^$' -bench . ./... -bench '^BenchmarkSort$/^size=1\.5(-\d+)?$|^BenchmarkJoin(-\d+)?$' 2>&1 | tee log`,
  ],
  ['cargo bench', ['fib(20)'], 'cargo bench -- fib'],
  ['cargo bench -- --noplot', ['a/b', 'c'], '( cargo bench -- --noplot a/b\n) && ( cargo bench -- --noplot c\n)'],
  [
    'cd x && pytest --benchmark-json=b.json',
    ['t.py::T::test_a[1-2]', 't.py::test_b'],
    "cd x && pytest --benchmark-json=b.json -k 'test_a or test_b'",
  ],
  [
    './b --benchmark_format=json > out',
    ['BM_a/8'],
    "./b --benchmark_format=json '--benchmark_filter=^(BM_a/8)$' > out",
  ],
  [
    'java -jar b.jar -rf json -rff r.json',
    ['a.B.c/size=1/mode=avgt'],
    String.raw`java -jar b.jar -rf json -rff r.json '^(a\.B\.c)$'`,
  ],
  [
    'npm run bench -- --outputJson b.json # all',
    ["a.ts > sort > it's quick"],
    String.raw`npm run bench -- --outputJson b.json -t 'it'\''s quick' # all`,
  ],
  ['pip install pytest && pytest', ['test_a'], 'pip install pytest && pytest -k test_a'],
  ['cargo bench --no-run && cargo bench', ['a'], 'cargo bench --no-run && cargo bench -- a'],
  [
    '# pytest is slow\necho "run pytest"; pytest -q',
    ['test_a'],
    '# pytest is slow\necho "run pytest"; pytest -q -k test_a',
  ],
  [
    'go test \\\n  -bench . $(go list $(pwd)) &>log',
    ['BenchmarkA'],
    "go test \\\n  -bench . $(go list $(pwd)) -bench '^BenchmarkA(-\\d+)?$' &>log",
  ],
  ["sh -c 'pytest -q | cat'", ['a', 'b'], String.raw`sh -c 'pytest -q -k '\''a or b'\'' | cat'`],
  [
    'sh -c "go test -bench . $DIR"',
    ['BenchmarkA'],
    String.raw`sh -c "go test -bench . $DIR -bench '^BenchmarkA(-\\d+)?\$'"`,
  ],
  ['./own-tool', ['a'], undefined],
])('%s is given a filter', (command, names, filtered) => {
  expect(withFilter(command, names)).toBe(filtered);
});
