// The one state of the page. It stands in the address, so every view has a link and Back can return to it.
export const FILTERS = ['project', 'suite', 'testbed'] as const;
const FIELDS = [
  'q',
  ...FILTERS,
  // The lists that show all their entries, separated by commas.
  'open',
  // A chart: its series, separated by commas, `relative` or `measured` values, its zoom, and its selected commit.
  'series',
  'scale',
  'from',
  'to',
  'at',
  // A run of `series`, beside `base`.
  'commit',
  'run',
  // With `view=compare`, every series at two commits.
  'view',
  'base',
  'head',
] as const;

export type Route = Partial<Record<(typeof FIELDS)[number], string>>;

export function parseRoute(hash: string): Route {
  const fields = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(FIELDS.map((name) => [name, fields.get(name) || undefined]));
}

export function hashOf(route: Route): string {
  const fields = FIELDS.flatMap((name) => (route[name] ? [[name, route[name]]] : []));
  return `#${new URLSearchParams(fields)}`.replaceAll('%2C', ',');
}

export function listIn(field: string | undefined): string[] {
  return [...new Set(field?.split(',').filter(Boolean))];
}
