import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** A kernel can be built without these lists. */
export const listsChildren: boolean = existsSync('/proc/thread-self/children');

/**
 * Whether any thread of a process or of its descendants is running or is queued for a core, as opposed to waiting for
 * something else. It follows the lists of children, since a short program would end during a search of all processes.
 */
export function wantsCpu(pid: number): boolean {
  try {
    return readdirSync(`/proc/${pid}/task`).some((thread) => {
      const read = (file: string): string => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8');
      const children = read('children').match(/\d+/g) ?? [];
      // A child that ends wakes its parent, so the parent is read last.
      return children.map(Number).some(wantsCpu) || /\) R [^)]*$/.test(read('stat'));
    });
  } catch {
    // It was listed a moment ago, and has run to its end since.
    return true;
  }
}
