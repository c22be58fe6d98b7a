import pMap from 'p-map';
import type { Context } from '../model/context.ts';
import { messageOf, StorageError } from '../model/errors.ts';
import { S3Client } from '../system/http/s3-client.ts';
import { runIdOf } from './packed-run.ts';
import { batchesBySize, MOST_PACKED_BYTES, type PackedRun, type Remote } from './remote.ts';

const FEW_AT_ONCE = { concurrency: 16 };
const ADVICE =
  'Check the bucket, and AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_REGION. A store other than AWS also needs AWS_ENDPOINT_URL.';

/** Runs in an S3-compatible store. Each has a key of its own and is written whole, so writers never meet. */
export class S3Bucket implements Remote {
  readonly name: string;
  readonly #client: S3Client;
  readonly #context: Context;

  constructor(context: Context, bucket: string, prefix: string) {
    this.#client = new S3Client(context, bucket, prefix);
    this.#context = context;
    this.name = this.#client.name;
  }

  async *read(known: ReadonlySet<string>): AsyncGenerator<PackedRun[]> {
    try {
      for (const batch of batchesBySize((await this.#list()).filter(({ id }) => !known.has(id)))) {
        yield await pMap(
          batch,
          async ({ path, size }) => ({
            path,
            bytes: size > MOST_PACKED_BYTES ? Buffer.alloc(0) : await this.#client.request('GET', path),
          }),
          FEW_AT_ONCE,
        );
      }
    } catch (error) {
      this.#context.signal.throwIfAborted();
      throw new StorageError(`Cannot read the history in ${this.name}: ${messageOf(error)}\n${ADVICE}`);
    }
  }

  async add(runs: PackedRun[]): Promise<void> {
    try {
      const present = new Set((await this.#list()).map(({ id }) => id));
      const absent = runs.filter(({ path }) => !present.has(runIdOf(path) ?? ''));
      await pMap(absent, ({ path, bytes }) => this.#client.request('PUT', path, bytes), FEW_AT_ONCE);
    } catch (error) {
      this.#context.signal.throwIfAborted();
      throw new StorageError(`Cannot add to the history in ${this.name}: ${messageOf(error)}\n${ADVICE}`);
    }
  }

  async #list(): Promise<{ id: string; path: string; size: number }[]> {
    return (await this.#client.list('runs/')).flatMap(({ path, size }) => {
      const id = runIdOf(path);
      return id === undefined ? [] : { id, path, size };
    });
  }
}
