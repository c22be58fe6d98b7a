// src/system/user-path.ts
import { join, resolve } from "node:path";
function locate(cwd, name) {
  return { name, path: resolve(cwd, name) };
}
function inside(folder, name) {
  return { name: join(folder.name, name), path: join(folder.path, name) };
}

export {
  locate,
  inside
};
