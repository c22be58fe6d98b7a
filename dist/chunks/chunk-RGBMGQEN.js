import {
  git,
  gitBytes,
  withSettings
} from "./chunk-HPTBQZRP.js";
import {
  askGit
} from "./chunk-EYIOZWDB.js";
import {
  ScratchFolder
} from "./chunk-QOOZ3TE7.js";

// src/git/scratch-repository.ts
var SETTINGS = [
  ...["gc.auto=0", "maintenance.auto=false", "core.hooksPath=/dev/null", "push.gpgSign=false"],
  // Runs are compressed already, and one pack is quicker to write than many files.
  ...["core.compression=0", "pack.window=0", "fetch.unpackLimit=1", "fastimport.unpackLimit=1"]
].flatMap((setting) => ["-c", setting]);
var ScratchRepository = class _ScratchRepository {
  #folder;
  #options;
  constructor(context, { url, env }) {
    this.#folder = new ScratchFolder(context.env);
    const extraEnv = { ...withSettings(env, [`remote.origin.url
${url}`]), GIT_DIR: this.#folder.path };
    this.#options = { ...context, cwd: this.#folder.path, extraEnv };
  }
  static async create(context, access) {
    const format = await askGit(context, "config", "--get", "extensions.objectformat") ?? "sha1";
    const repository = new _ScratchRepository(context, access);
    try {
      await repository.git(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
    } catch (error) {
      await repository.remove();
      throw error;
    }
    return repository;
  }
  git(args, input) {
    return git([...SETTINGS, ...args], { ...this.#options, input });
  }
  bytes(args, input) {
    return gitBytes([...SETTINGS, ...args], { ...this.#options, input });
  }
  /** Gives the commit. A server that knows no filters sends everything instead. */
  async fetch(ref, depth, filter) {
    const flags = ["--quiet", "--no-tags", `--depth=${depth}`, ...filter ? [`--filter=${filter}`] : []];
    await this.git(["fetch", ...flags, "--end-of-options", "origin", ref]);
    return this.git(["rev-parse", "FETCH_HEAD"]);
  }
  remove() {
    return this.#folder.remove();
  }
};

export {
  ScratchRepository
};
