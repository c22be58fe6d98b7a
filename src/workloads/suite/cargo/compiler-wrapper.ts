import { HOOK, HOOKED_LINE, MARKING } from './criterion-driver.ts';

/**
 * Cargo starts rustc through this script. A flag that is added here joins the user's own, whereas each of Cargo's four
 * places for rustflags hides the later ones. The file `driver.rs` lies beside it.
 */
export const COMPILER_WRAPPER: string = `#!/bin/sh
tools=$(dirname "$0")
case "$*" in *align-all-functions*) ;; *) set -- "$@" -C llvm-args=-align-all-functions=6 ;; esac
case "$*" in *strip=symbols*) set -- "$@" -C strip=debuginfo ;; esac
[ -z "$PACENOTE_RUSTC_WRAPPER" ] || set -- "$PACENOTE_RUSTC_WRAPPER" "$@"

# Cargo caps the lints of a package that is not the user's own, and never looks for changes in its source.
original=$CARGO_MANIFEST_DIR
case "$CARGO_PKG_NAME $*" in *criterion*" $original/src/lib.rs "*--cap-lints*) ;; *) exec "$@" ;; esac
grep -qsF '${HOOKED_LINE}' "$original/src/analysis/mod.rs" || exec "$@"

with_driver() {
  copy=$(mktemp -d "$tools/criterion-XXXXXX") && cp -pRL "$original/src" "$copy" && chmod -R u+w "$copy" || return
  for entry in "$original"/*; do [ "$entry" = "$original/src" ] || ln -s "$entry" "$copy"; done
  bound=Sized
  grep -q 'fn common<.*?Sized' "$original/src/analysis/mod.rs" && bound='?Sized'
  sed 's/${HOOKED_LINE}/${HOOK} &/' "$original/src/analysis/mod.rs" >"$copy/src/analysis/mod.rs" || return
  sed '${MARKING}' "$original/src/measurement.rs" >"$copy/src/measurement.rs" || return
  sed "s/PARAMETER_BOUND/$bound/" "$tools/driver.rs" >>"$copy/src/lib.rs" || return
  # Cargo would build again what is younger than the start of this build.
  touch -r "$original/src/lib.rs" "$copy/src/lib.rs" "$copy/src/analysis/mod.rs" "$copy/src/measurement.rs"
  for word; do
    shift
    [ "$word" = "$original/src/lib.rs" ] && word=$copy/src/lib.rs
    set -- "$@" "$word"
  done
  grep -q ElementsAndBytes "$original/src/lib.rs" && set -- "$@" --cfg pacenote_two_rates
  "$@" --remap-path-prefix "$copy=$original" 2>"$copy.log" && cat "$copy.log" >&2
}

# A version that does not compile with the driver is built as it is.
with_driver "$@" || exec "$@"
`;
