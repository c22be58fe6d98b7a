import { asset, dataElement, offlinePage } from '../offline-page.ts';
import { DATA_ELEMENT } from './page-data.ts';
import { type Profiled, pageProfile } from './page-profile.ts';

/** The page opens on the first profile, so those of regressions come first. */
export function renderFlameGraphs(taken: Profiled[]): string {
  const isOfRegression = ({ profile }: Profiled): number => Number(profile.slowdown !== undefined);
  const profiles = taken.toSorted((a, b) => isOfRegression(b) - isOfRegression(a)).map(pageProfile);
  const [script, style] = [asset('flame-graph/main.js'), asset('flame-graph/main.css')];
  return offlinePage([dataElement(DATA_ELEMENT, profiles)], script, style);
}
