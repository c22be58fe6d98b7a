import { expect, test } from 'vitest';
import { pytest } from '../../../src/workloads/suite/pytest/harness.ts';

test.each([
  ['.venv/bin/python -m pytest --benchmark-only --benchmark-json=bench.json', '.venv/bin/python -m pytest', ''],
  ['uv run --no-sync python -m pytest --benchmark-json bench.json', 'uv run --no-sync python -m pytest', ''],
  ['pytest -q tests/bench -k parse --benchmark-min-rounds 9', 'pytest', 'tests/bench -k parse'],
  ['poetry run pytest --benchmark-disable-gc -m slow', 'poetry run pytest', '--benchmark-disable-gc -m slow'],
  ['python3.12 -O -m pytest --benchmark-warmup=on', 'python3.12 -O -m pytest', '--benchmark-warmup=on'],
])('%s is a plain call', (command, program, args) => {
  expect(pytest.callIn(command.split(' '))).toEqual({ program, args: args.split(' ').filter(Boolean) });
});

test.each([
  'pytest --benchmark-compare-fail=min:5%',
  'pytest --run-slow',
  'pytest -k',
  'docker run image pytest',
  'python bench.py',
])('%s stays a command', (command) => {
  expect(pytest.callIn(command.split(' '))).toBeUndefined();
});

test('a call that would lose the plug-in, or leave a file, is refused', () => {
  expect(pytest.objectionTo({ program: 'PYTHONPATH=src pytest', args: [] })).toContain('Set it in "env"');
  expect(pytest.objectionTo({ program: 'PYTHONPATH=src:$PYTHONPATH pytest', args: [] })).toBeUndefined();
  expect(pytest.objectionTo({ args: ['--benchmark-json=out.json'] })).toContain('Remove --benchmark-json');
});
