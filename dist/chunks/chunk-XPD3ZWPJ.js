import {
  BASELINES_FOLDER,
  LOG_LIST,
  isResultFile
} from "./chunk-XZX2H4OS.js";
import {
  listChanges,
  repositoryRoot
} from "./chunk-EYIOZWDB.js";

// src/git/dirty.ts
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
function isOwn(absolute, cwd, { db, out }) {
  const fromHere = (name2) => resolve(realpathSync(cwd), name2);
  if (absolute === fromHere(db)) return true;
  if (basename(dirname(absolute)) === BASELINES_FOLDER && /\.(json|sqlite)$/.test(absolute)) return true;
  const name = basename(absolute);
  return (isResultFile(name) || name === LOG_LIST) && out !== void 0 && dirname(absolute) === fromHere(out);
}
async function dirtyFiles(context, own) {
  const [changes, root] = await Promise.all([listChanges(context, "no"), repositoryRoot(context)]);
  if (root === void 0) return [];
  return changes.map(({ path }) => path).filter((path) => !isOwn(join(root, path), context.cwd, own));
}

export {
  dirtyFiles
};
