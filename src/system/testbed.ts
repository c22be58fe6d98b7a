import { availableParallelism, cpus, release } from 'node:os';
import { execa } from 'execa';
import type { Testbed } from '../model/run.ts';
import { shortHash } from './hash.ts';

async function detectGpus(): Promise<Pick<Testbed, 'gpu' | 'driver'>> {
  const query = ['--query-gpu=name,driver_version', '--format=csv,noheader'];
  const result = await execa('nvidia-smi', query, { reject: false, timeout: 20_000, stdin: 'ignore', lines: true });
  const cards = result.failed ? [] : result.stdout.map((line) => line.split(', '));
  if (cards.length === 0) return {};
  return { gpu: cards.map(([name]) => name).join(', '), driver: cards[0]?.[1] };
}

/** Never the host name, which differs on every hosted runner. */
export async function detectTestbed(label: string | undefined): Promise<Testbed> {
  const { gpu, driver } = await detectGpus();
  const identity = {
    arch: process.arch,
    os: process.platform,
    cpu: cpus()[0]?.model.replace(/\s+/g, ' ').trim(),
    cores: availableParallelism(),
    gpu,
    label,
  };
  return { id: shortHash(identity), ...identity, kernel: release(), driver };
}
