// No trace shows which variables a program reads. So those count that toolchains are known to read, and those that
// the build's scripts or sources name.
import { holdsSecret } from '../model/secret-names.ts';
import type { Environment } from '../model/variables.ts';
import type { Recipe, Site } from '../subject/build-cache.ts';
import type { RunContext } from '../subject/run-context.ts';
import { shortHash } from '../system/hash.ts';
import { withPathReplaced } from './relocate.ts';

const OF_TOOLCHAINS =
  /^(CC|CXX|CPP|FC|AR|AS|LD|CPATH|LIBS|LDLIBS|\w*FLAGS|\w*(LIBRARY|INCLUDE)_PATH|LD_(PRELOAD|RUN_PATH)|(CC|CXX|CMAKE|CARGO|CGO|CUDA|NVCC|PKG_CONFIG|VCPKG|CONAN|ZIG|JAVA|JDK|MAVEN|GRADLE|DOTNET|NODE|BABEL|YARN|PIP|UV|VITE|NEXT_PUBLIC|REACT_APP)_\w+|RUST\w+|PYTHON\w+|GO(OS|ARCH|AMD64|ARM\w*|EXPERIMENT|TOOLCHAIN|ROOT|WORK|FIPS140)|NPM_CONFIG_(OMIT|INCLUDE|PRODUCTION|IGNORE_SCRIPTS|BUILD_FROM_SOURCE))$/i;
/** These tell a job, a session or a port from the next. They count only where the recipe itself names them. */
const OF_THE_JOB =
  /^(_|PATH|HOME|USER|LOGNAME|HOSTNAME|SHELL|SHLVL|TERM|TMPDIR|(OLD)?PWD|INIT_CWD|WORKSPACE|BRANCH_NAME|NODE_(NAME|LABELS)|BUILD_(ID|NUMBER|URL|TAG|BUILD\w+|SOURCE\w+|REASON)|\w+_PORT|PACENOTE_(?!SIDE)\w+|(GITHUB|RUNNER|ACTIONS|INPUT|BUILDKITE|CI|GITLAB|CIRCLE|JOB|CHANGE|GIT|SYSTEM|AGENT|AWS|SSH|XDG)_.*|npm_(?!config_(omit|include|production|ignore_scripts|build_from_source)$).*)$/;
/** A shorter text occurs in a large build by chance. */
const SHORTEST_PRIVATE_VALUE = 12;

export interface Variables {
  /** For the key. */
  decisive: [name: string, value: string][];
  /** A hash of each variable that counts if a file of the build names it. */
  others: Record<string, string>;
  /** Secrets, and the addresses of this side's services. They are in no key, so no output may hold them. */
  private: [name: string, value: string][];
}

/** Whether a config's variable leads to a service or a database of one side. */
function isOwnAddress(written: string, value: string): boolean {
  return /\$\{?\w+_PORT\b/.test(written) || (written.includes('PACENOTE_SIDE') && value.includes('://'));
}

export function variablesOf({ top, variant }: Site, { env, words }: Recipe, { root, secrets }: RunContext): Variables {
  const ofConfig: Environment = variant.launch.env;
  const named = new Set(words.join(' ').match(/\w+/g));
  const found: Variables = { decisive: [], others: {}, private: [] };
  for (const name of Object.keys(env).sort()) {
    const [value, written] = [env[name], ofConfig[name]];
    if (value === undefined) continue;
    const placeless = [top, root].reduce((text, folder) => withPathReplaced(text, folder, '\0'), value);
    if (holdsSecret(name, value) || (written !== undefined && isOwnAddress(written, value))) {
      if (value.length >= SHORTEST_PRIVATE_VALUE) found.private.push([name, value]);
      if (written !== undefined) found.decisive.push([name, written]);
    } else if (written !== undefined || named.has(name)) found.decisive.push([name, placeless]);
    else if (OF_THE_JOB.test(name)) continue;
    else if (OF_TOOLCHAINS.test(name)) found.decisive.push([name, placeless]);
    else if (/^\w+$/.test(name)) found.others[name] = shortHash([name, secrets.scrub(placeless)]);
  }
  return found;
}

export function differingNames(before: Record<string, string>, now: Record<string, string>): string[] {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}
