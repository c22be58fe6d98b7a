// What a server needs beside itself: its databases, and the other processes of its Procfile.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { portVariable, stemOf } from '../../model/services.ts';
import type { Procfile } from './procfile.ts';
import type { ProjectFolder } from './survey.ts';

export const BACKEND_GATES = { latency: '5%', total_cpu_time: '5%', server_memory_growth: '5%' };

const CLIENTS = {
  postgres: /^(pg|postgres|pg-promise|pg-boss|slonik|graphile-worker|psycopg2?(-binary)?|asyncpg|pg8000)$/,
  redis: /^(redis|ioredis|iovalkey|@redis\/client|bull|bullmq|django-redis|rq|arq)$/,
  other: /^(mysql2?|mariadb|mysqlclient|pymysql|mongodb|mongoose|pymongo|amqplib|pika|kafkajs|memcached)$/,
};

const START_POSTGRES = [
  `PATH=$PATH:$(printf '%s\\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)`,
  'cd "$PACENOTE_DATA"',
  '# PostgreSQL refuses to run as root.',
  "as=; if ((EUID == 0)); then chown postgres .; as='setpriv --reuid postgres --regid postgres --clear-groups'; fi",
  'test -f PG_VERSION || $as initdb -D . -U postgres -A trust -E UTF8 --no-locale --no-sync',
  "exec $as postgres -D . -h 127.0.0.1 -p $PORT -k '' -F\n",
].join('\n');
const START_REDIS = `redis-server --bind 127.0.0.1 --port $PORT --dir "$PACENOTE_DATA" --save ''`;

const POSTGRES_URL = 'postgres://postgres@127.0.0.1:$DB_PORT/postgres';
/** By the end of a variable's name. */
const POSTGRES_PARTS: [RegExp, string][] = [
  [/UR[LI]$/, POSTGRES_URL],
  [/HOST$/, '127.0.0.1'],
  [/PORT$/, '$DB_PORT'],
  [/(USER|NAME|DB|DATABASE)$/, 'postgres'],
];
const POSTGRES_VARIABLE =
  /\b(?:[A-Z]+_)*(?:DATABASE_|POSTGRES(?:QL)?_|DB_|PG_?)(?:UR[LI]|HOST|PORT|USER|(?:USER)?NAME|DB|DATABASE)\b/g;
const REDIS_PARTS: [RegExp, string][] = [
  [/UR[LI]$/, 'redis://127.0.0.1:$CACHE_PORT'],
  [/HOST$/, '127.0.0.1'],
  [/PORT$/, '$CACHE_PORT'],
];
const REDIS_VARIABLE = /\b(?:[A-Z]+_)*REDIS_(?:UR[LI]|HOST|PORT)\b/g;
/** Pacenote sets these itself. */
const GIVEN = ['DB_HOST', 'DB_PORT'];
const TAKEN_NAMES = ['db', 'cache', 'server', 'total', 'pacenote'];

/** What a language's recipe knows of its project. */
export interface Application {
  procfile: Procfile;
  /** The names of its packages. */
  dependencies: string[];
  sources: string[];
  /** The commands that give a database its tables and its rows, where the Procfile has no `release`. */
  migrations: string[];
  /** The command as a config runs it, with the project's own programs on the PATH. */
  script(command: string): string | string[];
  /** What the command stands for, if it calls a named script. */
  expand?(command: string): string;
}

export interface Backend {
  config: { env?: object; services?: object };
  toolSteps: string[];
  advice: string;
}

function variablesFor(names: string[], parts: [RegExp, string][]): Record<string, string> {
  const own = names.filter((name) => !GIVEN.includes(name));
  return Object.fromEntries(own.map((name) => [name, parts.find(([end]) => end.test(name))?.[1] ?? '']));
}

