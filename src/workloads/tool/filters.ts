import { commandLinesIn } from './command-lines.ts';

/** How one tool is told to run only some of its benchmarks. */
interface Filter {
  /** Finds the tool's command line. The arguments are added where that ends. */
  sign: RegExp;
  /** `names` are those of the results. `line` is the command line from the sign on. One list for each run of it. */
  argumentsFor(names: string[], line: string): string[][];
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function anyOf(names: string[]): string {
  return [...new Set(names)].map(literal).join('|');
}

/** Without what Pacenote adds to tell results of one name apart. */
function ownName(name: string): string {
  return name.replace(/( #\d+ of \d+| \[[^\]]*\])+$/, '');
}

/** Go matches each level of a name by itself. A number at the end may be that of the processors. */
function goPattern(name: string): string {
  const path = /(?:^|\.)(Benchmark[^./]*(?:\/.*)?)$/.exec(name)?.[1] ?? name;
  const levels = path.replace(/-\d+$/, '').split('/');
  return `${levels.map((level) => `^${literal(level)}`).join('$/')}(-\\d+)?$`;
}

/** libtest looks for text, and Criterion and divan for a regular expression. The longest plain part suits all three. */
function plainPart(name: string): string {
  return name.split(/[^\w :/-]/).sort((a, b) => b.length - a.length)[0] ?? name;
}

const FILTERS: Filter[] = [
  { sign: /\bgo test\b(?=.*-bench)/, argumentsFor: (names) => [['-bench', names.map(goPattern).join('|')]] },
  {
    sign: /\bcargo (?:\+\S+ )?bench\b(?!.*--no-run)/,
    argumentsFor: (names, line) => names.map((name) => [...(/ --( |$)/.test(line) ? [] : ['--']), plainPart(name)]),
  },
  {
    sign: /(?<!\b(?:install|add)\b.*)\bpytest\b(?![.-])/,
    argumentsFor: (names) => [['-k', names.map((name) => /(\w+)(?:\[.*)?$/.exec(name)?.[1] ?? name).join(' or ')]],
  },
  { sign: /--benchmark_(?:format|out)=/, argumentsFor: (names) => [[`--benchmark_filter=^(${anyOf(names)})$`]] },
  {
    sign: /\s-rf json\b/,
    argumentsFor: (names) => [[`^(${anyOf(names.map((name) => /^[\w.$]*/.exec(name)?.[0] ?? name))})$`]],
  },
  {
    sign: /\bvitest bench\b|--outputJson\b/,
    argumentsFor: (names) => [['-t', anyOf(names.map((name) => name.split(' > ').at(-1) ?? name))]],
  },
];

/** The command, changed so that its tool runs only these results. Nothing for a tool that is not known. */
export function withFilter(command: string, names: string[]): string | undefined {
  const lines = commandLinesIn(command);
  for (const { sign, argumentsFor } of FILTERS) {
    const line = lines.find(({ text }) => sign.test(text));
    if (!line) continue;
    const scripts = argumentsFor(names.map(ownName), line.text.slice(line.text.search(sign))).map(line.withArguments);
    return scripts.length === 1 ? scripts[0] : scripts.map((script) => `( ${script}\n)`).join(' && ');
  }
  return undefined;
}
