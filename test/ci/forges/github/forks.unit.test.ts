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

test('a report that declares too many bytes is refused before it is unpacked', async () => {
  const zip = Buffer.from(zipSync({ 'report.json': [Buffer.from('{}'), { level: 0 }] }));
  const sizeInDirectory = zip.indexOf('PK\x01\x02') + 24;
  zip.writeUInt32LE(65e6, sizeInDirectory);
  const archive = { id: 1, name: 'pacenote-job-00000000-000000', size: zip.length };
  await expect(reportsIn([archive], async () => zip)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining('the limit is 64 MB'),
  });
});
