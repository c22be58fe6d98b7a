import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Project, ROOT } from '../support/project.ts';

const RELEASED = join(ROOT, 'test/fixtures/released');
export const versions = readdirSync(RELEASED);

export function copyOf(version) {
  const project = new Project();
  cpSync(join(RELEASED, version), project.folder, { recursive: true });
  return { project, runs: project.json('runs.json').runs };
}
