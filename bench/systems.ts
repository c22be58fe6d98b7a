// Opens pull requests to examples/backend, and gates each with the config that `init` writes, beside one busy process.
// Usage: systems.ts [--only NAME,…] [--runs N] [--no-busy-process] [--comments]
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { execa } from 'execa';
import { secondsSince } from '../src/system/clock.ts';
import { SCRATCH, verdictLine } from './instrument/harness.ts';
import { commitAll, DIST } from './live/runs.ts';
import { applied, CHANGES, type Change } from './systems/changes.ts';

const MOST_SECONDS = 180;
const RUNS = { harmful: 10, harmless: 20 };
const changes: Record<string, Change> = CHANGES;

function namesIn(text: string): string[] {
  const names = text.split(',');
  if (names.every((name) => Object.hasOwn(changes, name))) return names;
  throw new InvalidArgumentError(`Choose from ${Object.keys(changes).join(', ')}.`);
}

function countIn(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const options = new Command()
  .option('--only <names>', 'the changes to run, with commas between them', namesIn, Object.keys(changes))
  .option('--runs <count>', `of each change (default: ${RUNS.harmful}, and ${RUNS.harmless} of "comment")`, countIn)
  .option('--no-busy-process', 'leave out the busy process')
  .option('--comments', "print the first screen of each run's comment")
  .parse()
  .opts<{ only: string[]; runs?: number; busyProcess: boolean; comments?: boolean }>();

/** The time includes both sides' `npm ci`. */
async function meetsTarget(name: string, change: Change): Promise<boolean> {
  const cwd = mkdtempSync(join(SCRATCH, 'backend-'));
  const env = { NODE_PATH: resolve('node_modules'), npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  const pacenote = execa({ cwd, env, all: true, reject: false });
  cpSync('examples/backend', cwd, { recursive: true, filter: (path) => !/(node_modules|pacenote\.yml)$/.test(path) });
  await commitAll(cwd);
  await pacenote(process.execPath, [join(DIST, 'cli.js'), 'init']);
  await commitAll(cwd);
  const file = join(cwd, change.file);
  writeFileSync(file, applied(change, readFileSync(file, 'utf8')));
  await commitAll(cwd);

  const startedAt = performance.now();
  const { exitCode, all } = await pacenote(process.execPath, [join(DIST, 'cli.js'), 'run', '--against', 'HEAD~1']);
  const seconds = secondsSince(startedAt);
  const written = join(cwd, 'pacenote-results/report.md');
  // A run that wrote no comment names nothing, whatever it printed.
  const [comment = ''] = (existsSync(written) ? readFileSync(written, 'utf8') : '').split('<details');
  rmSync(cwd, { recursive: true, force: true });
  const misses = change.names
    ? [exitCode === 0 && 'passed', !change.names.test(comment) && 'cause not named', seconds > MOST_SECONDS && 'late']
    : [exitCode !== 0 && 'false alarm'];
  const outcome = misses.filter(Boolean).join(', ');
  const facts = `exit ${exitCode}, ${Math.round(seconds)} s, load ${loadavg()[0]?.toFixed(1)}`;
  console.log(
    `  ${name}: ${outcome ? `MISSED (${outcome})` : 'ok'}, ${facts}: ${comment.split('\n')[0]?.replace(/^#+ /, '')}`,
  );
  if (outcome || options.comments) console.log((comment || all).replace(/^/gm, '    '));
  return outcome === '';
}

const neighbour = options.busyProcess ? execa(process.execPath, ['--eval', 'for (;;);'], { reject: false }) : undefined;
try {
  for (const name of options.only) {
    const change = changes[name] as Change;
    const runs = options.runs ?? RUNS[change.names ? 'harmful' : 'harmless'];
    let met = 0;
    for (let run = 0; run < runs; run++) if (await meetsTarget(name, change)) met++;
    if (change.names)
      verdictLine(`${name}: failed the job in time, with its cause: ${met} of ${runs}`, '9 of 10', met >= 0.9 * runs);
    else verdictLine(`${name}: passed ${met} of ${runs}`, '20 of 20', met === runs);
  }
} finally {
  neighbour?.kill();
}
