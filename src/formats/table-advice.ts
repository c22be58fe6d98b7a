/** Tables made for people, with rounded figures and shortened names, and how each tool writes the real thing. */
const TABLES: [tool: string, sign: RegExp, option: string][] = [
  ['hyperfine', /^ {2}Time \((?:mean|abs) /m, '--export-json FILE'],
  ['k6', /^ {1,9}iteration_duration\.{3}/m, '--summary-export FILE'],
  [
    'Vitest',
    /^ {1,9}name {1,400}hz {1,40}min /m,
    '--reporter=json --outputFile FILE" or, before version 5, "--outputJson FILE',
  ],
  ['pytest-benchmark', /^Name \(time in /m, '--benchmark-json FILE'],
  ['Google Benchmark', /^Benchmark {1,400}Time {1,40}CPU /m, '--benchmark_format=json'],
  ['JMH', /^# JMH version|^Benchmark [^\n]{1,400}Mode {1,9}Cnt /m, '-rf json -rff FILE'],
  ['BenchmarkDotNet', /^(?:\/\/ )?BenchmarkDotNet[ =]v/m, '--exporters json'],
  ['llama-bench', /^\| model [^\n]{1,400} t\/s \|/m, '-o json'],
  ['vLLM', /^={3,40} Serving Benchmark Result/m, '--save-result'],
];

/** Completes the sentence "FILE …". */
export function adviceForTable(text: string): string | undefined {
  const [tool, , option] = TABLES.find(([, sign]) => sign.test(text)) ?? [];
  if (tool === undefined) return undefined;
  return `holds ${tool}'s table for people, whose figures are rounded. Run ${tool} with "${option}", and give Pacenote that JSON (in a config, a file goes in "result-file").`;
}
