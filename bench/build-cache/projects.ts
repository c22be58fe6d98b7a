// Projects whose build is real code from the registries.
import { readFileSync } from 'node:fs';
import { SUBJECTS } from '../suite/subjects.ts';

export interface BuiltProject {
  files(): Record<string, string>;
  /** Makes what else is committed, such as the lockfile. */
  prepare?: string;
}

/** The regex crate, from Debian's librust-criterion-dev. */
const rust: BuiltProject = {
  files: () => ({
    '.gitignore': 'target\n',
    '.cargo/config.toml':
      '[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "/usr/share/cargo/registry"\n',
    'Cargo.toml': '[package]\nname = "words"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nregex = "1"\n',
    'src/lib.rs': `#![feature(test)]
extern crate test;
#[bench]
fn words(bencher: &mut test::Bencher) {
    let word = regex::Regex::new(r"\\w+").unwrap();
    bencher.iter(|| word.find_iter("The quick brown fox").count());
}
`,
  }),
  prepare: 'cargo generate-lockfile --offline',
};

/** The Rust suite of `bench:suite`, as large as a small crate with Criterion usually is. */
const criterion: BuiltProject = {
  files: () => ({ ...SUBJECTS.cargo?.files(), '.gitignore': 'target\n' }),
  prepare: rust.prepare,
};

/** The C++ suite of `bench:suite`, with three more files that use the standard library's regular expressions. */
const cmake: BuiltProject = {
  files() {
    const files = SUBJECTS.googlebench?.files() ?? {};
    const names = ['first', 'second', 'third'];
    const sourceOf = (name: string): string =>
      `#include <regex>\nbool ${name}(const std::string& text) { return std::regex_search(text, std::regex("${name}+")); }\n`;
    return {
      ...files,
      ...Object.fromEntries(names.map((name) => [`${name}.cc`, sourceOf(name)])),
      'CMakeLists.txt': `${files['CMakeLists.txt']}target_sources(library_benchmark PRIVATE ${names.join('.cc ')}.cc)\n`,
    };
  },
};

/** The sources of RxJS, compiled by TypeScript and bundled by webpack, beside a linter and a test runner. */
const npm: BuiltProject = {
  files: () => ({
    '.gitignore': 'node_modules\ndist\n',
    'package.json': JSON.stringify({
      name: 'streams',
      main: 'dist/main.js',
      scripts: {
        build:
          'tsc src/index.ts --outDir dist/lib --declaration --target es2020 --module commonjs --types node && webpack ./dist/lib/index.js --mode production --target node',
      },
      devDependencies: {
        '@types/node': '20',
        eslint: '9',
        rxjs: '7.8.2',
        typescript: '5.4',
        vitest: JSON.parse(readFileSync('node_modules/vitest/package.json', 'utf8')).version,
        webpack: '5',
        'webpack-cli': '5',
      },
    }),
  }),
  prepare: 'npm install --no-audit && cp -R node_modules/rxjs/src .',
};

export const PROJECTS: Record<string, BuiltProject> = { rust, criterion, cmake, npm };
