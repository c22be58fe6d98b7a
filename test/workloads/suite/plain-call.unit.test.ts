import { expect, test } from 'vitest';
import { loadConfig, readConfigSource } from '../../../src/config/load.ts';
import { KINDS } from '../../../src/workloads/kinds.ts';

function resolved(entry) {
  const source = readConfigSource({ benchmarks: { suite: entry } }, '.', KINDS);
  return loadConfig(source, { kinds: KINDS, overrides: {}, environment: {} }).benchmarks[0];
}

test.each([
  "go test -run '^$' -bench . -benchmem -benchtime 50ms ./...",
  'go test -run=^$ -bench=. -count 10 2>&1',
  'go test -run "^$" -bench "Join|Split" -tags fast ./text',
  'CGO_ENABLED=0 /usr/local/go/bin/go test -bench .\n',
])('%j is one plain call', (command) => {
  expect(resolved({ command, format: 'auto' }).harness).toBe('go');
});

test.each([
  'go test -bench . | tee out.txt',
  'go test -bench . > out.txt',
  'cd lib && go test -bench .',
  'go test -bench .; true',
  'go test -bench . &',
  'go test -bench "$WANTED"',
  'go test -bench . $(go list ./...)',
  'go test -bench . ./pkg/*',
  'go test -bench . -cpu 1,4',
  'GOFLAGS=$MINE go test -bench .',
  'go test ./...',
  'go test -bench . shop.go shop_test.go',
  './bench.sh',
])('%j is run as it is written', (command) => {
  expect(resolved({ command, format: 'auto' }).kind).toBe('tool');
});

test('a plain call keeps its variables, and one with a filter, another format or no format stays as it is', () => {
  const command = "GOGC='2 0' go test -bench .";
  expect(resolved({ command, format: 'go' }).variables).toEqual({ GOGC: '2 0' });
  expect(resolved({ command, format: 'go', filter: './some' }).kind).toBe('tool');
  expect(resolved({ command, format: 'custom-smaller' }).kind).toBe('tool');
  expect(resolved({ command }).kind).toBe('command');
});

test.each([
  [{ harness: 'carg' }, /unknown value "carg".*cargo/],
  [{ harness: 'go', args: ['-cpu', '1,4'] }, /cannot run go test with "-cpu"/],
  [{ harness: 'go', args: '-benchtime=soon' }, /-benchtime must be a duration or a count/],
  [{ harness: 'go', command: 'go test' }, /"harness" or "command", not both/],
  [{ harness: 'go', format: 'auto' }, /"format" is for "command" benchmarks/],
  [{ command: 'true', args: ['x'] }, /"args" is for "harness" benchmarks/],
])('%j is refused', (entry, message) => {
  expect(() => resolved(entry)).toThrow(message);
});
