export declare const ECOSYSTEMS: readonly ['npm', 'cargo', 'go', 'python'];
export type Ecosystem = (typeof ECOSYSTEMS)[number];
/** A package that the two sides' lockfiles hold in different versions. */
export interface DependencyChange {
    name: string;
    ecosystem: Ecosystem;
    /** The versions that only this side has. Empty on a side that lacks the package. */
    base: string[];
    head: string[];
}
/** Python's tools take `Typing_Extensions` and `typing-extensions` for one name. */
export declare function pythonName(name: string): string;
