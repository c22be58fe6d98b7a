import type { ServiceConfig } from '../../config/config.ts';
import { MeasurementError } from '../../model/errors.ts';
import { addressIn, hostVariable, portVariable, type ServiceAddress } from '../../model/services.ts';
import type { Environment } from '../../model/variables.ts';
import type { Unlock } from '../../system/lock.ts';
import { ScratchFolder } from '../../system/scratch-folder.ts';
import { reserveFreePort } from './port.ts';

const LOOPBACK = '127.0.0.1';

/** By a service's name, a port on 127.0.0.1 that the other programs of a launch are given in place of its own. */
export type Advertised = Record<string, number>;

/**
 * Where one side's services listen, and where they keep their data. The addresses hold for the whole run, so that
 * `setup` is given the same ones as every launch.
 */
export class ServicePlaces {
  /** By the service's name. */
  readonly addresses = new Map<string, ServiceAddress>();
  /** The services whose data is complete, and is to be used again. */
  readonly seeded = new Set<string>();
  readonly #ownEnv: Environment;
  readonly #unlocks: Unlock[] = [];
  readonly #folders = new Map<string, ScratchFolder>();

  constructor(ownEnv: Environment) {
    this.#ownEnv = ownEnv;
  }

  /** `expand` fills in the side's variables. */
  async reserve(services: ServiceConfig[], expand: (url: string) => string): Promise<void> {
    for (const { name, url, port } of services) {
      const address =
        url === undefined ? { host: LOOPBACK, port: port ?? (await this.#freePort()) } : addressIn(expand(url));
      if (!address) throw new MeasurementError(`"services.${name}.url" needs a host and a port.`);
      this.addresses.set(name, address);
    }
  }

  /** `$NAME_HOST` and `$NAME_PORT`, for each service. */
  variables(advertised: Advertised = {}): { hosts: Environment; ports: Environment } {
    const [hosts, ports]: [Environment, Environment] = [{}, {}];
    for (const [name, { host, port }] of this.addresses) {
      const other = Object.hasOwn(advertised, name) ? advertised[name] : undefined;
      hosts[hostVariable(name)] = other === undefined ? host : LOOPBACK;
      ports[portVariable(name)] = String(other ?? port);
    }
    return { hosts, ports };
  }

  /** It is empty unless the service is `seeded`. */
  async dataFolder(name: string): Promise<string> {
    const kept = this.#folders.get(name);
    if (kept && this.seeded.has(name)) return kept.path;
    await kept?.remove();
    const folder = new ScratchFolder(this.#ownEnv);
    this.#folders.set(name, folder);
    return folder.path;
  }

  async release(): Promise<void> {
    for (const unlock of this.#unlocks.splice(0)) unlock();
    await Promise.all([...this.#folders.values()].map((folder) => folder.remove()));
  }

  async #freePort(): Promise<number> {
    const { port, release } = await reserveFreePort();
    this.#unlocks.push(release);
    return port;
  }
}
