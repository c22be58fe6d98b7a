// Benchmarks a copy of this folder's server, makes the copy slower, and benchmarks it again.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const cli = resolve(process.argv[2] ?? join(import.meta.dirname, '../../dist/cli.js'));
const folder = mkdtempSync(join(tmpdir(), 'pacenote-demo-'));
// The demo's regression must not be published to a real build.
const env = { ...process.env, GITHUB_ACTIONS: '', BUILDKITE: '' };

function pacenote(expectedExitCode, ...args) {
  console.log(`\n$ pacenote ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: folder, env, stdio: 'inherit' });
  if (status === expectedExitCode) return;
  console.error(`The demo expected exit code ${expectedExitCode}, but got ${status}.`);
  process.exit(1);
}

process.on('exit', () => rmSync(folder, { recursive: true }));
cpSync(import.meta.dirname, folder, { recursive: true });
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');

console.log('1. Measure the server, and store the baseline.');
pacenote(0, 'run');

console.log('\n2. Make the server scan its products instead of using its index, and measure again.');
const server = join(folder, 'server.js');
writeFileSync(server, readFileSync(server, 'utf8').replace('USE_INDEX = true', 'USE_INDEX = false'));
pacenote(1, 'run');

console.log('\nPacenote found the regression, and exited 1, which fails a CI job.');
