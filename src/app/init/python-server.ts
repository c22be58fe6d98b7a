import { backendOf } from './backend.ts';
import { readProcfile } from './procfile.ts';
import { serverRecipe, sourcesOf } from './server-recipe.ts';
import type { ProjectFolder, Recipe } from './survey.ts';

/** Flask's and FastAPI's, with no parameter in the path and no other method. */
const ROUTE = /^@app\.(?:get\(|route\((?!.*\bmethods\b(?!.*GET)))\s*['"](\/[\w./-]*)['"]/gm;

/** The names at the start of a requirement, a key or a string, with an extra such as `celery[redis]`. */
function packagesIn(text: string): string[] {
  return [...text.toLowerCase().matchAll(/(?:^|["'[,])[ \t]*([a-z][\w-]*)/gm)].map(([, name = '']) => name);
}

/** For a project with a Procfile. One that has benchmarks of its own keeps those. */
export function pythonServer(project: ProjectFolder, requirementFiles: string[]): Recipe | undefined {
  const procfile = readProcfile(project);
  const packagesOf = (files: string[]): string[] => files.flatMap((file) => packagesIn(project.text(file)));
  const dependencies = [...new Set(packagesOf(['pyproject.toml', 'setup.py', 'requirements.txt']))];
  if (!procfile.web || [...dependencies, ...packagesOf(requirementFiles)].includes('pytest-benchmark'))
    return undefined;
  const sources = sourcesOf(project, '**/*.py', /^[ \t]*#.*/gm);
  const script = (command: string): string[] => ['source .venv/bin/activate', command];
  const migrations = project.has('manage.py') ? ['python manage.py migrate'] : [];
  const backend = backendOf(project, { procfile, dependencies, sources, migrations, script });
  const routes = sources.flatMap((source) => [...source.matchAll(ROUTE)].map(([, path = '']) => path));
  return serverRecipe({ run: script(procfile.web) }, routes, backend);
}
