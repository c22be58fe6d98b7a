import type { Testbed } from './run.ts';

/** The same for testbeds that differ only in their CPU model, as the hosted runners of one label do from job to job. */
export function familyOf({ id, cpu, label, arch, os, gpu, cores }: Testbed): string {
  return cpu === undefined ? id : JSON.stringify([label ?? cores, arch, os, gpu]);
}
