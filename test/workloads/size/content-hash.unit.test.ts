import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { withoutContentHash } from '../../../src/workloads/size/content-hash.ts';

test.each([
  ['assets/index-BxK3_a-9.js', 'assets/index-[hash].js'],
  ['assets/index--xK3aZ9_.js.map', 'assets/index-[hash].js.map'],
  ['assets/use-debounce-Dqwertyu.js', 'assets/use-debounce-[hash].js'],
  ['_nuxt/C4f_x9Qz.js', '_nuxt/[hash].js'],
  ['main.3b1f09c2d4e5a6b7c8d9.js', 'main.[hash].js'],
  ['js/787.cda612ba.chunk.js', 'js/787.[hash].chunk.js'],
  ['chunk-5XQ2ZK7M.js', 'chunk-[hash].js'],
  ['chunks/4bd1b696-0f1e2d3c4b5a6978.js', 'chunks/4bd1b696-[hash].js'],
  ['app/[slug]/page-0f1e2d3c4b5a6978.js', 'app/[slug]/page-[hash].js'],
  ['css/0f1e2d3c4b5a6978.css', 'css/[hash].css'],
  ['.next/static/x7_Kq-2mZp9LwE4rT1uYb/_buildManifest.js', '.next/static/[hash]/_buildManifest.js'],
  ['0f1e2d3c4b5a69780f1e/app.js', '[hash]/app.js'],
])('%s is %s', (path, lasting) => expect(withoutContentHash(path)).toBe(lasting));

test.each(['use-debounce.js', 'polyfill.js', 'MyButton.js', '__init__.py', 'app-linux-64.zip', 'lib.so.1.2.3', 'app'])(
  '%s has no hash',
  (path) => expect(withoutContentHash(path)).toBe(path),
);

test("under 1% of Vite's hashes read as words", () => {
  const hashes = Array.from({ length: 3000 }, (_, at) => createHash('md5').update(`${at}`).digest('base64url'));
  const missed = hashes.filter((hash) => withoutContentHash(`index-${hash.slice(0, 8)}.js`) !== 'index-[hash].js');
  expect(missed.length).toBeLessThan(30);
});
