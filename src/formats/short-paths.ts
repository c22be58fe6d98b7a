import { groupBy } from '../model/group-by.ts';

/** A folder may move, so each path keeps only its file's name, and the folders that tell it from its namesakes. */
export function shortPaths(paths: string[]): Map<string, string> {
  const files = [...new Set(paths)].map((path) => ({ path, parts: path.split(/[/\\]/) }));
  const names = new Map<string, string>();
  for (const namesakes of groupBy(files, ({ parts }) => parts.at(-1) ?? '').values()) {
    const folders = namesakes[0]?.parts.slice(0, -1) ?? [];
    const fork = folders.findIndex((folder, at) => namesakes.some(({ parts }) => parts[at] !== folder));
    for (const { path, parts } of namesakes) names.set(path, parts.slice(fork < 0 ? folders.length : fork).join('/'));
  }
  return names;
}
