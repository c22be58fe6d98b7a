// What `formerly` does to a list of names.

/** A result's former name and its current one. Where both end in `*`, they stand for all names that start so. */
export interface Rename {
  from: string;
  to: string;
}

export function renameId({ from, to }: Rename): string {
  return JSON.stringify([from, to]);
}

/** Whether one end of a rename is about this result. `parse/*` is also about `parse`. */
export function covers(end: string, name: string): boolean {
  return end.endsWith('*') ? `${name}/`.startsWith(end.slice(0, -1)) : name === end;
}

/** A whole name wins over a stem, and a longer stem over a shorter. */
export function heirBy(renames: Rename[]): (name: string) => string {
  const whole = new Map(renames.toReversed().map(({ from, to }) => [from, to]));
  const stems = renames
    .filter(({ from, to }) => from.endsWith('*') && to.endsWith('*'))
    .sort((a, b) => b.from.length - a.from.length);
  return (name) => {
    const found = stems.find(({ from }) => name.startsWith(from.slice(0, -1)));
    return whole.get(name) ?? (found ? found.to.slice(0, -1) + name.slice(found.from.length - 1) : name);
  };
}

/** Renames all at once, so that two may swap. A name stays where its heir's is taken, so two results never become one. */
export function renamedAll(names: string[], heirOf: (name: string) => string): string[] {
  const renamed = names.map(heirOf);
  for (let isSettled = false; !isSettled; ) {
    const taken = new Set(names.filter((name, at) => renamed[at] === name));
    isSettled = true;
    names.forEach((name, at) => {
      const heir = renamed[at] ?? name;
      if (heir === name) return;
      if (taken.has(heir)) [renamed[at], isSettled] = [name, false];
      taken.add(heir);
    });
  }
  return renamed;
}

/** For all that a tool offers on one side. Of the names that a result has had, the newest that the side uses is its own. */
export function withPendingRenames(names: string[], renames: Rename[] = []): string[] {
  const isUsed = (end: string): boolean => names.some((name) => covers(end, name));
  const pending = renames.filter(
    ({ to }, at) => !isUsed(to) && !renames.slice(0, at).some((newer) => newer.to === to && isUsed(newer.from)),
  );
  return pending.length > 0 ? renamedAll(names, heirBy(pending)) : names;
}

/** What each of these current names was before, unless that name is still in use. */
export function latestFormerNames(names: string[], renames: Rename[]): Map<string, string> {
  const formers = renamedAll(names, heirBy(renames.map(({ from, to }) => ({ from: to, to: from }))));
  return new Map(names.map((name, at) => [name, formers[at] ?? name]));
}
