import {
  NoSuchObject,
  S3Client
} from "./chunk-VEQVD5ZQ.js";
import {
  ENTRY_NAME,
  nameOf,
  overflow
} from "./chunk-GJ7ULGZQ.js";
import "./chunk-PTNKLLTU.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-3QXBM4HV.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/cache/stores/s3.ts
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
var FOLDER = "builds/";
function s3Store(context, bucket, prefix, mostBytes) {
  const client = new S3Client(context, bucket, prefix);
  const removeOldest = async () => {
    const entries = (await client.list(FOLDER)).filter(({ path }) => ENTRY_NAME.test(path.slice(FOLDER.length)));
    for (const { path } of overflow(entries, mostBytes)) await client.request("DELETE", path);
  };
  return {
    name: client.name,
    async get(key, scratch) {
      const file = join(scratch, nameOf(key));
      try {
        await writeFile(file, await client.request("GET", FOLDER + nameOf(key)));
        return file;
      } catch (error) {
        if (error instanceof NoSuchObject) return void 0;
        throw error;
      }
    },
    async put(key, file) {
      await client.request("PUT", FOLDER + nameOf(key), await readFile(file));
      await removeOldest().catch((error) => {
        context.signal.throwIfAborted();
        const text = `Old builds in ${client.name} could not be removed: ${messageOf(error)}`;
        context.onEvent({ type: "message", text: context.secrets.scrub(text) });
      });
      return true;
    }
  };
}
export {
  s3Store
};
