import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDataFile } from '../../../src/workloads/template/data-file.ts';
import { Project } from '../../support/project.ts';

describe('a data file', () => {
  const read = (content) => readDataFile({ name: 'rows', path: new Project({ rows: content }).path('rows') });
  const rowsIn = (content) => {
    const table = read(content);
    const rowAt = (_, row) => Object.fromEntries([...table.columns].map((name) => [name, table.cell(row, name)]));
    return Array.from({ length: table.length }, rowAt);
  };
  const CLEAN = 'user,city\nu1,"Zürich, ZH"\n007,Oslo\n';

  test.each([
    ['clean', CLEAN],
    ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['UTF-16 with tabs', Buffer.from('\uFEFFuser\tcity\r\nu1\tZürich, ZH\r\n007\tOslo', 'utf16le')],
    ['semicolons and empty rows', ';;\n\nuser;city;\nu1;Zürich, ZH;\n;;\n  \n007;Oslo;\n;;\n'],
    ["Excel's sep line", 'sep=;\nuser;city\nu1;Zürich, ZH\n007;Oslo\n'],
    ['spaces, quotes and old Mac line ends', '"user" , "city"\r u1 , "Zürich, ZH"\r007, Oslo \r'],
    ['a repeated header', 'user,city\nu1,"Zürich, ZH"\nuser,city\n007,Oslo\n'],
    ['JSON Lines', '\uFEFF{"user":"u1","city":"Zürich, ZH"}\r\n\r\n{"user":"007","city":"Oslo"}'],
    ['a JSON list', '[\n{"user":"u1","city":"Zürich, ZH"},\n{"user":"007","city":"Oslo"}]'],
  ])('is read: %s', (_, content) => {
    expect(rowsIn(content)).toEqual([
      { user: 'u1', city: 'Zürich, ZH' },
      { user: '007', city: 'Oslo' },
    ]);
  });

  test.each([
    ['a word that is searched for', 'q\nshoes\ntotal\n'],
    ['a total above the last row', 'q,limit\ntotal,5\nshoes,6\n'],
    ['a user named Total', 'user,password\nu1,first\nTotal,second\n'],
    ['a word above numbers, in a row with other data', 'user,page\nada,last\nbob,2\ncy,3\n'],
    ['a first row with gaps', 'user,city,age\n,Oslo,\nbob,Lima,30\ncy,Rome,40\n'],
  ])('keeps %s', (_, content) => {
    expect(read(content).length).toBe(content.split('\n').length - 2);
  });

  test('gives back any cells, however they are padded and separated', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'aé7 ",;|\t\n'), maxLength: 5 });
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 });
    const property = fc.property(
      rows,
      fc.constantFrom(...',;|\t'),
      fc.constantFrom('', '  '),
      (given, separator, pad) => {
        const written = (text) => pad + (/^[aé7]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`) + pad;
        const lines = [['id', 'x', 'y'], ...given.map((cells, at) => [`${at}`, ...cells])];
        const content = lines.map((cells) => cells.map(written).join(separator)).join('\r\n');
        expect(rowsIn(content)).toEqual(given.map(([x, y], at) => ({ id: `${at}`, x, y })));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('of thousands of rows keeps each cell, and knows its first short row', () => {
    const rows = Array.from({ length: 3000 }, (_, at) => ({ a: `é${at}`, b: at % 7 === 6 ? undefined : `${at}` }));
    const content = `a,b\n${rows.map(({ a, b }) => (b ? `${a},${b}` : a)).join('\n')}`;
    expect(rowsIn(content)).toEqual(rows);
    expect(['a', 'b'].map((name) => read(content).placeLacking(name))).toEqual([undefined, 'line 8']);
  });

  test('that is named as JSON Lines is never taken for CSV', () => {
    const path = new Project({ 'rows.jsonl': '// users\n{"a":1}\n' }).path('rows.jsonl');
    expect(() => readDataFile({ name: 'rows.jsonl', path })).toThrow('line 1 is not valid JSON');
  });

  test('is read once for all that name it, and again when it has changed', () => {
    const project = new Project({ rows: 'q\na\n' });
    const file = { name: 'rows', path: project.path('rows') };
    expect(readDataFile(file)).toBe(readDataFile({ ...file }));
    project.write({ rows: 'q\nnew\n' });
    expect(readDataFile(file).cell(0, 'q')).toBe('new');
  });

  test.each([
    ['user,password\n', /has no rows/],
    ['user,password\nu1,hidden,more\n', /line 2 has more cells than the 2 names in line 1/],
    ['user,password\nu1,"hidden\n', /the row in line 2 is not valid CSV/],
    ['user,password\n\nu1,"a\r\nb"\nu2,hidden,more\n', /line 5 has more cells/],
    ['user,city,amount\nhidden,Oslo,3\nu2,Lima,4\nTotal,,7\n', /line 4 looks like a row of totals/],
    ['user;amount\nhidden;1.200,50 €\nSumme:;1.200,50 €\n;\n', /line 3 looks like a row of totals/],
    ['user,amount,weight\n,$,kg\nhidden,12.5,3\nu2,7,4\n', /line 2 looks like a row of units/],
    ['id,time\n-,[ms]\n1,5\n', /line 2 looks like a row of units/],
    ['id,count\n,-\n1,5\n2,6\nTotal,11\n', /line 2 looks like a row of units/],
    ['user,user\nu1,hidden\n', /column 2 has the name of an earlier one/],
    ['{"a":1}\n{"password":hidden}\n', /line 2 is not valid JSON/],
    ['{"a":1}\n"hidden"\n', /line 2 is not an object/],
    [Buffer.from('city\nZürich\n', 'latin1'), /not UTF-8/],
  ])('%j is refused, and not quoted', (content, message) => {
    expect(() => read(content)).toThrow(message);
    expect(() => read(content)).not.toThrow(/hidden/);
  });
});
