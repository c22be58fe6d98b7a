import { hostVariable, portVariable, SERVER, SETUP, stemOf } from '../model/services.ts';
import type { Environment } from '../model/variables.ts';
import { ConfigProblem, type ServiceConfig } from './config.ts';
import { resolveServer, USUAL_SERVER } from './resolve-server.ts';
import type { LaunchFile } from './schema.ts';

/** The variables and the metrics of a service with such a name would be taken for Pacenote's own. */
const RESERVED_NAMES = [SERVER, SETUP, 'total', 'pacenote'];

/** Stand-ins for the variables that tell where the services are, which are known only once a side is set up. */
export function exampleAddresses(services: string[]): Environment {
  return Object.fromEntries(
    services.flatMap((name) => [
      [portVariable(name), '1'],
      [hostVariable(name), '127.0.0.1'],
    ]),
  );
}

/** In the order in which they start. */
export function resolveServices({ services, server }: LaunchFile, environment: Environment): ServiceConfig[] {
  const entries = Object.entries(services ?? {});
  if (entries.length > 0 && !server) {
    const complaint = 'services need a "server". If only commands use them, make the last service the "server".';
    throw new ConfigProblem(['services'], complaint, true);
  }
  const stems = new Set(RESERVED_NAMES);
  return entries.map(([name, entry]) => {
    const path = ['services', name];
    if (stems.has(stemOf(name)))
      throw new ConfigProblem(path, `the name "${stemOf(name)}" is taken. Give this service another.`, true);
    stems.add(stemOf(name));
    const { protocol, idle, seed, 'keep-data': keepsData = entry.url !== undefined } = entry;
    if (entry.url !== undefined && !keepsData) {
      const complaint = 'Pacenote cannot empty a service that something else runs. Reset it in "prepare".';
      throw new ConfigProblem([...path, 'keep-data'], complaint);
    }
    return { ...resolveServer(entry, environment, USUAL_SERVER, path), name, protocol, idle, seed, keepsData };
  });
}
