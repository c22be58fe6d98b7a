// Whatever happens to a file on its way, no benchmark gets a number that is not its own.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/model/errors.ts';
import { decodeText } from '../../src/system/text-file.ts';
import { EXAMPLES } from './fixture-outputs.ts';
import { fixture, notesOf, read, resultsOf } from './reading.ts';
import { seriesOf } from './tool-outputs.ts';

const SETTINGS = { seed: 16, numRuns: 30 };

const CUT_OFF = /^out\.txt is cut off /;
const MIXED_UP =
  /^out\.txt (is cut off|is not valid JSON|has a part missing or mixed in|has no plain number|.* could not be understood)/;
const NOTHING_LEFT = /^out\.txt (is empty|holds no \S+ results|is not in a format that Pacenote knows)/;

function isReadable(text) {
  try {
    return Object.keys(read(text)).length > 0;
  } catch {
    return false;
  }
}

/** A refusal names the cause, a line that leads to the damage, and a way out. `before` is the text before the damage. */
function expectRightRefusal({ message }, before, cause) {
  const wholeLines = before.slice(0, before.lastIndexOf('\n') + 1);
  // Where a whole result came before the damage, it is wrong to say that the file has none.
  if (isReadable(wholeLines) || !NOTHING_LEFT.test(message)) expect(message).toMatch(cause);
  expect(message).toMatch(/\. (Let|Correct|Give|Check|If it holds) /);
  const damagedLine = before.split('\n').length;
  const [, place, line] = /(JSON at|cut off in|from|starts? at) line (\d+)/.exec(message) ?? [];
  if (place === 'JSON at' || place === 'cut off in')
    expect(Math.abs(line - damagedLine), message).toBeLessThanOrEqual(1);
  else if (place) expect(Number(line), message).toBeLessThanOrEqual(damagedLine + 1);
}

/**
 * The benchmarks with a value that the whole file does not give them. Not even a note excuses one.
 * Damage to a name cannot be seen. It starts a new series, whose values must all be those of one real benchmark.
 */
function misread(damaged, whole, checkRefusal) {
  let series: ReturnType<typeof read>;
  try {
    series = read(damaged);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    checkRefusal(error);
    return [];
  }
  const isPartOf = (values, own) => Object.entries(values).every(([metric, value]) => own[metric] === value);
  return Object.entries(series).filter(([name, values]) => {
    const owners = name in whole ? [whole[name]] : Object.values(whole);
    return values !== 'failed' && !owners.some((own) => isPartOf(values, own));
  });
}

describe.each(EXAMPLES)('%s', (name, { text, series }) => {
  const anywhere = fc.noBias(fc.nat(text.length));
  const holdsFor = (places, cause, damage) =>
    fc.assert(
      fc.property(places, (place) => {
        const checkRefusal = (error) => expectRightRefusal(error, text.slice(0, place), cause);
        expect(misread(damage(place), series, checkRefusal)).toEqual([]);
      }),
      SETTINGS,
    );
  // JMeter's file has a row for each request and no end mark, so its first rows alone are a sound, shorter run.
  const isShorterRun = (length) => name === 'jmeter.jtl' && /,\d{1,3},0,(?:\d\n?)?$/.test(text.slice(0, length));
  const cuts = anywhere.filter((length) => !isShorterRun(length));

  test('cut anywhere', () => holdsFor(cuts, CUT_OFF, (length) => text.slice(0, length)));

  test('cut anywhere, with a second run appended', () =>
    holdsFor(cuts, MIXED_UP, (length) => text.slice(0, length) + text));

  test("with another program's line written into it anywhere", () =>
    holdsFor(anywhere, MIXED_UP, (at) => `${text.slice(0, at)}[WARN] cache is 90% full after 12 s\n${text.slice(at)}`));

  test('as Windows saves it', () => {
    const crlf = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le']) expect(read(decodeText(Buffer.from(crlf, encoding)))).toEqual(series);
    expect(read(text.replace(/ +$/gm, ''))).toEqual(series);
  });
});

describe.each(['locust_stats.csv', 'jmeter.jtl'])('%s as a spreadsheet saves it', (name) => {
  const rows = parse(fixture(name));
  const cells = (change) => rows.map((row) => row.map(change));
  const empty = rows[0].map(() => '');

  test.each([
    [
      'with semicolons and decimal commas',
      cells((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2')),
      { delimiter: ';' },
    ],
    ['with its columns in another order', rows.map((row) => row.toReversed()), {}],
    ['with tabs', rows, { delimiter: '\t' }],
    ['with every cell quoted', rows, { quoted: true, quoted_empty: true }],
    ['with TRUE and FALSE', cells((cell) => cell.replace(/^(?:true|false)$/, cell.toUpperCase())), {}],
    ['with a title and empty rows', [empty.with(0, 'Monday'), empty, ...rows.toSpliced(2, 0, empty), empty], {}],
    ['with no last line break', rows, { eof: false }],
  ])('%s', (_, table, options) => {
    const saved = stringify(table, { record_delimiter: 'windows', ...options });
    expect([read(saved), notesOf(resultsOf(saved))]).toEqual([read(fixture(name)), notesOf(resultsOf(fixture(name)))]);
  });
});

test("JMeter's rounded time stamps give no throughput", () => {
  const results = resultsOf(fixture('jmeter.jtl').replace(/^179\d+/gm, '1.79E+12'));
  expect(seriesOf(results.benchmarks()).pay).toEqual({ latency: 0.1, failed_requests: 0.5 });
  expect(results.notes()).toEqual([expect.stringContaining('the throughput is left out')]);
});

test('a comma that may be a decimal point or group thousands is refused', () => {
  const text = fixture('jmeter.jtl').replace(',90,', ',"1,090",');
  expect(() => read(text)).toThrow('out.txt has no plain number under "elapsed" in line 3.');
});

test("a row that Locust's file has lost shows in its total", () => {
  expect(() => read(fixture('locust_stats.csv').replace(/^POST.*\r?\n/m, ''))).toThrow(/part missing.*line 4/);
});

test("counts that have lost their title are not added to gungraun's last benchmark", () => {
  const counts = (count) => `  Instructions:   ${count}|N/A   (*****)\n`;
  expect(() => read(`shop::cart::add\n${counts(5)}${counts(900)}`)).toThrow(/part missing.*line 3/);
});
