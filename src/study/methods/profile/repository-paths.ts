import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import type { Secrets } from '../../../model/secrets.ts';
import type { Frame, Stack } from '../../../model/stacks.ts';
import { isInside, realPathOf } from '../../../system/paths.ts';

const IN_DEPENDENCIES = /^.*\/(?:node_modules|(?:site|dist)-packages|pkg\/mod|registry\/src\/[^/]+|vendor)\/(.+)$/;
/** Of a path outside the repository. The rest tells of the machine, and may differ between the sides. */
const PARTS_KEPT = 2;

export interface Places {
  /** The top of the side's checkout, and then that of the user's, to which a side may link. */
  tops: string[];
  cwd: string;
}

/** `go build -trimpath` writes a module's address for its folder, and webpack puts its own scheme first. */
function findRelative(file: string, { tops, cwd }: Places): string | undefined {
  const parts = file.replace(/^webpack:\/\/[^/]*\//, '').split('/');
  const isModule = /^[\w-]+\.\w+$/.test(parts[0] ?? '') && !file.includes('@');
  const endings = parts.slice(0, isModule ? undefined : 1).map((_, index) => parts.slice(index).join('/'));
  return endings.flatMap((ending) => [cwd, tops[0] ?? cwd].map((folder) => join(folder, ending))).find(existsSync);
}

function placeOf(file: string, places: Places): Pick<Frame, 'file' | 'isOwn'> {
  const path = file === '' || isAbsolute(file) ? file : findRelative(file, places);
  if (!path) return { file };
  const real = realPathOf(resolve(path));
  const top = places.tops.map(realPathOf).find((folder) => isInside(folder, real));
  const inTop = top === undefined ? undefined : relative(top, real);
  const library = IN_DEPENDENCIES.exec(inTop === undefined ? real : `/${inTop}`)?.[1];
  if (library === undefined && inTop !== undefined) return { file: inTop, isOwn: true };
  return { file: library ?? real.split('/').filter(Boolean).slice(-PARTS_KEPT).join('/') };
}

/** Gives the frames paths that are the same in every checkout, and that hold no secret. */
export function withRepositoryPaths(stacks: Stack[], places: Places, secrets: Secrets): Stack[] {
  const [files, names] = [new Map<string, Pick<Frame, 'file' | 'isOwn'>>(), new Map<string, string>()];
  const placed = ({ name, file, line }: Frame): Frame => {
    if (!files.has(file)) {
      const place = placeOf(file, places);
      files.set(file, { ...place, file: secrets.scrub(place.file) });
    }
    if (!names.has(name)) names.set(name, secrets.scrub(name));
    return { name: names.get(name) ?? '', line, file: '', ...files.get(file) };
  };
  return stacks.map(({ frames, amount }) => ({ frames: frames.map(placed), amount }));
}
