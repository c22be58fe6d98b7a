import type { Environment } from '../model/variables.ts';
import { ScratchFolder } from '../system/scratch-folder.ts';

/** What harnesses build for one side. Each is built once, however many questions are asked of it. */
export class Builds {
  readonly #env: Environment;
  readonly #built = new Map<string, unknown>();
  readonly #folders: ScratchFolder[] = [];

  constructor(env: Environment) {
    this.#env = env;
  }

  /** `build` gets an empty folder. A failure is not kept, since it may have been the tracer's. */
  async once<Built>(key: string, build: (folder: string) => Promise<Built>): Promise<Built> {
    if (!this.#built.has(key)) {
      const folder = new ScratchFolder(this.#env);
      this.#folders.push(folder);
      this.#built.set(key, await build(folder.path));
    }
    return this.#built.get(key) as Built;
  }

  async remove(): Promise<void> {
    await Promise.all(this.#folders.splice(0).map((folder) => folder.remove()));
  }
}
