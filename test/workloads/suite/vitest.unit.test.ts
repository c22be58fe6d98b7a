import { expect, test } from 'vitest';
import { vitest } from '../../../src/workloads/suite/vitest/harness.ts';

const PNPM = 'npx --yes --package pnpm@10 pnpm';

test.each([
  ['npm run bench -- --run --outputJson bench.json', 'npm run bench --', []],
  [`${PNPM} run benchmark --run --reporter=json --outputFile=bench.json`, `${PNPM} run benchmark`, []],
  [
    'npx vitest bench --run cart -t sort --reporter json --outputFile.json=a',
    'npx vitest bench',
    ['cart', '-t', 'sort'],
  ],
  ['node_modules/.bin/vitest bench --config=b.ts --outputJson=a', 'node_modules/.bin/vitest bench', ['--config=b.ts']],
  ['yarn run vitest bench --run --outputJson a', 'yarn run vitest bench', []],
])('`%s` is a call of Vitest', (command, program, args) => {
  expect(vitest.callIn(command.split(' '))).toEqual({ program, args });
});

test.each([
  'npm run bench',
  'npm run bench -- --reporter=json',
  'npm run bench --run --outputJson a',
  'pnpm run bench -- --run --outputJson a',
  'npx vitest run --reporter=json',
  'npx vitest bench --browser --outputJson a',
  'docker run image vitest bench --run --outputJson a',
])('`%s` stays a command', (command) => {
  expect(vitest.callIn(command.split(' '))).toBeUndefined();
});
