import type { Trace } from '../system/process/trace.ts';
import { ScratchFolder } from '../system/scratch-folder.ts';
import type { Recipe, RestoredBuild, Site } from './build-cache.ts';
import type { RunContext } from './run-context.ts';

/** What `build` and the harnesses build for one side. Each is built once, however many questions are asked of it. */
export class Builds {
  readonly restored: RestoredBuild[] = [];
  /** Of the harnesses' builds that the cache watched. A process has only one tracer, so no other saw them. */
  readonly traces: Trace[] = [];
  readonly #context: RunContext;
  readonly #site: Site;
  readonly #built = new Map<string, unknown>();
  readonly #folders: ScratchFolder[] = [];

  constructor(context: RunContext, site: Site) {
    this.#context = context;
    this.#site = site;
  }

  /** `build` gets an empty folder. A failure is not kept, since it may have been the tracer's. */
  async once<Built>(key: string, build: (folder: string) => Promise<Built>): Promise<Built> {
    if (!this.#built.has(key)) {
      const folder = new ScratchFolder(this.#context.env);
      this.#folders.push(folder);
      this.#built.set(key, await build(folder.path));
    }
    return this.#built.get(key) as Built;
  }

  /** Runs the recipe, unless the build cache has its files. */
  async obtain(recipe: Recipe): Promise<void> {
    const cache = this.#context.buildCache;
    if (!cache) return recipe.run();
    const { restored, trace } = await cache.obtain(this.#site, recipe);
    if (restored) this.restored.push(restored);
    if (trace && recipe.followsSetup) this.traces.push(trace);
  }

  async remove(): Promise<void> {
    for (const { release } of this.restored) release();
    await Promise.all(this.#folders.splice(0).map((folder) => folder.remove()));
  }
}
