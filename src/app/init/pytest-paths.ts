import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { ProjectFolder } from './survey.ts';

const BENCHMARK = /\bdef test\w*\([^)]*\bbenchmark\b/;
const OWN_FOLDER = /^(?:.*?\/)??(?:bench\w*|perf|performance)(?=\/)/;
const USUAL_NAME = /(?:^|\/)test_[^/]*$|_test\.py$/;
const NOT_SOURCE = /^(?:\..*|node_modules|build|dist|__pycache__)$/;

function entriesOf(project: ProjectFolder, folder: string): { name: string; isDirectory(): boolean }[] {
  try {
    return readdirSync(join(project.cwd, folder), { withFileTypes: true });
  } catch {
    // A container may have left a folder that only root can read.
    return [];
  }
}

function pythonFilesIn(project: ProjectFolder, folder: string): string[] {
  return entriesOf(project, folder).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (!entry.isDirectory()) return path.endsWith('.py') ? [path] : [];
    return NOT_SOURCE.test(entry.name) || project.has(`${path}/pyvenv.cfg`) ? [] : pythonFilesIn(project, path);
  });
}

/**
 * What pytest must be given to find the benchmarks. A folder of their own is often left out of `testpaths`, and naming
 * it also spares the other tests' imports. Benchmarks among the other tests need nothing.
 */
export function benchmarkPaths(project: ProjectFolder): string[] {
  const files = pythonFilesIn(project, '.')
    .filter((path) => !path.endsWith('conftest.py') && BENCHMARK.test(project.text(path)))
    .sort();
  const folders = files.flatMap((path) => OWN_FOLDER.exec(path)?.[0] ?? []);
  if (folders.length < files.length) return [];
  // pytest collects a file with another name only when it is named.
  return files.every((path) => USUAL_NAME.test(path)) ? [...new Set(folders)] : files;
}
