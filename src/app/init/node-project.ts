import { join, posix } from 'node:path';
import { type Manifest, readManifest } from './manifest.ts';
import { BENCH_FOLDERS, benchmarksOf } from './node-benchmarks.ts';
import { nodeServer, usesFramework } from './node-server.ts';
import {
  isMemberOfWorkspace,
  isPlugAndPlay,
  NPM_LOCKFILES,
  type PackageManager,
  packageManagerOf,
} from './package-manager.ts';
import { readProcfile } from './procfile.ts';
import { COMMAND_GATES, EXAMPLE, ProjectFolder, type Recipe, type Survey, setupStep } from './survey.ts';

const DEFAULT_NODE = 24;

/** A folder of benchmarks with a package.json of its own. */
interface BenchPackage {
  name: string;
  folder: ProjectFolder;
  manifest: Manifest;
  manager: PackageManager;
}

function benchPackageOf(project: ProjectFolder): BenchPackage | undefined {
  const name = BENCH_FOLDERS.find((each) => project.has(`${each}/package.json`));
  if (name === undefined) return undefined;
  const isCommitted = (path: string): boolean => project.isCommitted(posix.join(name, path));
  const folder = new ProjectFolder(join(project.cwd, name), `${project.prefix}${name}/`, isCommitted);
  return {
    name,
    folder,
    manifest: readManifest(folder, 'package.json'),
    manager: packageManagerOf(folder, !isMemberOfWorkspace(folder)),
  };
}

/** The install of a workspace covers its members. */
function installOf({ name, folder, manifest, manager }: BenchPackage): string[] {
  const needsNothing = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length === 0;
  return needsNothing || isMemberOfWorkspace(folder) ? [] : [`(cd ${name} && ${manager.install})`];
}

function benchRecipe(
  project: ProjectFolder,
  manifest: Manifest,
  manager: PackageManager,
  inner?: BenchPackage,
): Recipe | undefined {
  const ofInner = inner && benchmarksOf(inner.folder, inner.manifest, inner.manager, ['']);
  // The project's own script most likely leads into that folder, and hides what runs there.
  if (ofInner)
    return { config: { benchmarks: { bench: { ...ofInner.entry, cwd: inner.name } } }, advice: ofInner.advice };
  const own = benchmarksOf(
    project,
    manifest,
    manager,
    BENCH_FOLDERS.map((name) => `${name}/`),
  );
  return own && { config: { benchmarks: { bench: own.entry } }, advice: own.advice };
}

function recipeFor(project: ProjectFolder, manifest: Manifest, manager: PackageManager): Recipe {
  const [{ name: packageName, scripts = {}, bin, main, exports }, { runner }] = [manifest, manager];
  const [program] = typeof bin === 'object' ? Object.values(bin) : [bin];
  if (readProcfile(project).web || (scripts.start && (usesFramework(manifest) || !program)))
    return nodeServer(project, manifest, runner);
  const entry = main ?? (project.has('index.js') ? 'index.js' : undefined);
  // `node .` ignores "exports", through which a package can import itself by name.
  const hasRootExport =
    exports && Object.keys(exports).every((key, _, keys) => !key.startsWith('.') || keys.includes('.'));
  const node = isPlugAndPlay(project, manager) ? `${runner} node` : 'node';
  const command =
    (program && `${node} ${JSON.stringify(program)} --help`) ||
    (hasRootExport && packageName && `${node} --eval ${JSON.stringify(`import('${packageName}')`)}`) ||
    (entry && `${node} ${JSON.stringify(entry)}`);
  if (!command) return EXAMPLE;
  return {
    config: { benchmarks: { startup: { command, gate: COMMAND_GATES } } },
    advice: 'pacenote.yml times the start-up. Add the work that matters.',
  };
}

/** The nearest file from which actions/setup-node can read a version. One that pins it comes before a range. */
function nodeVersionFile(project: ProjectFolder): string | undefined {
  const pinned = project
    .upwards('.nvmrc', '.node-version', '.tool-versions')
    .find((path) => posix.basename(path) !== '.tool-versions' || /^node(js)?\s/m.test(project.text(path)));
  const namesNode = (path: string): boolean => {
    const { volta, engines, devEngines } = readManifest(project, path);
    const runtimes = [devEngines?.runtime ?? []].flat();
    return Boolean(volta?.node ?? engines?.node ?? runtimes.find(({ name }) => name === 'node')?.version);
  };
  return pinned ?? project.upwards('package.json').find(namesNode);
}

/** setup-node caches by itself where the top package.json names npm, and then fails without a lockfile beside it. */
function breaksNpmCache(project: ProjectFolder): boolean {
  const top = '../'.repeat(project.prefix.split('/').length - 1);
  const { packageManager, devEngines } = readManifest(project, `${top}package.json`);
  const names = [packageManager, ...[devEngines?.packageManager ?? []].flat().map(({ name }) => name)];
  const lockfiles = [...NPM_LOCKFILES, 'yarn.lock'].map((name) => top + name);
  return (
    names.some((name) => /^\^?npm(@|$)/.test(name ?? '')) &&
    !lockfiles.some((path) => project.has(path) && project.isCommitted(path))
  );
}

function nodeSteps(project: ProjectFolder, { runner, lockfile }: PackageManager): string[] {
  const file = nodeVersionFile(project);
  const step = file
    ? setupStep('actions/setup-node@v6', 'node-version-file', project.fromTop(file))
    : setupStep('actions/setup-node@v6', 'node-version', DEFAULT_NODE);
  if (runner === 'npm' && lockfile)
    return [...step, '    cache: npm', `    cache-dependency-path: ${JSON.stringify(project.fromTop(lockfile))}`];
  return breaksNpmCache(project) ? [...step, '    package-manager-cache: false'] : step;
}

export function surveyNode(project: ProjectFolder): Survey {
  const [manifest, manager] = [readManifest(project, 'package.json'), packageManagerOf(project)];
  const inner = benchPackageOf(project);
  const ofBenchmarks = benchRecipe(project, manifest, manager, inner);
  const { config, advice, toolSteps = [] } = ofBenchmarks ?? recipeFor(project, manifest, manager);
  const innerInstall = inner && ofBenchmarks ? installOf(inner) : [];
  const steps = [
    manager.install,
    ...(manifest.scripts?.build ? [`${manager.runner} run build`] : []),
    // It may copy the built project.
    ...innerInstall,
  ];
  const run = steps.length > 1 ? steps : manager.install;
  // Without a lockfile, a base that was built earlier could have older dependencies than the head.
  const isLocked = manager.lockfile && (innerInstall.length === 0 || inner?.manager.lockfile);
  return {
    kind: 'a Node project',
    config: { ...(isLocked ? { build: { run } } : { setup: run }), ...config },
    toolSteps: [...nodeSteps(project, manager), ...toolSteps],
    advice,
  };
}
