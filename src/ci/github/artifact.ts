import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { DefaultArtifactClient } from '@actions/artifact';

/** Gives the artifact's name. Names cannot be reused in a workflow run, so each upload gets a suffix of its own. */
export async function uploadArtifact(key: string, folder: string, files: string[]): Promise<string> {
  const name = `${key}-${randomBytes(3).toString('hex')}`;
  const paths = files.map((file) => resolve(folder, file));
  await new DefaultArtifactClient().uploadArtifact(name, paths, resolve(folder));
  return name;
}
