// The top-level declarations of Go files, and the names that they use.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DECLARATIONS_PROGRAM } from './declarations-program.ts';
import { type GoSide, runGo } from './untouched-side.ts';

/** Some code. A function that is given to `b.Run`, or to a new local variable, is a part of its own. */
export interface Part {
  /** That local variable. */
  label: string;
  /** Local ones too. */
  names: string[];
  /** Each `x.y` whose `x` is not declared in the file, and so may be a package. */
  members: string[];
  /** The `y` of any other `x.y`. */
  selected: string[];
  /** The names that are given to `b.Run`. */
  handed: string[];
  /** Where each of its functions' bodies starts, in bytes. */
  bodies: number[];
}

export interface Declaration {
  kind: 'func' | 'method' | 'type' | 'const' | 'var';
  /** Constants whose values depend on their order are one declaration. */
  names: string[];
  /** Of its tokens and its `//go:` directives. */
  hash: string;
  parts: [whole: Part, ...functions: Part[]];
  /** What a variable's initialiser calls or converts to, as `x` or `x.y`. Anything else is `?`. */
  callees?: string[];
  aliasOf?: string;
  /** `uses` is what its signature names. */
  method?: { receiver: string; signature: string; uses: Part };
}

export interface SourceFile {
  /** The directives above the package clause, which can choose the language's version. */
  header: string;
  imports: { path: string; name?: string }[];
  declarations: Declaration[];
  /** The names of the methods of all its interfaces. */
  inInterfaces: string[];
}

/** By the file's path. */
export type Sources = Record<string, SourceFile>;

export async function readSources(side: GoSide, paths: string[]): Promise<Sources> {
  const [program, list] = [join(side.folder, 'declarations.go'), join(side.folder, 'sources.json')];
  writeFileSync(program, DECLARATIONS_PROGRAM);
  writeFileSync(list, JSON.stringify([...new Set(paths)]));
  return JSON.parse(await runGo(side, ['run', program, list]));
}
