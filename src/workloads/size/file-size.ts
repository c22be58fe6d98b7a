import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress, createGzip } from 'node:zlib';
import type { Compression } from './settings.ts';

/** The highest levels, at which files are compressed ahead of serving them. */
const COMPRESSORS: Record<Compression, () => Transform> = {
  gzip: () => createGzip({ level: constants.Z_BEST_COMPRESSION }),
  brotli: () => createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY } }),
};

export async function fileSize(path: string, compress: Compression | undefined, signal: AbortSignal): Promise<number> {
  if (!compress) return (await stat(path)).size;
  let bytes = 0;
  const count = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const { length } of chunks) bytes += length;
  };
  await pipeline(createReadStream(path), COMPRESSORS[compress](), count, { signal });
  return bytes;
}
