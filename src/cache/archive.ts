// An entry is one gzip stream: the manifest as a line of JSON, and then the bytes of its files in their order.
// Unlike tar, that can be judged before anything is unpacked, and has no kind of member that could leave a folder.
import {
  closeSync,
  createReadStream,
  createWriteStream,
  fchmodSync,
  futimesSync,
  mkdirSync,
  openSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { type Item, type Manifest, MOST_BUILD_BYTES, manifestSchema, Unfit } from './manifest.ts';

const CHUNK_BYTES = 2 ** 20;
const MOST_MANIFEST_BYTES = 200e6;

export function bytesOf(items: Item[]): number {
  return items.reduce((sum, item) => sum + (item.kind === 'file' ? item.size : 0), 0);
}

export async function pack(manifest: Manifest, file: string, signal: AbortSignal): Promise<void> {
  function* parts(): Generator<Buffer> {
    yield Buffer.from(`${JSON.stringify(manifest)}\n`);
    for (const item of manifest.items) {
      if (item.kind !== 'file') continue;
      const bytes = readFileSync(join(manifest.top, item.path));
      if (bytes.length !== item.size) throw new Unfit(`\`${item.path}\` changed after the build had ended`);
      yield bytes;
    }
  }
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
  await pipeline(Readable.from(parts(), { objectMode: false }), gzip, createWriteStream(file), { signal });
}

class Reader {
  readonly #chunks: AsyncIterator<Buffer>;
  #rest: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The end is where gzip checks its checksum. */
  async isAtEnd(): Promise<boolean> {
    if (this.#rest.length === 0) this.#rest = (await this.#chunks.next()).value ?? this.#rest;
    return this.#rest.length === 0;
  }

  /** Takes as many of the next bytes as `count` says, and at most one chunk. */
  async take(count: (next: Buffer) => number): Promise<Buffer> {
    if (await this.isAtEnd()) throw new Error('it is cut off');
    const taken = this.#rest.subarray(0, count(this.#rest));
    this.#rest = this.#rest.subarray(taken.length);
    return taken;
  }
}

async function readManifest(reader: Reader): Promise<Manifest> {
  const parts: Buffer[] = [];
  while (parts.at(-1)?.at(-1) !== 0x0a) {
    if (parts.length * CHUNK_BYTES > MOST_MANIFEST_BYTES) throw new Error('its list of files has no end');
    parts.push(await reader.take((next) => next.indexOf(0x0a) + 1 || next.length));
  }
  const { data } = manifestSchema.safeParse(JSON.parse(Buffer.concat(parts).toString()));
  if (!data || bytesOf(data.items) > MOST_BUILD_BYTES) throw new Error('its list of files is not valid');
  return data;
}

/** Each item goes into a folder that was made here, and replaces nothing. So no link is ever followed. */
async function writeItems(reader: Reader, items: Item[], into: string): Promise<void> {
  const folders = new Set(['.']);
  for (const item of items) {
    const path = join(into, item.path);
    if (!folders.has(dirname(item.path))) throw new Error('a file lies in none of its folders');
    if (item.kind === 'link') symlinkSync(item.target, path);
    else if (item.kind === 'folder') {
      mkdirSync(path);
      folders.add(item.path);
    } else {
      const descriptor = openSync(path, 'wx');
      try {
        for (let left = item.size; left > 0; ) {
          const bytes = await reader.take(() => left);
          writeFileSync(descriptor, bytes);
          left -= bytes.length;
        }
        fchmodSync(descriptor, item.mode);
        futimesSync(descriptor, item.time, item.time);
      } finally {
        closeSync(descriptor);
      }
    }
  }
  if (!(await reader.isAtEnd())) throw new Error('it holds more than it lists');
}

/** `into` is an empty folder. `approve` sees the manifest first, and may throw. So does any damage. */
export async function unpack(
  file: string,
  into: string,
  approve: (manifest: Manifest) => Promise<void>,
  signal: AbortSignal,
): Promise<Manifest> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // Its failure reaches the reader too.
  const feeding = pipeline(createReadStream(file, { highWaterMark: CHUNK_BYTES }), gunzip, { signal }).catch(() => {});
  try {
    const reader = new Reader(gunzip);
    const manifest = await readManifest(reader);
    await approve(manifest);
    await writeItems(reader, manifest.items, into);
    return manifest;
  } finally {
    gunzip.destroy();
    await feeding;
  }
}
