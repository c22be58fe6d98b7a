// No trace shows which variables a program reads. So those count that toolchains are known to read, and those that
// the build's scripts or sources name.
import { holdsSecret } from '../model/secret-names.ts';
import { isOrdinary } from '../model/secret-values.ts';
import type { Secrets } from '../model/secrets.ts';
import type { Environment } from '../model/variables.ts';
import type { Recipe, Site } from '../subject/build-cache.ts';
import type { RunContext } from '../subject/run-context.ts';
import { shortHash } from '../system/hash.ts';
import { withPathReplaced } from './relocate.ts';

const OF_TOOLCHAINS =
  /^(CC|CXX|CPP|FC|AR|AS|LD|CPATH|LIBS|LDLIBS|\w*FLAGS|\w*(LIBRARY|INCLUDE)_PATH|LD_(PRELOAD|RUN_PATH)|(CC|CXX|CMAKE|CARGO|CGO|CUDA|NVCC|PKG_CONFIG|VCPKG|CONAN|ZIG|JAVA|JDK|MAVEN|GRADLE|DOTNET|NODE|BABEL|YARN|PIP|UV|VITE|NEXT_PUBLIC|REACT_APP)_\w+|RUST\w+|PYTHON\w+|GO(OS|ARCH|AMD64|ARM\w*|EXPERIMENT|TOOLCHAIN|ROOT|WORK|FIPS140)|NPM_CONFIG_(OMIT|INCLUDE|PRODUCTION|IGNORE_SCRIPTS|BUILD_FROM_SOURCE))$/i;
/** These tell a job, a session or a port from the next. They count only where the recipe itself names them. */
const OF_THE_JOB =
  /^(_|PATH|HOME|USER|LOGNAME|HOSTNAME|SHELL|SHLVL|TERM|TMPDIR|(OLD)?PWD|INIT_CWD|WORKSPACE|BRANCH_NAME|NODE_(NAME|LABELS)|BUILD_(ID|NUMBER|URL|TAG|BUILD\w+|SOURCE\w+|REASON)|\w+_PORT|PACENOTE_(?!SIDE|ROOT)\w+|(GITHUB|RUNNER|ACTIONS|INPUT|BUILDKITE|CI|GITLAB|CIRCLE|JOB|CHANGE|GIT|SYSTEM|AGENT|AWS|SSH|XDG)_.*|npm_(?!config_(omit|include|production|ignore_scripts|build_from_source)$).*)$/;
/** Those of them by which a script may build one thing for the default branch, and another for a pull request. */
const OF_THE_EVENT = /BRANCH|_REF(_|$)|EVENT_NAME|(PULL|MERGE)_?REQUEST|PIPELINE_SOURCE|BUILD_REASON|^CHANGE_/;
/** A shorter text occurs in a large build by chance. */
const SHORTEST_PRIVATE_WORD = 12;
const SHORTEST_PRIVATE_VALUE = 8;
const [OWN_TOP, OTHER_TOP] = ['\0own', '\0other'];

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

/** The secrets within a value, such as the password in a registry's address. */
function secretsIn(value: string, secrets: Secrets): string[] {
  if (secrets.scrub(value) === value) return [];
  const parts = new Set([value, ...value.split(/\s+/), ...value.split(/[\s:@/?&=,;"']+/)]);
  return [...parts].filter((part) => secrets.scrub(part) !== part);
}

function isTelling(value: string): boolean {
  return value.length >= (isOrdinary(value) ? SHORTEST_PRIVATE_WORD : SHORTEST_PRIVATE_VALUE);
}

export function variablesOf({ top, variant }: Site, { env, words }: Recipe, { root, secrets }: RunContext): Variables {
  const ofConfig: Environment = variant.launch.env;
  const named = new Set(words.join(' ').match(/\w+/g));
  const found: Variables = { decisive: [], others: {}, private: [] };
  for (const name of Object.keys(env).sort()) {
    const [value, written] = [env[name], ofConfig[name]];
    if (value === undefined) continue;
    const isPrivate = holdsSecret(name, value) || (written !== undefined && isOwnAddress(written, value));
    for (const part of new Set([...(isPrivate ? [value] : []), ...secretsIn(value, secrets)]))
      if (isTelling(part)) found.private.push([name, part]);
    // To a push, the user's checkout is its own. To a pull request's base, it is the head's.
    const placed = withPathReplaced(withPathReplaced(value, top, OWN_TOP), root, OTHER_TOP);
    // A build may do more when it has a token, which a fork's job lacks.
    const telling = isPrivate ? String(value !== '') : placed;
    if (written !== undefined) found.decisive.push([name, isPrivate ? written : placed.replaceAll(OTHER_TOP, OWN_TOP)]);
    if (named.has(name)) found.decisive.push([name, telling]);
    else if (OF_THE_JOB.test(name) && !OF_THE_EVENT.test(name)) continue;
    else if (OF_TOOLCHAINS.test(name) && !isPrivate) found.decisive.push([name, telling]);
    else if (/^\w+$/.test(name)) found.others[name] = shortHash([name, secrets.scrub(telling)]);
  }
  return found;
}

export function differingNames(before: Record<string, string>, now: Record<string, string>): string[] {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}
