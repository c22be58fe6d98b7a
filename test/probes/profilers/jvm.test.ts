import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceFinder } from '../../../src/probes/profilers/jvm/sources.ts';
import { slowerTool } from '../../support/profiles.ts';
import { Project } from '../../support/project.ts';

test("finds the file of a JVM's class by its package", async () => {
  const project = new Project({
    'a/Cart.java': 'package other;\nclass Cart {}',
    'src/shop/Cart.java': '// Carts.\npackage shop;\npublic class Cart {}\nfinal class Tax {}',
    'kotlin/Prices.kt': 'package shop\nfun round() {}',
  });
  project.commit();
  const frameOf = await sourceFinder({ cwd: project.path('src'), env: process.env });
  const place = (type, method) => Object.values(frameOf({ type, method, line: 1 })).slice(0, 2);
  const cart = expect.stringContaining(join('src', 'shop', 'Cart.java'));
  expect(place('shop.Cart$1', 'lambda$sum$12')).toEqual(['Cart.lambda$sum', cart]);
  expect(place('shop.Tax', 'rate')).toEqual(['Tax.rate', cart]);
  expect(place('shop.PricesKt', 'round')).toEqual(['PricesKt.round', expect.stringContaining('Prices.kt')]);
  expect(place('java.util.HashMap', 'get')).toEqual(['HashMap.get', 'java.util']);
});

test('says that a profile is mostly without symbols', async () => {
  const unnamed = Array.from({ length: 36 }, (_, index) => [`main app.js:4;0x7f${index} jit:1`, 5]);
  const { project, base } = slowerTool({
    head: { 'main app.js:4;rank app.js:9': 20, ...Object.fromEntries(unnamed) },
    entry: { budget: '100ms' },
  });
  const { stdout } = await project.pacenote(['run', '--against', base, '--profile']);
  expect(stdout).toContain('90% of the profile is in code without symbols');
  expect(stdout).not.toContain('stands out');
  expect(project.json('pacenote-results/report.json').profiles[0].withoutSymbols).toBeCloseTo(0.9);
});
