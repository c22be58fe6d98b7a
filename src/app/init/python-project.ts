import { shellQuote } from '../../model/shell-quote.ts';
import { benchmarkPaths } from './pytest-paths.ts';
import { PythonManifest } from './python-manifest.ts';
import { pythonServer } from './python-server.ts';
import { type ProjectFolder, type Survey, setupStep } from './survey.ts';

/** Each checkout gets an environment of its own, so that the base never runs the head's code. */
const NEW_ENVIRONMENT = ['python3 -m venv .venv', "echo '*' > .venv/.gitignore"];
const PIP_INSTALL = '.venv/bin/pip install --quiet';
/** pip keeps a version that the lockfile has installed. */
const PLUGIN = 'pytest-benchmark';
const SETUPTOOLS_SETTINGS = '.venv/setuptools.cfg';

interface Toolchain {
  setup: string[];
  /** What a runner has to install first. */
  tool?: string;
}

function flagged(flag: string, values: string[]): string[] {
  return values.map((value) => `${flag} ${value}`);
}

function withUv(manifest: PythonManifest, isLocked: boolean): Toolchain {
  const sync = [
    'uv sync --quiet',
    ...(isLocked ? ['--locked'] : []),
    ...flagged('--group', manifest.groups()),
    ...flagged('--extra', manifest.extras()),
  ];
  return { setup: [sync.join(' '), `uv pip install --quiet ${PLUGIN}`], tool: 'uv' };
}

function withPoetry(manifest: PythonManifest, hasLock: boolean): Toolchain {
  const install = [
    'VIRTUAL_ENV="$PWD/.venv" poetry install --no-interaction',
    ...flagged('--with', manifest.poetryGroups()),
    ...flagged('--extras', manifest.extras()),
  ].join(' ');
  const leavingNoLock = `(test -e poetry.lock || trap 'rm -f poetry.lock' EXIT; ${install})`;
  return { setup: [...NEW_ENVIRONMENT, hasLock ? install : leavingNoLock, `${PIP_INSTALL} ${PLUGIN}`], tool: 'poetry' };
}

/** setuptools builds in the checkout. */
function leavesBuildFiles(project: ProjectFolder, manifest: PythonManifest): boolean {
  const rules = project.upwards('.gitignore').map((path) => project.text(path));
  const areIgnored = [/\.egg(-info|\*)/, /^\/?build\b/m].every((rule) => rule.test(rules.join('\n')));
  return !areIgnored && manifest.backend().startsWith('setuptools');
}

function withPip(project: ProjectFolder, manifest: PythonManifest): Toolchain {
  // A pyproject.toml may hold nothing but other tools' settings.
  const isPackage = project.has('setup.py') || manifest.has('project') || manifest.has('build-system');
  const [groups, extras] = [manifest.groups(), manifest.extras()];
  const target = shellQuote(extras.length > 0 ? `.[${extras.join(',')}]` : '.');
  // An editable install lets a profile name the project's own lines. Meson's needs its build tools at each import.
  const mode = manifest.backend() === 'mesonpy' ? [] : ['-e'];
  const install = [
    `${PIP_INSTALL} ${PLUGIN}`,
    ...flagged('-r', manifest.requirementFiles()),
    ...flagged('--group', groups),
    ...(isPackage ? [...mode, target] : []),
  ].join(' ');
  const buildingAside = [
    `printf '[build]\\nbuild_base=.venv/build\\n[egg_info]\\negg_base=.venv\\n' > ${SETUPTOOLS_SETTINGS}`,
    `DIST_EXTRA_CONFIG=${SETUPTOOLS_SETTINGS} ${install}`,
  ];
  return {
    setup: [
      ...NEW_ENVIRONMENT,
      ...(groups.length > 0 ? [`${PIP_INSTALL} 'pip>=25.1'`] : []),
      ...(isPackage && leavesBuildFiles(project, manifest) ? buildingAside : [install]),
    ],
  };
}

function toolchainOf(project: ProjectFolder, manifest: PythonManifest): Toolchain {
  // A member of a uv workspace has its lockfile, and its environment, further up.
  const [uvLock] = project.upwards('uv.lock');
  if (project.has('pyproject.toml') && uvLock) return withUv(manifest, project.isCommitted(uvLock));
  const needsPoetry = manifest.has('tool.poetry.group') || manifest.has('tool.poetry.dev-dependencies');
  const hasLock = project.has('poetry.lock');
  return hasLock || needsPoetry ? withPoetry(manifest, hasLock) : withPip(project, manifest);
}

/** The input that tells setup-python which version to install. */
function versionInput(project: ProjectFolder, manifest: PythonManifest): [name: string, value: string] {
  const poetryRange = manifest.text('tool.poetry.dependencies', 'python');
  // It looks for Poetry's range only in a file with no [project].
  const readable = manifest.has('project') ? manifest.text('project', 'requires-python') : poetryRange;
  const file = project.upwards('.python-version')[0] ?? (readable && 'pyproject.toml');
  if (file) return ['python-version-file', project.fromTop(file)];
  return ['python-version', poetryRange?.replace(/ *, */g, ' ') ?? '3.x'];
}

export function surveyPython(project: ProjectFolder): Survey {
  const manifest = new PythonManifest(project);
  const { setup, tool } = toolchainOf(project, manifest);
  const args = benchmarkPaths(project);
  const server = args.length > 0 ? undefined : pythonServer(project, manifest.requirementFiles());
  return {
    kind: 'a Python project',
    config: {
      setup,
      ...(server?.config ?? { benchmarks: { pytest: { harness: 'pytest', ...(args.length > 0 && { args }) } } }),
    },
    toolSteps: [
      ...setupStep('actions/setup-python@v6', ...versionInput(project, manifest)),
      ...(tool ? [`- run: pipx install ${tool}`] : []),
      ...(server?.toolSteps ?? []),
    ],
    advice:
      server?.advice ??
      `pacenote.yml runs every test${args.length > 0 ? ' in "args"' : ''} that uses the "benchmark" fixture, and fails until there is one.`,
  };
}
