const FIELDS = ['q', 'suite', 'testbed', 'series', 'from', 'to', 'commit', 'run'] as const;

/** All that a view shows stands in the address, so every view has a link. */
export type Route = Partial<Record<(typeof FIELDS)[number], string>>;

export function currentRoute(): Route {
  const fields = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(FIELDS.map((name) => [name, fields.get(name) ?? undefined]));
}

/** The search and the filters carry over, unless `route` sets them. */
export function linkTo(route: Route): string {
  const { q, suite, testbed } = currentRoute();
  const fields = Object.entries({ q, suite, testbed, ...route }).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return `#${new URLSearchParams(fields)}`;
}

/** For a change within a view, which should not fill the Back button. */
export function amendRoute(route: Route): void {
  history.replaceState(null, '', linkTo({ ...currentRoute(), ...route }));
}

export interface View {
  title: string;
  element: HTMLElement;
  /** Called once the element is on the page. `signal` aborts when it leaves. */
  start?(signal: AbortSignal): void;
}
