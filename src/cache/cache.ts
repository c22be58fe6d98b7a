import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { trackedFiles } from '../git/changed-files.ts';
import { MeasurementError, messageOf } from '../model/errors.ts';
import { formatSpan } from '../model/format.ts';
import { info } from '../model/note.ts';
import type { BuildCache, Recipe, RestoredBuild, Site } from '../subject/build-cache.ts';
import { ownFilesOf } from '../subject/own-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import type { Source } from '../subject/variant.ts';
import { secondsNow } from '../system/clock.ts';
import { shortHash } from '../system/hash.ts';
import { isCi } from '../system/is-ci.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import { findPerl } from '../system/process/perl.ts';
import { mayBeCutShort, type Trace, tracing } from '../system/process/trace.ts';
import { fileClock } from '../system/scratch-file.ts';
import { withScratchFolder } from '../system/scratch-folder.ts';
import { pack } from './archive.ts';
import { listCheckout } from './checkout-files.ts';
import { describeBuild, type Start } from './describe-build.ts';
import { keyOf, machineKind, treeOf } from './key.ts';
import { Unfit } from './manifest.ts';
import { restore, type Wanted } from './restore.ts';
import type { Store } from './stores/store.ts';
import { variablesOf } from './variables.ts';

/** An install of npm's can touch some hundred thousand paths. */
const MOST_RECORDS = 8e6;
const UNWATCHED = 'it could not be watched. That needs Linux 5.3 on x64 or arm64, Perl, and the right to use ptrace';

export interface Access {
  store: Store;
  /** Whether this job may store what it builds from such a source. */
  mayWrite(source: Source): Promise<boolean>;
  /** The store's folder, where it has one. */
  folder?: string;
}

/** A fault of the cache costs a build's time, and never fails a run. */
export class StoredBuilds implements BuildCache {
  readonly #context: RunContext;
  readonly #access: Access;
  #machine: Promise<unknown> | undefined;
  #isTrusted = true;
  /** Once code that may not write has been built, it may have changed the tools of every later build. */
  #isWritable = true;

  constructor(context: RunContext, access: Access) {
    this.#context = context;
    this.#access = access;
  }

  distrust(cause: string): void {
    this.#isTrusted = false;
    this.#note('build-not-usable', `A cached build was set aside, and built afresh. ${cause}`);
  }

