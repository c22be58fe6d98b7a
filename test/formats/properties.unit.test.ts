import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseResults } from '../../src/formats/parse-results.ts';
import { InputError } from '../../src/model/errors.ts';
import { runWith } from '../support/runs.ts';
import { dataJs, seriesOf, TOOL_OUTPUTS } from './tool-outputs.ts';

const SETTINGS = { seed: 6, numRuns: 250 };
const entries = Object.values(TOOL_OUTPUTS).flatMap(({ action }) =>
  action ? { tool: action.tool, benches: action.benches } : [],
);
const INPUTS = [
  ...Object.entries(TOOL_OUTPUTS).map(([name, { text, format = name }]) => [name, format, text]),
  ['data.js', 'github-action-benchmark', dataJs({ Benchmark: entries })],
  ['run.json', 'pacenote', JSON.stringify(runWith({ search: 0.1 }, { id: 'fixed' }), null, 1)],
];
const PIECES = [
  '',
  ' ',
  '\n',
  '0',
  '-',
  ',',
  '"',
  '\\',
  '{',
  ']',
  '\0',
  'µ',
  '\x1b[',
  'NaN',
  'null',
  '1e999',
  '1e308',
  '[]',
  '{}',
  '""',
  'true',
  '"__proto__"',
  'constructor',
];

/** Nothing for input that was refused with an error that names it. */
function benchmarksIn(text, format) {
  let parsed: ReturnType<typeof parseResults>;
  try {
    parsed = parseResults(text, 'the-file', format);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^the-file [a-z]/);
    return undefined;
  }
  const benchmarks =
    parsed.kind === 'runs' ? parsed.runs.flatMap((run) => run.benchmarks) : parsed.results.benchmarks();
  if (parsed.kind === 'results') expect(benchmarks.length).toBeGreaterThan(0);
  for (const { summary, samples = [] } of benchmarks.flatMap(({ metrics }) => metrics)) {
    const numbers = [summary.p50 ?? summary.mean, ...Object.values(summary), ...samples];
    expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
  }
  return benchmarks;
}

describe.each(INPUTS)('%s', (name, format, text) => {
  const formats = fc.constantFrom('auto', format);

  test('cut anywhere, it is refused or gives only values that the whole gives', () => {
    const whole = seriesOf(benchmarksIn(text, format));
    const check = (length, chosen) => {
      for (const [benchmark, values] of Object.entries(seriesOf(benchmarksIn(text.slice(0, length), chosen) ?? []))) {
        if (values === 'failed') expect(whole[benchmark]).toBe('failed');
        else expect(whole[benchmark]).toMatchObject(values);
      }
    };
    fc.assert(fc.property(fc.noBias(fc.nat(text.length)), formats, check), SETTINGS);
  });

  test('altered, it gives finite numbers or a clear error', () => {
    const tokens = text.split(/("[^"\n]*"|[\w.]+)/);
    const edit = fc.tuple(
      fc.noBias(fc.nat(tokens.length - 1)),
      fc.oneof(fc.constantFrom(...PIECES), fc.constantFrom(...tokens)),
    );
    const check = (edits, chosen) => {
      benchmarksIn(edits.reduce((altered, [index, piece]) => altered.with(index, piece), tokens).join(''), chosen);
    };
    fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), formats, check), SETTINGS);
  });

  test("any other tool's output gives a result or a clear error", () => {
    for (const [other, , otherText] of INPUTS) if (other !== name) benchmarksIn(otherText, format);
  });
});

test('nesting without end is refused', () => {
  const group = '["BenchmarkGroup", {"data": {"a": ';
  expect(benchmarksIn(`[{"Julia": "1"}, [${group.repeat(20_000)}0${'}}]'.repeat(20_000)}]]`, 'auto')).toBeUndefined();
});
