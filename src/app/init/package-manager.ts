import { posix, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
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

export interface PackageManager {
  /** The command that runs it. */
  runner: string;
  /** Installs what the lockfile says, or a change to that file alone would reach neither side. */
  install: string;
  /** Empty when there is none. */
  lockfileText: string;
}

function isWorkspaceOf(project: ProjectFolder, root: string): boolean {
  const { workspaces = [] } = readManifest(project, posix.join(root, 'package.json'));
  const globs = (Array.isArray(workspaces) ? workspaces : (workspaces.packages ?? []))
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => posix.normalize(glob).replace(/\/$/, ''));
  return globs.length > 0 && picomatch.isMatch(relative(resolve(project.cwd, root), project.cwd), globs);
}

function npm(project: ProjectFolder): Pick<PackageManager, 'runner' | 'install'> {
  const root = project
    .upwards('package-lock.json', 'npm-shrinkwrap.json')
    .filter(project.isCommitted)
    .map(posix.dirname)
    .find((folder) => folder === '.' || isWorkspaceOf(project, folder));
  if (root === undefined) return { runner: 'npm', install: 'npm install --no-package-lock' };
  return { runner: 'npm', install: root === '.' ? 'npm ci' : `(cd ${root} && npm ci)` };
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

/** Any other than npm is fetched by npx, which comes with every Node. Corepack does not, from Node 25 on. */
export function packageManagerOf(project: ProjectFolder): PackageManager {
  const manifests = project.upwards('package.json').map((path) => readManifest(project, path));
  const declared = manifests.find(({ packageManager }) => packageManager)?.packageManager ?? '';
  const [, declaredName, declaredVersion] = /^(npm|pnpm|yarn|bun)@([^+]+)/.exec(declared) ?? [];
  const managerOf = (path: string): string | undefined => MANAGERS_BY_LOCKFILE[posix.basename(path)];
  const lockfiles = project.upwards(...Object.keys(MANAGERS_BY_LOCKFILE));
  // One that is not committed still shows which manager is in use, but no checkout can be held to it.
  const name = declaredName ?? [...lockfiles.filter(project.isCommitted), ...lockfiles].map(managerOf)[0] ?? 'npm';
  const lockfile = lockfiles.find((path) => managerOf(path) === name);
  const lockfileText = lockfile ? project.text(lockfile) : '';
  if (name === 'npm') return { ...npm(project), lockfileText };

  const wanted = manifests.map(({ volta, engines }) => volta?.[name] ?? engines?.[name]).find(Boolean);
  // An open range would take a later version than the lockfile was made by.
  const version =
    declaredVersion ?? (wanted && /^[~^]?\d[\d.x]*$/.test(wanted) ? wanted : versionFor(name, lockfileText));
  const isModernYarn = name === 'yarn' && !/^\D*1\b/.test(version);
  const runner = `npx --yes --package ${shellQuote(`${isModernYarn ? '@yarnpkg/cli-dist' : name}@${version}`)} ${name}`;
  const frozen = isModernYarn ? ' --immutable' : ' --frozen-lockfile';
  return {
    runner,
    install: `${runner} install${lockfile && project.isCommitted(lockfile) ? frozen : ''}`,
    lockfileText,
  };
}
