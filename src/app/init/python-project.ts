import { GATHER_ADVICE, type ProjectFolder, type Survey, setupStep } from './survey.ts';

/** Each checkout gets an environment of its own, so that the base never runs the head's code. */
const NEW_ENVIRONMENT = 'python3 -m venv .venv';
/** It keeps a version that the lockfile has installed. */
const PIP_INSTALL = '.venv/bin/pip install --quiet pytest-benchmark';

interface Toolchain {
  setup: string[];
  python: string;
  /** What a runner has to install first. */
  tool?: string;
}

function toolchainOf(project: ProjectFolder): Toolchain {
  // A member of a uv workspace has its lockfile, and its environment, further up.
  const [uvLock] = project.upwards('uv.lock');
  if (project.has('pyproject.toml') && uvLock) {
    const setup = [
      `uv sync --quiet${project.isCommitted(uvLock) ? ' --locked' : ''}`,
      'uv pip install --quiet pytest-benchmark',
    ];
    return { setup, python: 'uv run --no-sync python', tool: 'uv' };
  }
  const python = '.venv/bin/python';
  if (project.has('poetry.lock')) {
    const install = 'VIRTUAL_ENV="$PWD/.venv" poetry install --no-interaction';
    return { setup: [NEW_ENVIRONMENT, install, PIP_INSTALL], python, tool: 'poetry' };
  }
  const requirements = ['requirements.txt', 'requirements-dev.txt'].filter((name) => project.has(name));
  // A pyproject.toml may hold nothing but other tools' settings.
  const isPackage = project.has('setup.py') || /^\[(project|build-system)\]/m.test(project.text('pyproject.toml'));
  const wanted = [...requirements.map((name) => `-r ${name}`), ...(isPackage ? ['.'] : [])];
  return { setup: [NEW_ENVIRONMENT, [PIP_INSTALL, ...wanted].join(' ')], python };
}

export function surveyPython(project: ProjectFolder): Survey {
  const { setup, python, tool } = toolchainOf(project);
  const command = `${python} -m pytest --benchmark-only --benchmark-json=bench.json`;
  const statesVersion = /^requires-python\s*=/m.test(project.text('pyproject.toml'));
  const file = project.upwards('.python-version')[0] ?? (statesVersion ? 'pyproject.toml' : undefined);
  return {
    kind: 'a Python project',
    config: { setup, benchmarks: { pytest: { command, format: 'auto', 'result-file': 'bench.json' } } },
    toolSteps: [
      ...(file
        ? setupStep('actions/setup-python@v6', 'python-version-file', project.fromTop(file))
        : setupStep('actions/setup-python@v6', 'python-version', '3.x')),
      ...(tool ? [`- run: pipx install ${tool}`] : []),
    ],
    advice: GATHER_ADVICE,
  };
}
