import type { Benchmark } from './run.ts';

/** Where the server, or what `setup` left running, stands among the services. No service may have these names. */
export const SERVER = 'server';
export const SETUP = 'setup';

export const SERVICE_NAME: RegExp = /^[a-z][a-z0-9_-]{0,39}$/;

export const PROTOCOLS = ['postgres', 'redis', 'http'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** Where a service listens. */
export interface ServiceAddress {
  host: string;
  port: number;
}

const USUAL_PORTS: Record<string, number> = {
  'http:': 80,
  'https:': 443,
  'postgres:': 5432,
  'postgresql:': 5432,
  'redis:': 6379,
  'rediss:': 6379,
  'mysql:': 3306,
  'mongodb:': 27017,
  'amqp:': 5672,
};

/** Nothing for a URL that does not tell its host and its port. */
export function addressIn(url: string): ServiceAddress | undefined {
  if (!URL.canParse(url)) return undefined;
  const { hostname: host, port, protocol } = new URL(url);
  const number = port ? Number(port) : USUAL_PORTS[protocol];
  return host && number ? { host, port: number } : undefined;
}

/** How the names of a service's metrics begin. */
export function stemOf(service: string): string {
  return service.replaceAll('-', '_');
}

/** A run's details are free-form, and may come from a file. */
function namesIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((name) => typeof name === 'string' && SERVICE_NAME.test(name)) : [];
}

/** The services whose usage a result holds. */
export function servicesOf(result: Benchmark | undefined): string[] {
  return namesIn(result?.details?.services);
}

/** What did not become idle after a result's requests. */
export function busyPartsOf(result: Benchmark | undefined): string[] {
  return namesIn(result?.details?.stayedBusy);
}

export function portVariable(service: string): string {
  return `${stemOf(service).toUpperCase()}_PORT`;
}

export function hostVariable(service: string): string {
  return `${stemOf(service).toUpperCase()}_HOST`;
}
