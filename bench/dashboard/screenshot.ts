// Writes docs/dashboard.png from invented runs. Run `npm run bundle -- build/dist` first.
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { withDatabase } from '../../src/history/database.ts';
import { launchChromium } from './browser.ts';
import { type InventedSeries, inventedCommit, inventedRuns } from './invented-runs.ts';

const COMMITS = 180;
const [DATABASE, PAGE] = ['build/screenshot.sqlite', 'build/screenshot.html'];
const MESSAGES = new Map([
  [inventedCommit(166), 'Rank results by relevance'],
  [inventedCommit(92), 'Validate the config at start-up'],
  [inventedCommit(60), 'Cache the product list'],
]);

const from = (commit: number, first: number, ratio: number): number => (commit >= first ? ratio : 1);
const SERIES: InventedSeries[] = [
  { name: 'search', level: (commit) => 0.041 * from(commit, 166, 1.32) },
  { name: 'autocomplete', level: (commit) => 0.0082 * from(commit, 166, 1.14) },
  { name: 'checkout', level: (commit) => 0.12 * 1.003 ** Math.max(0, commit - 119) },
  { name: 'startup', level: (commit) => 0.64 * from(commit, 92, 1.09) },
  { name: 'catalogue', level: (commit) => 0.033 * from(commit, 60, 0.7) },
  { name: 'login', level: (commit) => 0.075 * from(commit, 30, 1.25) * from(commit, 48, 0.8) },
  { name: 'cart', level: () => 0.014 },
  { name: 'thumbnail', level: () => 0.0031 },
];

rmSync(DATABASE, { force: true });
const runs = [...inventedRuns(SERIES, COMMITS, 'shop')].map((run) => ({
  ...run,
  message: MESSAGES.get(run.commit ?? '') ?? run.message,
}));
await withDatabase(DATABASE, (database) => database.add(runs));
await execa(process.execPath, ['build/dist/cli.js', 'dashboard', '--db', DATABASE, '--out', PAGE]);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 844 } });
await page.goto(pathToFileURL(PAGE).href);
await page.screenshot({ path: 'docs/dashboard.png' });
await browser.close();
