// src/cache/stores/store.ts
var MOST_STORED_BYTES = 1e10;
var ENTRY_NAME = /^pacenote-build-[\da-f]{64}\.gz(\.[\da-f-]{36})?$/;
var nameOf = (key) => `pacenote-build-${key}.gz`;
function overflow(entries, mostBytes = MOST_STORED_BYTES) {
  let total = 0;
  return entries.toSorted((a, b) => b.writtenAt - a.writtenAt).filter(({ size }) => {
    total += size;
    return total > mostBytes;
  });
}

export {
  ENTRY_NAME,
  nameOf,
  overflow
};
