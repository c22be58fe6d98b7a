import type { Doubt } from '../model/doubt.ts';
import { headFiles } from './head-files.ts';
import { sharedChanges } from './shared-changes.ts';
import { sharedDatabases } from './shared-databases.ts';
import type { Sides } from './sides.ts';

/** What would reach both sides alike, and so hide from the pairs. It is known before anything is measured. */
export async function checkSides(sides: Sides): Promise<Doubt[]> {
  return [...(await sharedChanges(sides)), ...headFiles(sides), ...sharedDatabases(sides)];
}
