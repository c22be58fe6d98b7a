// Finds the databases that variables and commands name.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

const SERVER_ADDRESS =
  /^(?:jdbc:)?(postgres|mysql|mariadb|mongodb|redis|valkey|mssql|sqlserver|clickhouse|cockroachdb)[\w+]*:\/\/[^/?]*\/?([^?]*)/;
const FILE_ADDRESS = /^(?:sqlite[\w+]*:(?:\/{4}|\/(?!\/))|(?:file:)?\/.*\.(?:db|sqlite3?|duckdb)(?:\?|$))/;
export const FILE = 'file';
/** The engine of a variable that does not tell its own. */
export const ANY_ENGINE = 'any';
/** A variable that names a database, with its engine and the variables that say where its server is. */
const NAMING_VARIABLES = new Map([
  ['PGDATABASE', ['postgres', 'PGHOST', 'PGPORT']],
  ['MYSQL_DATABASE', ['mysql', 'MYSQL_HOST', 'MYSQL_TCP_PORT']],
  ['REDIS_DB', ['redis', 'REDIS_HOST', 'REDIS_PORT']],
  ['DB_NAME', [ANY_ENGINE, 'DB_HOST', 'DB_PORT']],
  ['DB_DATABASE', [ANY_ENGINE, 'DB_HOST', 'DB_PORT']],
]);
const CLIENT = /^(?:\S*\/)?(?:(psql|pg_restore|pgbench)|mysql|mariadb)( .*)/;
const NAME_BY_FLAG = / (?:-[dD] ?|--(?:dbname|database)[= ])([\w-]+)(?= |$)/;
/** The first argument, or a last one that follows no flag. */
const NAME_BY_POSITION = /^ (\w[\w-]*)(?= |$)|(?<! -\w| --[\w-]+) (\w[\w-]*)$/;
const SERVER_FLAGS = / (?:-[hpPS] ?|--(?:host|port|socket)[= ])\S+/g;

export interface Database {
  engine: string;
  /** For a file, its path. */
  address: string;
  /** On a server, its name there. Empty where the address names only the server. */
  name?: string;
  variable?: string;
  /** The service whose `url` this is. */
  service?: string;
}

function fileIn(address: string, variable: string | undefined): string | undefined {
  const path = address.replace(/^(sqlite[\w+]*|file):\/*(?=\/)|\?.*/g, '');
  // With three slashes, `sqlite:` is relative for SQLAlchemy and absolute for most others.
  const isAbsolute = /^sqlite[\w+]*:\/{3}/.test(address) && dirname(path) !== '/' && existsSync(dirname(path));
  const isFile = FILE_ADDRESS.test(address) || (variable === 'DATABASE_URL' && /^(file:)?\//.test(address));
  return isAbsolute || isFile ? path : undefined;
}

/** `words` are arguments, and variables as `NAME=value`. */
export function databasesIn(words: string[], commands: string[] = []): Database[] {
  const given = words.map((word) => /^(?:([A-Za-z_]\w*)=|--?[\w-]+=)?(.*)$/s.exec(word) ?? []);
  const valuesOf = (name: string): string[] => given.flatMap(([, each, value = '']) => (each === name ? value : []));
  const named = (name: string, variable = '', flags: string[] = []): Database[] => {
    const [engine, ...others] = (name !== '' && NAMING_VARIABLES.get(variable)) || [];
    return engine ? [{ engine, name, address: [name, ...flags, ...new Set(others.flatMap(valuesOf))].join(' ') }] : [];
  };
  const ofWords = given.flatMap(([, variable, value = '']): Database[] => {
    const [database] = named(value, variable);
    if (database) return [{ ...database, variable }];
    const [[, engine, name] = [], file] = [SERVER_ADDRESS.exec(value) ?? undefined, fileIn(value, variable)];
    if (engine) return [{ engine, address: value, name, variable }];
    return file === undefined ? [] : [{ engine: FILE, address: file, variable }];
  });
  const ofClients = commands.flatMap((command) => {
    const [, isPostgres, rest = ''] = CLIENT.exec(command) ?? [];
    // A statement may end in any word.
    const byPosition = / (-[ce]|--command|--execute)\b/.test(rest) ? rest.split(' -', 1).join('') : rest;
    const name = (NAME_BY_FLAG.exec(rest) ?? NAME_BY_POSITION.exec(byPosition))?.slice(1).join('') ?? '';
    return named(name, isPostgres ? 'PGDATABASE' : 'MYSQL_DATABASE', rest.match(SERVER_FLAGS) ?? []);
  });
  return [...ofWords, ...ofClients];
}
