/** Keeps entries, each of them one file. Any method may throw. */
export interface Store {
  /** Completes "the build cache in …". */
  name: string;
  /** Gives the path of the entry's file, or nothing if there is none. `scratch` is an empty folder. */
  get(key: string, scratch: string): Promise<string | undefined>;
  /**
   * Replaces the entry. `edition` differs between entries of one key that were built from other inputs. False where
   * the store has declined, and has itself said why.
   */
  put(key: string, file: string, edition: string): Promise<boolean>;
}

const MOST_STORED_BYTES = 10e9;
/** Only files with such names are ever removed. */
export const ENTRY_NAME: RegExp = /^pacenote-build-[\da-f]{64}\.gz(\.[\da-f-]{36})?$/;

export const nameOf = (key: string): string => `pacenote-build-${key}.gz`;

/** The oldest entries, without which the others fit. */
export function overflow<Entry extends { size: number; writtenAt: number }>(
  entries: Entry[],
  mostBytes: number = MOST_STORED_BYTES,
): Entry[] {
  let total = 0;
  return entries
    .toSorted((a, b) => b.writtenAt - a.writtenAt)
    .filter(({ size }) => {
      total += size;
      return total > mostBytes;
    });
}
