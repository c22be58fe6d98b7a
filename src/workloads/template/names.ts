import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import { requireVariables } from '../../config/variables.ts';
import { suggest } from '../../model/suggest.ts';
import type { Environment } from '../../model/variables.ts';
import { BUILT_IN_NAMES, builtInNamed } from './built-ins.ts';
import type { DataTable } from './data-file.ts';

/** A name between braces, and the key of the config that holds it. */
export interface Use {
  name: string;
  key: KeyPath;
}

/** What a template may name. */
export interface Scope {
  environment: Environment;
  data?: DataTable;
  /** By the steps that are sure to have run. */
  saved?: Set<string>;
  /** By any step. */
  everSaved?: Set<string>;
}

export function isVariable(name: string): boolean {
  return /^\$[A-Z_][A-Z0-9_]*$/.test(name);
}

function unknownName(name: string, { data, saved = new Set(), everSaved }: Scope): string {
  if (everSaved?.has(name))
    return `"${name}" may have no value yet. Save it in an earlier step that every pass runs, or in each step of a choice.`;
  // The columns are not listed, since a file that lacks its header would have a row of secrets there.
  const hint = suggest(name, [...saved, ...(data?.columns ?? []), ...BUILT_IN_NAMES]);
  const sources = `Name a column of "data", a value that an earlier step saves, a $VARIABLE or one of: ${BUILT_IN_NAMES.join(', ')}.`;
  return `unknown variable "${name}". ${hint.startsWith('Did you mean') ? hint : sources}`;
}

/** An unknown name would otherwise be sent as empty text, and measured as a fast refusal. */
export function requireKnown(uses: Use[], scope: Scope): void {
  for (const { name, key } of uses) {
    if (scope.saved?.has(name)) continue;
    if (scope.data?.columns.has(name)) {
      const lacking = scope.data.placeLacking(name);
      if (lacking) throw new ConfigProblem(key, `${lacking} of "data" has no "${name}". Give every row one.`);
    } else if (isVariable(name)) requireVariables(name, key, scope.environment);
    else if (!builtInNamed(name) || scope.everSaved?.has(name)) throw new ConfigProblem(key, unknownName(name, scope));
  }
}
