import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { askGit } from '../git/queries.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { existingFiles, isDownload, startsWith, statusOfFile, writtenAt } from './code-files.ts';
import type { WatchedSide } from './watched-side.ts';

const SERVER_ADDRESS =
  /^(?:jdbc:)?(postgres|mysql|mariadb|mongodb|redis|valkey|mssql|sqlserver|clickhouse|cockroachdb)[\w+]*:\/\//;
const FILE_ADDRESS = /^(?:sqlite[\w+]*:(?:\/{4}|\/(?!\/))|(?:file:)?\/.*\.(?:db|sqlite3?|duckdb)(?:\?|$))/;
const FILE = 'file';
const SQLITE_START = 'SQLite format 3';
/** A variable that names a database, with its engine and the variables that say where its server is. */
const NAMING_VARIABLES = new Map([
  ['PGDATABASE', ['postgres', 'PGHOST', 'PGPORT']],
  ['MYSQL_DATABASE', ['mysql', 'MYSQL_HOST', 'MYSQL_TCP_PORT']],
  ['REDIS_DB', ['redis', 'REDIS_HOST', 'REDIS_PORT']],
]);

interface Database {
  engine: string;
  /** For a file, its path. */
  address: string;
  variable?: string;
}

function fileIn(address: string, variable: string | undefined): string | undefined {
  const path = address.replace(/^(sqlite[\w+]*|file):\/*(?=\/)|\?.*/g, '');
  // With three slashes, `sqlite:` is relative for SQLAlchemy and absolute for most others.
  const isAbsolute = /^sqlite[\w+]*:\/{3}/.test(address) && dirname(path) !== '/' && existsSync(dirname(path));
  const isFile = FILE_ADDRESS.test(address) || (variable === 'DATABASE_URL' && /^(file:)?\//.test(address));
  return isAbsolute || isFile ? path : undefined;
}

/** `words` are arguments, and variables as `NAME=value`. */
function databasesIn(words: string[]): Database[] {
  const given = words.map((word) => /^(?:([A-Za-z_]\w*)=|--?[\w-]+=)?(.*)$/s.exec(word) ?? []);
  const valuesOf = (name: string): string[] => given.flatMap(([, each, value = '']) => (each === name ? value : []));
  return given.flatMap(([, variable, value = '']) => {
    const [named, ...others] = (value !== '' && NAMING_VARIABLES.get(variable ?? '')) || [];
    if (named) return { engine: named, address: [value, ...new Set(others.flatMap(valuesOf))].join(' '), variable };
    const [engine, file] = [SERVER_ADDRESS.exec(value)?.[1], fileIn(value, variable)];
    if (engine) return { engine, address: value, variable };
    return file === undefined ? [] : { engine: FILE, address: file, variable };
  });
}

/** The databases are the base's and the head's. The head's config may declare one shared. */
function sharedAmong(checkouts: Checkout[], [first = [], second = []]: Database[][], head: Checkout): Doubt[] {
  if (checkouts.every(({ variant }) => variant.launch.setup === undefined)) return [];
  const since = Math.min(...checkouts.map(({ setupTime }) => setupTime.from));
  const { shared: declared = [] } = head.variant.launch;
  const isShared = ({ address }: Database): boolean => first.some((other) => other.address === address);
  const allowed = new Set([
    ...declared,
    ...second.flatMap(({ address, variable = '' }) => (declared.includes(variable) ? address : [])),
  ]);
  // Beside a database for each side, a shared server's address is the one through which they are created.
  const keptApart = new Set(second.flatMap((each) => (isShared(each) || each.engine === FILE ? [] : each.engine)));
  const isOnlyRead = ({ engine, address }: Database): boolean => {
    const status = engine === FILE ? statusOfFile(address) : undefined;
    return status !== undefined && writtenAt(status) < since;
  };
  const found = second.filter(
    (each) => isShared(each) && !allowed.has(each.address) && !keptApart.has(each.engine) && !isOnlyRead(each),
  );
  if (!found[0]) return [];
  // A server's address is never shown, as it may hold a password.
  const variables = found.flatMap(({ variable }) => variable ?? []);
  const [{ engine, address }] = found;
  const place = engine === FILE ? `the database \`${address}\`` : `one ${engine} database`;
  const name = variables[0] ?? (engine === FILE ? address : 'ITS_ADDRESS');
  const text = `Both sides are set up with ${variables.length > 0 ? `the database in ${someNames(variables)}` : place}, so a change to its schema or data would reach both. Give each side its own under "env", with $PACENOTE_SIDE in its name or $PWD in its path. If they are to share it, add \`shared: [${name}]\` to the config.`;
  return [doubt('shared-state', text)];
}

/**
 * Before either `setup` has touched the database. A script could still derive an address for each side from a shared
 * one, so where any file mentions PACENOTE_SIDE, only what the sides really get can tell.
 */
export async function sharedBeforeSetup(context: RunContext, base: Checkout, head: Checkout): Promise<Doubt[]> {
  const checkouts = [base, head];
  const databases = checkouts.map(({ setupWords }) => databasesIn(setupWords).filter(({ engine }) => engine !== FILE));
  const doubts = sharedAmong(checkouts, databases, head);
  if (doubts.length === 0 || JSON.stringify(head.variant.launch).includes('PACENOTE_SIDE')) return [];
  const mention = await askGit({ ...context, cwd: context.root }, 'grep', '--untracked', '-qIF', 'PACENOTE_SIDE');
  return mention === undefined ? doubts : [];
}

/** By the addresses that each side's `setup` and programs really got, and by the SQLite files that they opened. */
export function sharedDatabases(base: WatchedSide, head: WatchedSide, { env }: RunContext): Doubt[] {
  const databases = [base, head].map(({ checkout, trace }) => {
    const opened = [...existingFiles(trace.touched)].filter(
      (file) => startsWith(file, SQLITE_START) && !isDownload(file, env),
    );
    return [
      ...databasesIn([...checkout.setupWords, ...trace.words]),
      ...opened.map((address) => ({ engine: FILE, address })),
    ];
  });
  return sharedAmong([base.checkout, head.checkout], databases, head.checkout);
}
