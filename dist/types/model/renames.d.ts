/** A result's former name and its current one. Where both end in `*`, they stand for all names that start so. */
export interface Rename {
    from: string;
    to: string;
}
export declare function renameId({ from, to }: Rename): string;
/** Whether one end of a rename is about this result. `parse/*` is also about `parse`. */
export declare function covers(end: string, name: string): boolean;
/** A whole name wins over a stem, and a longer stem over a shorter. */
export declare function heirBy(renames: Rename[]): (name: string) => string;
/** Renames all at once, so that two may swap. A name stays where its heir's is taken, so two results never become one. */
export declare function renamedAll(names: string[], heirOf: (name: string) => string): string[];
/** For all that a tool offers on one side. Of the names that a result has had, the newest that the side uses is its own. */
export declare function withPendingRenames(names: string[], renames?: Rename[]): string[];
/** What each of these current names was before, unless that name is still in use. */
export declare function latestFormerNames(names: string[], renames: Rename[]): Map<string, string>;
