import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";

// src/study/methods/profile/repository-paths.ts
import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
var IN_DEPENDENCIES = /^.*\/(?:node_modules|(?:site|dist)-packages|pkg\/mod|registry\/src\/[^/]+|vendor)\/(.+)$/;
var PARTS_KEPT = 2;
function findRelative(file, { tops, cwd }) {
  const parts = file.replace(/^webpack:\/\/[^/]*\//, "").split("/");
  const isModule = /^[\w-]+\.\w+$/.test(parts[0] ?? "") && !file.includes("@");
  const endings = parts.slice(0, isModule ? void 0 : 1).map((_, index) => parts.slice(index).join("/"));
  return endings.flatMap((ending) => [cwd, tops[0] ?? cwd].map((folder) => join(folder, ending))).find(existsSync);
}
function placeOf(file, places) {
  const path = file === "" || isAbsolute(file) ? file : findRelative(file, places);
  if (!path) return { file };
  const real = realPathOf(resolve(path));
  const top = places.tops.map(realPathOf).find((folder) => isInside(folder, real));
  const inTop = top === void 0 ? void 0 : relative(top, real);
  const library = IN_DEPENDENCIES.exec(inTop === void 0 ? real : `/${inTop}`)?.[1];
  if (library === void 0 && inTop !== void 0) return { file: inTop, isOwn: true };
  return { file: library ?? real.split("/").filter(Boolean).slice(-PARTS_KEPT).join("/") };
}
function withRepositoryPaths(stacks, places, secrets) {
  const [files, names] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const placed = ({ name, file, line }) => {
    if (!files.has(file)) {
      const place = placeOf(file, places);
      files.set(file, { ...place, file: secrets.scrub(place.file) });
    }
    if (!names.has(name)) names.set(name, secrets.scrub(name));
    return { name: names.get(name) ?? "", line, file: "", ...files.get(file) };
  };
  return stacks.map(({ frames, amount }) => ({ frames: frames.map(placed), amount }));
}

export {
  withRepositoryPaths
};
