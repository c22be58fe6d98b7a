import { expect, test } from 'vitest';
import { CsvTable } from '../../../src/workloads/template/csv-table.ts';

test.each([
  'op,a,b\nadd,1,2\nmul,3,4\nsum,5,7',
  'aggregate,days\nmin,7\nmax,7\naverage,7',
  'sort,limit\nname,10\ndate,20\ntotal,50',
  'title,year\nAlien,1979\nHeat,1995\nTotal Recall,1990',
  'q,page\nshoes,0\nhats,0\n,0',
  'q,page\nshoes,1\n,1',
  'id,page\n1,1\n2,2\n3,3',
])('the last row of %j is data', (text) => {
  expect(new CsvTable(text).length).toBe(text.split('\n').length - 1);
});

test.each([
  'user,n\na,0.1\nb,0.2\ntotal,0.3',
  'user,n\na,"$1,200.50"\nb,-3\nTOTAL (2 users),"$1,197.50"',
  'user;n\na;1.200,50\nb;3\nSumme Mai;1.203,50',
  'id,user,n\n1,a,4\n2,b,5\n,,9',
  'user,n\na,1\nb,2\nTotal,40',
])('the last row of %j is refused as totals', (text) => {
  expect(() => new CsvTable(text)).toThrow('line 4 looks like a row of totals');
});
