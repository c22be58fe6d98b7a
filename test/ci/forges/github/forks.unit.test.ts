import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { reportsIn } from '../../../../src/ci/forges/github/archives.ts';

test('too many artifacts are refused unread, and too many bytes of reports as soon as they are seen', async () => {
  const archives = (length) =>
    Array.from({ length }, (_, id) => ({ id, name: `pacenote-job${id}-00000000-000000`, size: 1 }));
  const zip = zipSync({ 'report.json': [Buffer.alloc(60e6, ' '), { level: 0 }] });
  const download = vi.fn(async () => zip);
  await expect(reportsIn(archives(257), download)).rejects.toThrow('257 artifacts of Pacenote, and the limit is 256');
  await expect(reportsIn(archives(256), download)).rejects.toThrow('has 300 MB, and the limit is 256 MB');
  expect(download).toHaveBeenCalledTimes(5);
});
