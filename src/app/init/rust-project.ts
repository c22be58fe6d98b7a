import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { shellQuote } from '../../model/shell-quote.ts';
import { downloadsStep, type ProjectFolder, type Survey } from './survey.ts';

/** The attribute that `#[bench]` needs, with the Cargo feature that it may depend on. */
const TEST_FEATURE = /^#!\[(?:cfg_attr\((?:[^\]]*?feature\s*=\s*"([^"]+)")?[^\]]*?)?feature\([^)]*\btest\b/gm;
/** Where a crate of benchmarks lies that is no member of the workspace. */
const USUAL_FOLDERS = ['benches', 'bench', 'benchmarks'];
const DOWNLOADS = ['~/.cargo/registry/index', '~/.cargo/registry/cache', '~/.cargo/git/db'];

interface Crate {
  folder: string;
  name: string;
  hasBenchmarks: boolean;
  needsNightly: boolean;
  /** Without them, Cargo leaves some of its benchmarks out. */
  features: string[];
}

/** The text of each TOML table with this heading. */
function tablesIn(manifest: string, heading: string): string[] {
  return manifest.split(/^(?=\[)/m).filter((table) => table.startsWith(heading));
}

/** The value of a key that holds a string or a list of them. */
function stringsAt(table: string, key: string): string[] {
  const value = new RegExp(`^\\s*${key}\\s*=\\s*(\\[[^\\]]*|.*)`, 'm').exec(table.replace(/#.*/g, ''))?.[1] ?? '';
  return [...value.matchAll(/["']([^"']+)["']/g)].map(([, text = '']) => text);
}

function entriesOf(project: ProjectFolder, folder: string): string[] {
  const path = join(project.cwd, folder);
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path).sort() : [];
}

function foldersMatching(project: ProjectFolder, pattern: string): string[] {
  return pattern.split('/').reduce(
    (parents, part) => {
      if (!part.includes('*')) return parents.map((parent) => posix.join(parent, part));
      const shape = new RegExp(`^${part.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`);
      return parents.flatMap((parent) =>
        entriesOf(project, parent).flatMap((name) => (shape.test(name) ? posix.join(parent, name) : [])),
      );
    },
    ['.'],
  );
}

function crateIn(project: ProjectFolder, folder: string): Crate[] {
  const textOf = (path: string): string => project.text(posix.join(folder, path));
  const manifest = textOf('Cargo.toml');
  const [name] = stringsAt(tablesIn(manifest, '[package]').join(''), 'name');
  if (name === undefined) return [];
  const declared = tablesIn(manifest, '[[bench]]');
  const found = entriesOf(project, posix.join(folder, 'benches'))
    .map((entry) => (entry.endsWith('.rs') ? `benches/${entry}` : `benches/${entry}/main.rs`))
    .filter((path) => project.has(posix.join(folder, path)));
  const sources = ['src/lib.rs', 'src/main.rs', ...found, ...declared.flatMap((table) => stringsAt(table, 'path'))];
  const attributes = sources.flatMap((path) => [...textOf(path).matchAll(TEST_FEATURE)]);
  const features = [
    ...declared.flatMap((table) => stringsAt(table, 'required-features')),
    ...attributes.flatMap(([, feature]) => feature ?? []),
  ];
  const hasBenchmarks = declared.length + found.length + attributes.length > 0;
  return [{ folder, name, hasBenchmarks, needsNightly: attributes.length > 0, features }];
}

/** Only the crates with benchmarks are built, as a workspace's others may need more than Cargo. */
function chooseCrates(project: ProjectFolder): { crates: Crate[]; args: string[] } {
  const workspace = tablesIn(project.text('Cargo.toml'), '[workspace]').join('');
  const foldersAt = (key: string): string[] =>
    stringsAt(workspace, key).flatMap((pattern) => foldersMatching(project, pattern));
  const excluded = foldersAt('exclude');
  const members = foldersAt('members').filter((folder) => !excluded.includes(folder));
  const withBenchmarks = (folders: string[]): Crate[] =>
    [...new Set(folders)].flatMap((folder) => crateIn(project, folder)).filter(({ hasBenchmarks }) => hasBenchmarks);
  const crates = withBenchmarks(['.', ...members]);
  if (crates.length > 0)
    return { crates, args: members.length > 0 ? crates.map(({ name }) => `--package=${name}`) : [] };
  const [apart] = withBenchmarks(USUAL_FOLDERS);
  if (apart) return { crates: [apart], args: [`--manifest-path=${apart.folder}/Cargo.toml`] };
  return { crates, args: members.length > 0 ? ['--workspace'] : [] };
}

function lockfileOf(project: ProjectFolder): string {
  const roots = project.upwards('Cargo.toml').filter((path) => /^\[workspace[\].]/m.test(project.text(path)));
  return (roots[0] ?? 'Cargo.toml').replace(/toml$/, 'lock');
}

/** With no committed lockfile, the base would get newer dependencies than a checkout that has built before. */
function lockfileSetup(project: ProjectFolder, lockfile: string): string | undefined {
  if (project.isCommitted(lockfile)) return undefined;
  const original = `"$PACENOTE_ROOT"/${shellQuote(project.fromTop(lockfile))}`;
  return `if [ ! -e ${lockfile} ] && [ -e ${original} ]; then cp ${original} ${lockfile}; fi`;
}

export function surveyRust(project: ProjectFolder): Survey {
  const { crates, args } = chooseCrates(project);
  const features = crates.flatMap(({ name, features }) =>
    features.map((feature) => (crates.length > 1 && !feature.includes('/') ? `${name}/${feature}` : feature)),
  );
  if (features.length > 0) args.push(`--features=${[...new Set(features)].join(',')}`);
  const toolchain = project.text(project.upwards('rust-toolchain.toml', 'rust-toolchain')[0] ?? 'rust-toolchain');
  const unlocksNightly =
    crates.some(({ needsNightly }) => needsNightly) && !/^(\s*channel\s*=\s*["'])?nightly/m.test(toolchain);
  const lockfile = lockfileOf(project);
  const setup = lockfileSetup(project, lockfile);
  const advice = [
    crates.length > 0
      ? 'pacenote.yml runs the benchmarks of "cargo bench".'
      : 'pacenote.yml runs the benchmarks of "cargo bench", and fails until there is one.',
    ...(unlocksNightly ? ['RUSTC_BOOTSTRAP lets a stable compiler build #[bench].'] : []),
    ...(setup ? ['Commit Cargo.lock, or a new version of a dependency may change the stored results.'] : []),
  ];
  return {
    kind: 'a Rust crate',
    config: {
      ...(unlocksNightly && { env: { RUSTC_BOOTSTRAP: '1' } }),
      ...(setup && { setup }),
      benchmarks: { cargo: { harness: 'cargo', ...(args.length > 0 && { args }) } },
    },
    toolSteps: setup ? [] : downloadsStep('cargo', DOWNLOADS, project.fromTop(lockfile)),
    advice: advice.join(' '),
  };
}
