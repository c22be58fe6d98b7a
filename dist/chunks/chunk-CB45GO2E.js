import {
  StorageError
} from "./chunk-I7TIJFRU.js";

// src/history/remote.ts
var WriteRefused = class extends StorageError {
};
var MOST_PACKED_BYTES = 64e6;
var BATCH_BYTES = 16e6;
function* batchesBySize(entries) {
  let batch = [];
  let bytes = 0;
  for (const entry of entries) {
    batch.push(entry);
    bytes += entry.size;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export {
  WriteRefused,
  MOST_PACKED_BYTES,
  batchesBySize
};
