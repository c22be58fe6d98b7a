// Scores `pacenote trend` on steps planted in real CI noise. Arguments choose the seeds.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execaSync } from 'execa';
import { mean, median } from 'simple-statistics';
import { scoreOn } from './trend/harsh.ts';
import { NOISES } from './trend/noises.ts';

const CLI = resolve('build/dist/cli.js');
const TOOL = resolve('../shared/tools/planted-steps.mjs');
const HISTORIES = resolve('../shared/data/histories');
const seeds =
  process.argv.length > 2 ? process.argv.slice(2) : Array.from({ length: 10 }, (_, index) => `${index + 1}`);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function onSeed(seed: string, cwd: string): { f1: number; alarmed: number; seconds: number } {
  const node = (...args: string[]): string =>
    execaSync(process.execPath, args, { cwd, env: { PATH: process.env.PATH }, extendEnv: false }).stdout;
  node(TOOL, 'make', seed, '.', ...readdirSync(HISTORIES).map((name) => join(HISTORIES, name)));
  node(CLI, 'import', 'data.js');
  const start = performance.now();
  const found = node(CLI, 'trend', '--json', '--fail-on', 'never');
  const seconds = (performance.now() - start) / 1000;
  writeFileSync(join(cwd, 'found.json'), found);
  const { f1, precision, recall, flatSeriesAlarmed } = JSON.parse(node(TOOL, 'score', '.', 'found.json'));
  console.log(
    `seed ${seed}: F1 ${f1}, precision ${precision}, recall ${recall}, flat series alarmed ${percent(flatSeriesAlarmed)}, ${seconds.toFixed(2)} s`,
  );
  return { f1, alarmed: flatSeriesAlarmed, seconds };
}

const results = seeds.map((seed) => {
  const folder = mkdtempSync(join(tmpdir(), 'pacenote-bench-'));
  try {
    return onSeed(seed, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
const [scores, alarmed] = [results.map(({ f1 }) => f1), results.map((result) => result.alarmed)];
const seconds = median(results.map((result) => result.seconds));
console.log(`\nF1: mean ${mean(scores).toFixed(3)}, least ${Math.min(...scores)} (target: at least 0.90)`);
console.log(
  `Flat series alarmed: mean ${percent(mean(alarmed))}, most ${percent(Math.max(...alarmed))} (target: at most 2%)`,
);
console.log(`300 series, the whole process: median ${seconds.toFixed(2)} s (target: under 1 s)`);

console.log('\nIn generated noise, with no target:');
for (const [name, noise] of Object.entries(NOISES)) {
  const { f1, flatAlarmed, covered, driftsFound } = scoreOn(noise, 3000);
  console.log(
    `${name}: F1 ${f1.toFixed(3)}, flat series alarmed ${percent(flatAlarmed)}, intervals right ${percent(covered)}, drifts found as drifts ${percent(driftsFound)}`,
  );
}
process.exitCode = Math.min(...scores) >= 0.9 && Math.max(...alarmed) <= 0.02 && seconds < 1 ? 0 : 1;
