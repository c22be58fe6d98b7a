import { InputError, messageOf } from '../../model/errors.ts';
import type { ProjectFolder } from './survey.ts';

interface Requirement {
  name?: string;
  version?: string;
}

/** What `init` reads of a package.json. */
export interface Manifest {
  name?: string;
  scripts?: Record<string, string>;
  bin?: string | Record<string, string>;
  main?: string;
  exports?: unknown;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  workspaces?: string[] | { packages?: string[] };
  packageManager?: string;
  engines?: Record<string, string>;
  volta?: Record<string, string>;
  devEngines?: { runtime?: Requirement | Requirement[]; packageManager?: Requirement | Requirement[] };
}

export function readManifest(project: ProjectFolder, path: string): Manifest {
  const text = project.text(path);
  try {
    return JSON.parse(text || '{}', (_, value) => value ?? undefined) ?? {};
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error)}. Fix it, and run "pacenote init" again.`);
  }
}
