import type { ServiceConfig } from '../config/config.ts';
import type { Checkout } from '../subject/checkout.ts';
import { ANY_ENGINE, type Database, databasesIn, FILE } from './database-addresses.ts';

function servicesOn({ variant }: Checkout): ServiceConfig[] {
  return variant.launch.server?.services ?? [];
}

/** The databases among a side's services that something else runs. */
export function outsideDatabases(side: Checkout): Database[] {
  return servicesOn(side).flatMap(({ name, url }) =>
    url === undefined ? [] : databasesIn([side.expandAddress(url)]).map((database) => ({ ...database, service: name })),
  );
}

/** The service that an address leads to, by its port. A name alone leads to the first service that could hold it. */
export function serviceBehind(side: Checkout, database: Database): ServiceConfig | undefined {
  const { engine, address, name, service } = database;
  if (engine === FILE) return undefined;
  const numbers: string[] = address.match(/\d+/g) ?? [];
  return servicesOn(side).find((each) => {
    if (service !== undefined) return each.name === service;
    if (address === name) return each.protocol === engine || (engine === ANY_ENGINE && each.protocol === 'postgres');
    return numbers.includes(String(side.servicePlaces.addresses.get(each.name)?.port));
  });
}
