import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';

test('no package in the lockfile makes npm warn on Node 20', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const admits = (range) => {
    const [, operator, major] = /^\s*(>=?|\^|)\s*v?(\d+)/.exec(range) ?? [];
    return major === undefined || (operator.startsWith('>') ? Number(major) <= 20 : major === '20');
  };
  // npm leaves out an optional package that does not fit, without a word.
  const needed = Object.entries(packages).filter(([, { optional }]) => !optional);
  const unfit = needed.filter(([, { engines }]) => !(engines?.node ?? '*').split('||').some(admits));
  expect(unfit.map(([path]) => path)).toEqual([]);
});
