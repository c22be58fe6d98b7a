import { namedFunctions, placeInRepository } from '../model/profile.ts';
import { TERMS } from '../model/profile-measures.ts';
import type { Report } from '../model/report.ts';
import { causeSentence } from '../report/cause.ts';
import type { Annotation } from './annotation.ts';

/** One for each profile that names a line. A function that the change edits comes first, as the diff shows its line. */
export function causeAnnotations({ profiles = [] }: Report): Annotation[] {
  return profiles.flatMap((profile) => {
    const placed = namedFunctions(profile).filter(placeInRepository);
    const named = placed.find((each) => placeInRepository(each)?.touched) ?? placed[0];
    if (!named) return [];
    const { file, line } = placeInRepository(named) ?? {};
    const { verb, more } = TERMS[profile.measure];
    const does = profile.measure === 'time' ? 'spends more time' : `${verb[0]} ${more}`;
    return { title: `${profile.benchmark} ${does} here`, message: causeSentence(profile, named), file, line };
  });
}
