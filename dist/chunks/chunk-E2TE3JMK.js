import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  git,
  gitBytes
} from "./chunk-FC55QMAP.js";
import {
  askGit
} from "./chunk-4XRIFRKX.js";

// src/system/scratch-repository.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var SETTINGS = [
  ...["gc.auto=0", "maintenance.auto=false", "core.hooksPath=/dev/null", "push.gpgSign=false"],
  // Runs are compressed already, and one pack is quicker to write than many files.
  ...["core.compression=0", "pack.window=0", "fetch.unpackLimit=1", "fastimport.unpackLimit=1"],
  ...["http.lowSpeedLimit=1", "http.lowSpeedTime=120"]
].flatMap((setting) => ["-c", setting]);
var ScratchRepository = class _ScratchRepository {
  #folder = mkdtempSync(join(tmpdir(), "pacenote-git-"));
  #env;
  constructor({ url, env }) {
    const count = Number(env.GIT_CONFIG_COUNT);
    this.#env = {
      ...env,
      GIT_DIR: this.#folder,
      GIT_CONFIG_COUNT: String(count + 1),
      [`GIT_CONFIG_KEY_${count}`]: "remote.origin.url",
      [`GIT_CONFIG_VALUE_${count}`]: url
    };
  }
  static async create(access) {
    const format = await askGit(".", "config", "--get", "extensions.objectformat") ?? "sha1";
    const repository = new _ScratchRepository(access);
    try {
      await repository.git(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
    } catch (error) {
      repository.remove();
      throw error;
    }
    return repository;
  }
  git(args, input) {
    return git([...SETTINGS, ...args], { cwd: this.#folder, env: this.#env, input });
  }
  bytes(args, input) {
    return gitBytes([...SETTINGS, ...args], { cwd: this.#folder, env: this.#env, input });
  }
  /** Gives the commit. A server that knows no filters sends everything instead. */
  async fetch(ref, depth, filter) {
    const flags = ["--quiet", "--no-tags", `--depth=${depth}`, ...filter ? [`--filter=${filter}`] : []];
    await this.git(["fetch", ...flags, "--end-of-options", "origin", ref]);
    return this.git(["rev-parse", "FETCH_HEAD"]);
  }
  remove() {
    rmSync(this.#folder, { recursive: true, force: true });
  }
};

export {
  ScratchRepository
};
