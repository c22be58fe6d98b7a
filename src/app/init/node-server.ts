import { globSync } from 'tinyglobby';
import { type Backend, backendOf } from './backend.ts';
import type { Manifest } from './manifest.ts';
import { readProcfile } from './procfile.ts';
import { serverRecipe, sourcesOf } from './server-recipe.ts';
import type { ProjectFolder, Recipe } from './survey.ts';

/** The first script of each list that the project has. */
const MIGRATIONS = [
  ['db:migrate', 'migrate'],
  ['db:seed', 'seed'],
];
const FRAMEWORKS = ['express', 'fastify', 'koa', 'hono', 'next', '@nestjs/core'];

/** A quoted path with no parameter in it. */
const PATH = /['"`](\/[\w./-]*)['"`]/.source;
const OWN_ROUTE = new RegExp(
  String.raw`(?:\b(?:app|server|fastify)\.get\(|\b(?:url|path|pathname)\s*[!=]==?)\s*${PATH}`,
  'g',
);
const ROUTER_ROUTE = new RegExp(String.raw`\b\w*[rR]outer\.get\(\s*${PATH}`, 'g');
const MOUNT = new RegExp(String.raw`(?:\.(?:use|route)\(|\bprefix:)\s*${PATH}`, 'g');
const CONTROLLER_ROUTE = /@Controller\((?:['"]([\w/-]*)['"])?\).*?@Get\((?:['"]([\w/-]*)['"])?\)/s;

export function usesFramework({ dependencies = {} }: Manifest): boolean {
  return FRAMEWORKS.some((name) => name in dependencies);
}

function joined(...parts: (string | undefined)[]): string {
  return `/${parts.join('/').split('/').filter(Boolean).join('/')}`;
}

/** The paths that the source shows to answer a GET. */
function routesIn(project: ProjectFolder, { dependencies = {} }: Manifest, sources: string[]): string[] {
  if ('next' in dependencies)
    return globSync('{,src/}{app/page,pages/index}.*', { cwd: project.cwd }).length > 0 ? ['/'] : [];
  const found = (pattern: RegExp): string[] =>
    sources.flatMap((source) => [...source.matchAll(pattern)].map(([, path = '']) => path));
  const [globalPrefix] = found(/setGlobalPrefix\(['"]([\w/-]*)['"]/g);
  const controllers = sources.map((source) => CONTROLLER_ROUTE.exec(source)).filter((match) => match !== null);
  const mounts = [...new Set(found(MOUNT))];
  // With several prefixes, the text alone does not say which router has which.
  const routed = mounts.length > 1 ? [] : found(ROUTER_ROUTE).map((path) => joined(mounts[0], path));
  return [...found(OWN_ROUTE), ...routed, ...controllers.map(([, group, path]) => joined(globalPrefix, group, path))];
}

function backendFor(
  project: ProjectFolder,
  manifest: Manifest,
  runner: string,
  sources: string[],
): Backend | undefined {
  const { dependencies = {}, scripts = {} } = manifest;
  const steps = MIGRATIONS.flatMap((names) => names.find((name) => name in scripts) ?? []);
  return backendOf(project, {
    procfile: readProcfile(project),
    dependencies: Object.keys(dependencies),
    sources,
    migrations: steps.map((name) => `${runner} run ${name}`),
    script: withOwnPrograms,
    expand: (command) => scripts[/^(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/.exec(command)?.[1] ?? ''] ?? command,
  });
}

/** A host that reads a Procfile has the packages' programs on its PATH. */
function withOwnPrograms(command: string): string | string[] {
  const needsNone = command.split(/&&|;/).every((part) => /^ *(node|npm|npx|pnpm|yarn|bun) /.test(part));
  return needsNone ? command : ['PATH=$PWD/node_modules/.bin:$PATH', command];
}

/** Reads the server's source for its port and for a path to ask for. Nothing is run. */
export function nodeServer(project: ProjectFolder, manifest: Manifest, runner: string): Recipe {
  const sources = sourcesOf(project, '**/*.{js,mjs,cjs,ts,mts,cts}', /^[ \t]*(\/\/|\/?\*).*/gm);
  const mention = (pattern: RegExp): RegExpExecArray | undefined =>
    sources.map((source) => pattern.exec(source) ?? undefined).find(Boolean);
  const port = mention(/\benv\b.{0,3}PORT\b|\bPORT\b.*\benv\b/)
    ? undefined
    : mention(/(?:\.listen\((?:\{\s*port:)?|\b(?:port|PORT) =)\s*(\d{2,5})\b/)?.[1];
  const { web } = readProcfile(project);
  const answersAnyPath = !usesFramework(manifest) && !mention(/\breq(uest)?\.url\b/);
  return serverRecipe(
    { run: web ? withOwnPrograms(web) : `${runner} start`, ...(port && { port: Number(port) }) },
    answersAnyPath ? ['/'] : routesIn(project, manifest, sources),
    backendFor(project, manifest, runner, sources),
  );
}