/** Whether the command, or a file that it names, listens on the port that it is given. */
function listens(project: ProjectFolder, name: string, command: string): boolean {
  const port = new RegExp(String.raw`\b(PORT|${portVariable(name)})\b`);
  const files = command.split(/\s+/).filter((word) => project.has(word) && statSync(join(project.cwd, word)).isFile());
  const sources = files.map((file) => project.text(file));
  return port.test(command) || sources.some((text) => port.test(text) && /\b(listen|serve|run)\(/.test(text));
}

/** Nothing for a server that has neither a Procfile nor a database. */
export function backendOf(project: ProjectFolder, application: Application): Backend | undefined {
  const { procfile, dependencies, sources, migrations, script, expand = (command) => command } = application;
  const mentioned = (pattern: RegExp): string[] => [...new Set(sources.flatMap((text) => text.match(pattern) ?? []))];
  const uses = (client: RegExp): boolean => dependencies.some((name) => client.test(name));
  const prisma = /\bdatasource\b[^}]*"postgres(?:ql)?"[^}]*/.exec(project.text('prisma/schema.prisma'))?.[0];
  const [env, services]: [Record<string, string>, Record<string, object>] = [{}, {}];
  const [packages, advice]: [string[], string[]] = [[], []];
  if (uses(CLIENTS.redis)) {
    Object.assign(env, variablesFor(['REDIS_URL', ...mentioned(REDIS_VARIABLE)], REDIS_PARTS));
    services.cache = { run: START_REDIS, protocol: 'redis' };
    packages.push('redis-server');
  }
  if (prisma || uses(CLIENTS.postgres)) {
    const ofPrisma = [...(prisma ?? '').matchAll(/\b(?:url|directUrl) *= *env\("(\w+)"\)/g)].map(
      ([, name = '']) => name,
    );
    const named = mentioned(POSTGRES_VARIABLE);
    Object.assign(env, variablesFor(['DATABASE_URL', ...named], POSTGRES_PARTS));
    for (const name of ofPrisma) env[name] = POSTGRES_URL;
    // Where the code finds its database in some other way, a migration would change a real one.
    const isLedHere = ofPrisma.length > 0 || named.some((name) => /(UR[LI]|PORT)$/.test(name));
    const seed = isLedHere ? (procfile.release ? [procfile.release] : migrations) : [];
    services.db = {
      run: START_POSTGRES,
      ready: { log: 'ready to accept connections' },
      protocol: 'postgres',
      ...(seed.length > 0 && { seed: script(seed.join(' && ')) }),
      'keep-data': true,
    };
    packages.push('postgresql');
    if (!isLedHere) advice.push('Make the code take its database from $DATABASE_URL.');
    advice.push('Let "services.db.seed" make the tables, with enough rows for a slow query to show.');
  }
  for (const [given, command] of procfile.others) {
    const name = TAKEN_NAMES.includes(given) || !/^[a-z]/.test(given) ? `app-${given}` : given;
    const isHttp = listens(project, name, expand(command));
    services[name] = { run: script(command), ...(isHttp && { protocol: 'http' }) };
    if (isHttp) env[`${stemOf(name).toUpperCase()}_URL`] = `http://127.0.0.1:$${portVariable(name)}`;
  }
  const unknown = dependencies.filter((name) => CLIENTS.other.test(name));
  if (unknown.length > 0)
    advice.push(`Add to "services" what ${unknown.join(' and ')} connect${unknown.length > 1 ? '' : 's'} to.`);
  if (!procfile.web && Object.keys(services).length + unknown.length === 0) return undefined;
  if (packages.length > 0) advice.unshift(`The machine needs ${packages.join(' and ')}.`);
  const install = `- run: sudo apt-get update && sudo apt-get install --yes ${packages.join(' ')}`;
  return {
    config: { ...(Object.keys(env).length > 0 && { env }), ...(Object.keys(services).length > 0 && { services }) },
    toolSteps: packages.length > 0 ? [install] : [],
    advice: advice.join(' '),
  };
}