  /** The user's own checkout is always built, and only lends its build to later runs. */
  async obtain(given: Site, recipe: Recipe): ReturnType<BuildCache['obtain']> {
    const site = { top: realPathOf(given.top), variant: given.variant };
    const { source, title = 'the head' } = site.variant;
    const subject = `${recipe.name} for ${title}`;
    const reads = source.kind === 'commit' && this.#isTrusted;
    this.#isWritable &&= await this.#access.mayWrite(source);
    const writes = source.kind !== 'copy' && this.#isWritable;
    const unused = (cause: string): void => this.#say(`The build cache is not used for ${subject}, because ${cause}.`);
    const wanted =
      reads || writes ? await this.#attempt(recipe, () => this.#identify(site, recipe), unused) : undefined;
    const restored = wanted && reads && (await this.#attempt(recipe, () => this.#restore(wanted, subject), unused));
    if (restored) return { restored };

    const unstored = (cause: string): void =>
      this.#note('build-not-stored', `The result of ${subject} was not added to the build cache, because ${cause}.`);
    const start = wanted && writes && (await this.#attempt(recipe, () => this.#startOf(site), unstored));
    if (!start) return recipe.run().then(() => ({}));
    const trace = await this.#watch(site, recipe, start);
    await this.#attempt(recipe, () => this.#store(site, wanted, start, trace), unstored);
    return { trace };
  }

  async #identify(site: Site, recipe: Recipe): Promise<Wanted & { tree: string }> {
    if (!findPerl(this.#context.env)) throw new Unfit(UNWATCHED);
    this.#machine ??= machineKind(this.#context);
    const [tree, machine] = await Promise.all([treeOf(this.#context, site), this.#machine]);
    const variables = variablesOf(site, recipe, this.#context);
    return { key: keyOf(tree, machine, site, recipe, variables), tree, top: site.top, recipe, variables };
  }

  async #restore(wanted: Wanted, subject: string): Promise<RestoredBuild> {
    const [{ store }, began] = [this.#access, secondsNow()];
    const restored = await restore(this.#context, store, wanted);
    if (!restored) throw new Unfit('it has no build of this tree with these settings, on this kind of machine');
    this.#say(`Restored ${subject} from the build cache in ${store.name}, in ${formatSpan(secondsNow() - began)}.`);
    return restored;
  }

  async #startOf({ top }: Site): Promise<Start> {
    const context = this.#context;
    const own = [...ownFilesOf(context), context.outFolder.path, this.#access.folder ?? []].flat().map(realPathOf);
    const ours = new Set(own.flatMap((path) => (path !== top && isInside(top, path) ? relative(top, path) : [])));
    return {
      top,
      ours,
      root: realPathOf(context.root),
      trackedFiles: await trackedFiles({ ...context, cwd: top }),
      listing: listCheckout(top, ours),
      since: fileClock(context.env),
    };
  }

  /** Nothing for a build that works only without the tracer, as one that calls sudo does. */
  async #watch({ variant }: Site, recipe: Recipe, { top, ours, listing }: Start): Promise<Trace | undefined> {
    try {
      return await tracing(this.#context.env, (launcher) => recipe.run(launcher), MOST_RECORDS);
    } catch (error) {
      if (!(error instanceof MeasurementError) || recipe.signal.aborted) throw error;
      // A step such as mkdir cannot run twice. On a developer's machine, a new file may be the developer's.
      if (variant.source.kind === 'commit' || isCi(this.#context.env)) {
        for (const path of listCheckout(top, ours).keys())
          if (!listing.has(path)) rmSync(join(top, path), { recursive: true, force: true });
      }
      // A second failure may only be due to what the first attempt left.
      await recipe.run().catch((second) => Promise.reject(second instanceof MeasurementError ? error : second));
      return undefined;
    }
  }

  async #store(site: Site, wanted: Wanted & { tree: string }, start: Start, trace?: Trace): Promise<void> {
    const [{ key, tree, recipe, variables }, { store }] = [wanted, this.#access];
    if (!trace) throw new Unfit('it fails while it is watched');
    if (trace.ran.size === 0 || mayBeCutShort(trace, MOST_RECORDS)) throw new Unfit(UNWATCHED);
    if ((await treeOf(this.#context, site)) !== tree) throw new Unfit('another commit was checked out meanwhile');
    const manifest = { key, ...(await describeBuild(start, recipe, variables, trace)) };
    const edition = shortHash([manifest.programs, manifest.files.filter(([, print]) => print !== 'absent')]);
    const isAdded = await withScratchFolder(this.#context.env, async (folder) => {
      await pack(manifest, join(folder, 'entry'), recipe.signal);
      return store.put(key, join(folder, 'entry'), edition);
    });
    if (isAdded) this.#say(`Added the result of ${recipe.name} to the build cache in ${store.name}.`);
  }

  async #attempt<Result>(
    { signal }: Recipe,
    work: () => Promise<Result>,
    report: (cause: string) => void,
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      signal.throwIfAborted();
      const cause = messageOf(error).replace(/\.$/, '');
      report(error instanceof Unfit ? cause : `of an error with ${this.#access.store.name}: ${cause}`);
      return undefined;
    }
  }

  #say(text: string): void {
    this.#context.onEvent({ type: 'message', text: this.#context.secrets.scrub(text) });
  }

  #note(code: string, text: string): void {
    this.#context.notes.push(info(code, text));
  }
}
