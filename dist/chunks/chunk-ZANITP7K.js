import {
  askGit,
  listChanges
} from "./chunk-EYIOZWDB.js";

// src/git/changed-files.ts
async function listed(atRoot, command, ...args) {
  return (await askGit(atRoot, command, "-z", ...args) ?? "").split("\0").filter(Boolean);
}
function trackedFiles(atRoot, ...patterns) {
  return listed(atRoot, "ls-files", ...patterns.length > 0 ? ["--", ...patterns] : ["--recurse-submodules"]);
}
function untrackedFiles(atRoot) {
  return listed(atRoot, "ls-files", "--others", "--exclude-standard");
}
function ignoredFiles(atRoot) {
  return listed(atRoot, "ls-files", "--others", "--ignored", "--exclude-standard");
}
async function changedFiles(atRoot, from, to) {
  const [committed, edited] = await Promise.all([
    listed(atRoot, "diff", "--name-only", "--no-renames", "--ignore-submodules=none", from, to ?? "HEAD", "--"),
    to === void 0 ? listChanges(atRoot) : []
  ]);
  return [.../* @__PURE__ */ new Set([...committed, ...edited.map(({ path }) => path)])];
}

// node_modules/es-toolkit/dist/array/uniqBy.mjs
function uniqBy(arr, mapper) {
  const map = /* @__PURE__ */ new Map();
  for (let i = 0; i < arr.length; i++) {
    const item = arr[i];
    const key = mapper(item, i, arr);
    if (!map.has(key)) map.set(key, item);
  }
  return Array.from(map.values());
}

// node_modules/es-toolkit/dist/function/once.mjs
function once(func) {
  let called = false;
  let cache;
  return function(...args) {
    if (!called) {
      called = true;
      cache = func.apply(this, args);
    }
    return cache;
  };
}

// node_modules/es-toolkit/dist/math/sumBy.mjs
function sumBy(items, getValue) {
  let result = 0;
  for (let i = 0; i < items.length; i++) result += getValue(items[i], i);
  return result;
}

// node_modules/es-toolkit/dist/array/intersection.mjs
function intersection(firstArr, secondArr) {
  const secondSet = new Set(secondArr);
  return firstArr.filter((item) => secondSet.has(item));
}

// node_modules/es-toolkit/dist/string/escapeRegExp.mjs
function escapeRegExp(str) {
  return str.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export {
  intersection,
  uniqBy,
  once,
  escapeRegExp,
  sumBy,
  trackedFiles,
  untrackedFiles,
  ignoredFiles,
  changedFiles
};
