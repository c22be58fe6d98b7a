/** The names that `format` and `--format` take. */
export const FORMAT_NAMES: readonly string[] = ['auto', 'pacenote'];
