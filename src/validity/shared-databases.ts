import { basename } from 'node:path';
import type { ServiceConfig } from '../config/config.ts';
import { preparesFiles } from '../config/config.ts';
import { askGit } from '../git/queries.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { SQLITE_MAGIC } from '../subject/spared-files.ts';
import { isOlder } from '../system/file-age.ts';
import { isDownload, startsWith } from './code-files.ts';
import { ANY_ENGINE, type Database, databasesIn, FILE } from './database-addresses.ts';
import { outsideDatabases, serviceBehind } from './service-databases.ts';
import type { WatchedSide } from './watched-side.ts';

/** Every server has these, and other databases are created through them. */
const MAINTENANCE_NAMES = ['postgres', 'template1', 'mysql', 'admin', 'master', 'default', 'defaultdb'];

/** Whether the shared address only leads to a side's own database, which is created through it or named after it. */
function leadsTo(own: Database, { engine, name }: Database): boolean {
  if (name === undefined || own.name === undefined) return false;
  if (engine !== own.engine && ![engine, own.engine].includes(ANY_ENGINE)) return false;
  return MAINTENANCE_NAMES.includes(name) || own.name.startsWith(name);
}

function startOfSetups(base: Checkout, head: Checkout): number {
  return Math.min(base.setupTime.from, head.setupTime.from);
}

/** The databases are the base's and the head's. The head's config may declare one shared. */
function sharedAmong(base: Checkout, head: Checkout, [ofBase = [], ofHead = []]: Database[][]): Doubt[] {
  // A seed, a cache or a worker changes a database as much as a setup does.
  if ([base, head].every(({ variant: { launch } }) => !preparesFiles(launch) && !launch.server?.services)) return [];
  const [first, second] = [
    [...ofBase, ...outsideDatabases(base)],
    [...ofHead, ...outsideDatabases(head)],
  ];
  const since = startOfSetups(base, head);
  const { shared: declared = [] } = head.variant.launch;
  const isShared = ({ address }: Database): boolean => first.some((other) => other.address === address);
  const allowed = new Set([
    ...declared,
    ...second.flatMap(({ address, variable = '' }) => (declared.includes(variable) ? address : [])),
  ]);
  const keptApart = second.filter((each) => !isShared(each));
  const isOnlyRead = ({ engine, address }: Database): boolean => engine === FILE && isOlder(address, since);
  // Each side launches its own, also where both use one fixed port.
  const isOwnOrDeclared = (service?: ServiceConfig): boolean =>
    service !== undefined && (service.run !== undefined || declared.includes(service.name));
  const found = second.filter(
    (each) =>
      isShared(each) &&
      ![each.address, each.name].some((word) => word && allowed.has(word)) &&
      !keptApart.some((own) => leadsTo(own, each)) &&
      !isOwnOrDeclared(serviceBehind(head, each)) &&
      !isOnlyRead(each),
  );
  if (!found[0]) return [];
  const service = serviceBehind(head, found[0])?.name;
  if (service !== undefined) {
    const text = `Both sides use one database of the service \`${service}\`, so what one of them writes, caches or queues would reach the other. Give each side its own under "env", with $PACENOTE_SIDE in its name, or let Pacenote start the service with "run". If they are to share it, add \`shared: [${service}]\` to the config.`;
    return [doubt('shared-state', text)];
  }
  // A server's address is never shown, as it may hold a password.
  const variables = found.flatMap(({ variable }) => variable ?? []);
  const [{ engine, address }] = found;
  const onServer = /^[\w-]+$/.exec(found[0].name ?? '')?.[0];
  const place =
    engine === FILE ? `the database \`${address}\`` : `the ${engine} database${onServer ? ` \`${onServer}\`` : ''}`;
  const name = variables[0] ?? (engine === FILE ? address : onServer || 'ITS_ADDRESS');
  const text = `Both sides are set up with ${variables.length > 0 ? `the database in ${someNames(variables)}` : place}, so a change to its schema or data would reach both. Give each side its own under "env", with $PACENOTE_SIDE in its name or $PWD in its path. If they are to share it, add \`shared: [${name}]\` to the config.`;
  return [doubt('shared-state', text)];
}

/**
 * Before either `setup` has touched the database. A script could still derive an address for each side from a shared
 * one, so where any file mentions PACENOTE_SIDE, only what the sides really get can tell.
 */
export async function sharedBeforeSetup(context: RunContext, base: Checkout, head: Checkout): Promise<Doubt[]> {
  // A failure is the setup's, and is reported with it.
  for (const side of [base, head]) await side.placeServices().catch(() => {});
  const databases = [base, head].map(({ setupWords }) =>
    databasesIn(setupWords).filter(({ engine }) => engine !== FILE),
  );
  const doubts = sharedAmong(base, head, databases);
  if (doubts.length === 0 || JSON.stringify(head.variant.launch).includes('PACENOTE_SIDE')) return [];
  const mention = await askGit({ ...context, cwd: context.root }, 'grep', '--untracked', '-qIF', 'PACENOTE_SIDE');
  return mention === undefined ? doubts : [];
}

/** By the addresses that each side's `setup` and programs really got, and by the SQLite files that they opened. */
export function sharedDatabases(base: WatchedSide, head: WatchedSide, { env }: RunContext): Doubt[] {
  const since = startOfSetups(base.checkout, head.checkout);
  const isCache = (file: string): boolean => /cache/i.test(basename(file)) || isDownload(file, env);
  const opened = [...base.touched]
    .filter(
      (file) => head.touched.has(file) && !isOlder(file, since) && startsWith(file, SQLITE_MAGIC) && !isCache(file),
    )
    .map((address) => ({ engine: FILE, address }));
  const databases = [base, head].map(({ checkout: { setupWords, setupCommands }, trace }) => [
    ...databasesIn([...setupWords, ...trace.words], [...setupCommands, ...trace.commands]),
    ...opened,
  ]);
  return sharedAmong(base.checkout, head.checkout, databases);
}
