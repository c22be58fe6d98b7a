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

export function portVariable(service: string): string {
  return `${stemOf(service).toUpperCase()}_PORT`;
}

export function hostVariable(service: string): string {
  return `${stemOf(service).toUpperCase()}_HOST`;
}
