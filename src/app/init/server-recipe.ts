import { globSync } from 'tinyglobby';
import { BACKEND_GATES, type Backend } from './backend.ts';
import { EXAMPLE, type ProjectFolder, type Recipe } from './survey.ts';

const SERVER_GATES = { latency: '5%', server_cpu_time: '1%' };
const MOST_SOURCE_FILES = 2000;
const NOT_THE_SERVER = [
  '**/{node_modules,venv,dist,build,coverage,public,static,examples,test,tests,__tests__}/**',
  '**/*.{test,spec,min,d}.*',
];

/** The texts of the files that match, the topmost first, without the lines that match `comment`. */
export function sourcesOf(project: ProjectFolder, glob: string, comment: RegExp): string[] {
  return globSync(glob, { cwd: project.cwd, ignore: NOT_THE_SERVER, deep: 5 })
    .sort((a, b) => a.split('/').length - b.split('/').length || (a < b ? -1 : 1))
    .slice(0, MOST_SOURCE_FILES)
    .map((file) => project.text(file).replace(comment, ''));
}

/** `routes` are the paths that its source shows to answer a GET. */
export function serverRecipe(
  server: { run: string | string[]; port?: number },
  routes: string[],
  backend: Backend | undefined,
): Recipe {
  // A health check does none of the server's real work.
  const path = routes.find((route) => !/health|ready|live|ping|metrics|favicon/.test(route)) ?? routes[0];
  const gate = backend ? BACKEND_GATES : SERVER_GATES;
  const benchmarks = path && { [path.slice(1).replace(/\W+/g, '-') || 'home']: { http: path, concurrency: 8, gate } };
  const advice = path
    ? `The server must listen on ${server.port ? `port ${server.port}` : '$PORT'} and answer ${path}. Put the paths that matter into pacenote.yml.`
    : 'Its source shows no path to ask for, so pacenote.yml holds an example. Replace "command" there with a line such as "http: /search?q=a".';
  return {
    config: { ...backend?.config, server, ...(benchmarks ? { benchmarks } : EXAMPLE.config) },
    advice: `${advice} ${backend?.advice ?? ''}`.trimEnd(),
    toolSteps: backend?.toolSteps,
  };
}
