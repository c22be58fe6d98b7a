import {
  runIdOf
} from "./chunk-2XGMRRSG.js";
import {
  S3Client
} from "./chunk-VEQVD5ZQ.js";
import "./chunk-PTNKLLTU.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-3QXBM4HV.js";
import "./chunk-XGWTHQIO.js";
import {
  MOST_PACKED_BYTES,
  batchesBySize
} from "./chunk-CB45GO2E.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-GUKCP6A5.js";
import {
  pMap
} from "./chunk-25KYURO4.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-SP7OA36L.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-3ORVKH6F.js";
import {
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/history/s3-bucket.ts
var FEW_AT_ONCE = { concurrency: 16 };
var ADVICE = "Check the bucket, and AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_REGION. A store other than AWS also needs AWS_ENDPOINT_URL.";
var S3Bucket = class {
  name;
  #client;
  #context;
  constructor(context, bucket, prefix) {
    this.#client = new S3Client(context, bucket, prefix);
    this.#context = context;
    this.name = this.#client.name;
  }
  async *read(known) {
    try {
      for (const batch of batchesBySize((await this.#list()).filter(({ id }) => !known.has(id)))) {
        yield await pMap(
          batch,
          async ({ path, size }) => ({
            path,
            bytes: size > MOST_PACKED_BYTES ? Buffer.alloc(0) : await this.#client.request("GET", path)
          }),
          FEW_AT_ONCE
        );
      }
    } catch (error) {
      this.#context.signal.throwIfAborted();
      throw new StorageError(`Cannot read the history in ${this.name}: ${messageOf(error)}
${ADVICE}`);
    }
  }
  async add(runs) {
    try {
      const present = new Set((await this.#list()).map(({ id }) => id));
      const absent = runs.filter(({ path }) => !present.has(runIdOf(path) ?? ""));
      await pMap(absent, ({ path, bytes }) => this.#client.request("PUT", path, bytes), FEW_AT_ONCE);
    } catch (error) {
      this.#context.signal.throwIfAborted();
      throw new StorageError(`Cannot add to the history in ${this.name}: ${messageOf(error)}
${ADVICE}`);
    }
  }
  async #list() {
    return (await this.#client.list("runs/")).flatMap(({ path, size }) => {
      const id = runIdOf(path);
      return id === void 0 ? [] : { id, path, size };
    });
  }
};
export {
  S3Bucket
};
