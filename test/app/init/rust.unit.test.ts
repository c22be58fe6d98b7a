import { expect, test } from 'vitest';
import { surveyRust } from '../../../src/app/init/rust-project.ts';
import { ProjectFolder } from '../../../src/app/init/survey.ts';
import { Project } from '../../support/project.ts';

const crate = (name, more = '') => `[package]\nname = "${name}"\n${more}`;
const NIGHTLY = { 'Cargo.toml': crate('a'), 'benches/a.rs': '#![feature(portable_simd, test)]' };

function configOf(files, prefix = '') {
  const project = new Project(files);
  return surveyRust(new ProjectFolder(project.path(prefix), prefix, (path) => project.has(prefix + path))).config;
}

test.each([
  [{ 'Cargo.toml': crate('a'), 'benches/a.rs': '' }, undefined],
  [{ 'Cargo.toml': '[workspace]\nmembers = ["a"]', 'a/Cargo.toml': crate('a') }, ['--workspace']],
  [
    { 'Cargo.toml': crate('a'), 'bench/Cargo.toml': crate('b', '[[bench]]\nname = "x"') },
    ['--manifest-path=bench/Cargo.toml'],
  ],
  [
    {
      'Cargo.toml': crate('top', '[workspace]\nmembers = [\n  "crates/*", # "fuzz"\n]\nexclude = ["crates/old"]'),
      'crates/README.md': '',
      'crates/a/Cargo.toml': crate('a', '[[bench]]\nname = "x"\nrequired-features = ["simd"]'),
      'crates/b/Cargo.toml': crate('b'),
      'crates/b/src/lib.rs': '#![cfg_attr(all(test, feature = "unstable"), feature(test))]',
      'crates/old/Cargo.toml': crate('old', '[[bench]]'),
      'crates/plain/Cargo.toml': crate('plain'),
      'fuzz/Cargo.toml': crate('fuzz', '[[bench]]'),
    },
    ['--package=a', '--package=b', '--features=a/simd,b/unstable'],
  ],
])('init chooses the crates and features of %j', (files, args) => {
  expect(configOf(files).benchmarks).toEqual({ cargo: { harness: 'cargo', args } });
});

test('#[bench] is unlocked, unless the toolchain is a nightly one', () => {
  expect(configOf(NIGHTLY).env).toEqual({ RUSTC_BOOTSTRAP: '1' });
  expect(configOf({ ...NIGHTLY, 'rust-toolchain.toml': '[toolchain]\nchannel = "nightly"' }).env).toBeUndefined();
});

test("the base gets a copy of the workspace's lockfile, unless it is committed", () => {
  const files = { 'Cargo.toml': '[workspace]', 'a/Cargo.toml': crate('a') };
  expect(configOf(files, 'a/').setup).toContain('cp "$PACENOTE_ROOT"/Cargo.lock ../Cargo.lock');
  expect(configOf({ ...files, 'Cargo.lock': '' }, 'a/').setup).toBeUndefined();
});
