// A bundler renames a file whenever its content changes. A stored run has only names to go by, so each name is judged
// by itself, whatever other files there are.

const MARK = '[hash]';
/** Hexadecimal from webpack, Next and Parcel, or the eight characters of Vite, Rollup and esbuild. */
const HASH = /(?<=^|[-._~])[0-9a-f]{8,}(?=\.)|(?<=^|[-.])[\w-]{8}(?=\.)/g;
const HEXADECIMAL = /^[0-9a-f]+$/;
/** As in `use-debounce.js` and `app-linux-64.zip`. */
const LOWER_CASE_WORDS = /^[a-z]+(?:[-_][a-z]+)*[-_]?\d*$/;
/** A whole name is more often a class's, as in `MyButton.js`. */
const CAPITALISED_WORDS = /^_*[A-Za-z][a-z]+(?:[-_]?[A-Z][a-z]{2,})*\d*$|^_+[a-z]+_*$/;
const HASHED_FOLDER = /(?<=^|\/)[0-9a-f]{16,}(?=\/)/g;
/** Next names this folder anew in every build. */
const BUILD_ID = /(?<=(?:^|\/)static\/)[^/]+(?=\/_\w+Manifest\.js)/;

function isHash({ 0: text, index }: RegExpExecArray): boolean {
  if (HEXADECIMAL.test(text)) return true;
  return !LOWER_CASE_WORDS.test(text) && !(index === 0 && CAPITALISED_WORDS.test(text));
}

/** Of several hashes in a file's name the last is the content's. Next puts a lasting one before it. */
export function withoutContentHash(path: string): string {
  const start = path.lastIndexOf('/') + 1;
  const name = path.slice(start);
  const hash = [...name.matchAll(HASH)].findLast(isHash);
  const lasting = hash ? name.slice(0, hash.index) + MARK + name.slice(hash.index + hash[0].length) : name;
  return (path.slice(0, start).replace(HASHED_FOLDER, MARK) + lasting).replace(BUILD_ID, MARK);
}
