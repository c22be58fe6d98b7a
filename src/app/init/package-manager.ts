import { posix, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { shellQuote } from '../../model/shell-quote.ts';
import { readManifest } from './manifest.ts';
import type { ProjectFolder } from './survey.ts';

const MANAGERS_BY_LOCKFILE: Record<string, string> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
};

export const NPM_LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json'];
/** Yarn 2 and later cannot install without writing one. */
const WITHOUT_LOCKFILE: Record<string, string> = { pnpm: ' --no-lockfile', yarn: ' --no-lockfile', bun: ' --no-save' };

export interface PackageManager {
  /** The command that runs it. */
  runner: string;
  /** Installs what the lockfile says, or a change to that file alone would reach neither side. */
  install: string;
  /** The committed file that `install` is held to. */
  lockfile?: string;
}

function isWorkspaceOf(project: ProjectFolder, root: string): boolean {
  const { workspaces = [] } = readManifest(project, posix.join(root, 'package.json'));
  const ofPnpm = parseDocument(project.text(posix.join(root, 'pnpm-workspace.yaml'))).toJS()?.packages;
  const listed = Array.isArray(ofPnpm) ? ofPnpm.map(String) : workspaces;
  const globs = (Array.isArray(listed) ? listed : (listed.packages ?? []))
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => posix.normalize(glob).replace(/\/$/, ''));
  return globs.length > 0 && picomatch.isMatch(relative(resolve(project.cwd, root), project.cwd), globs);
}

export function isMemberOfWorkspace(project: ProjectFolder): boolean {
  const roots = project.upwards('package.json', 'pnpm-workspace.yaml').map(posix.dirname);
  return roots.some((root) => root !== '.' && isWorkspaceOf(project, root));
}

/** Then only Yarn can tell Node where the dependencies are. */
export function isPlugAndPlay(project: ProjectFolder, { runner }: PackageManager): boolean {
  const settings = project.text(project.upwards('.yarnrc.yml')[0] ?? '.yarnrc.yml');
  return runner.includes('@yarnpkg/') && !/^nodeLinker: *['"]?(node-modules|pnpm)/m.test(settings);
}

function npm(project: ProjectFolder): PackageManager {
  const lockfile = project
    .upwards(...NPM_LOCKFILES)
    .filter(project.isCommitted)
    .find((path) => !path.includes('/') || isWorkspaceOf(project, posix.dirname(path)));
  if (lockfile === undefined) return { runner: 'npm', install: 'npm install --no-package-lock' };
  const root = posix.dirname(lockfile);
  return { runner: 'npm', install: root === '.' ? 'npm ci' : `(cd ${root} && npm ci)`, lockfile };
}

/** A major version that reads this lockfile without rewriting it. */
function versionFor(name: string, lockfileText: string): string {
  if (name === 'pnpm') {
    const format = Number(/^lockfileVersion: ['"]?([\d.]+)/m.exec(lockfileText)?.[1] ?? 9);
    return format >= 9 ? '10' : format >= 6 ? '8' : format >= 5.4 ? '7' : '6';
  }
  const format = name === 'yarn' && /^__metadata:\s+version: (\d+)/m.exec(lockfileText)?.[1];
  if (!format) return '1';
  return Number(format) >= 7 ? '4' : Number(format) >= 5 ? '3' : '2';
}

/**
 * Any other than npm is fetched by npx, which comes with every Node. Corepack does not, from Node 25 on. For a package
 * that `standsAlone`, the folders above it say nothing.
 */
export function packageManagerOf(project: ProjectFolder, standsAlone = false): PackageManager {
  const find = (...names: string[]): string[] =>
    project.upwards(...names).filter((path) => !standsAlone || !path.includes('/'));
  const manifests = find('package.json').map((path) => readManifest(project, path));
  const declared = manifests.find(({ packageManager }) => packageManager)?.packageManager ?? '';
  const [, declaredName, declaredVersion] = /^(npm|pnpm|yarn|bun)@([^+]+)/.exec(declared) ?? [];
  const managerOf = (path: string): string | undefined => MANAGERS_BY_LOCKFILE[posix.basename(path)];
  const lockfiles = find(...Object.keys(MANAGERS_BY_LOCKFILE));
  // One that is not committed still shows which manager is in use, but no checkout can be held to it.
  const name = declaredName ?? [...lockfiles.filter(project.isCommitted), ...lockfiles].map(managerOf)[0] ?? 'npm';
  const lockfile = lockfiles.find((path) => managerOf(path) === name);
  const lockfileText = lockfile ? project.text(lockfile) : '';
  if (name === 'npm') return npm(project);

  const wanted = manifests.map(({ volta, engines }) => volta?.[name] ?? engines?.[name]).find(Boolean);
  // An open range would take a later version than the lockfile was made by.
  const version =
    declaredVersion ?? (wanted && /^[~^]?\d[\d.x]*$/.test(wanted) ? wanted : versionFor(name, lockfileText));
  const isModernYarn = name === 'yarn' && !/^\D*1\b/.test(version);
  const runner = `npx --yes --package ${shellQuote(`${isModernYarn ? '@yarnpkg/cli-dist' : name}@${version}`)} ${name}`;
  const frozen = isModernYarn ? ' --immutable' : ' --frozen-lockfile';
  if (lockfile && project.isCommitted(lockfile)) return { runner, install: `${runner} install${frozen}`, lockfile };
  if (lockfile) return { runner, install: `${runner} install` };
  return { runner, install: `${runner} install${isModernYarn ? '' : WITHOUT_LOCKFILE[name]}` };
}
