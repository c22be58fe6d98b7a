import { expect, test } from 'vitest';
import { caution, info, readNote, warning } from '../../src/model/note.ts';
import { allNotes } from '../../src/report/notes.ts';

const reportWith = (notes, benchmarks = []) => ({ notes, comparisons: [], run: { notes: [], benchmarks } });

test('notes are ranked by severity, and a repeat is dropped', () => {
  const notes = [info('a', 'Last.'), caution('b', 'Second.'), warning('c', 'First.'), info('a', 'Last.')];
  expect(JSON.stringify(allNotes(reportWith(notes)))).toBe('["Warning: First.","Second.","Last."]');
});

test('notes that differ only in their figures become one, with all their benchmarks', () => {
  const benchmarks = ['1 pair', '2 pairs', '1,500 pairs'].map((figure, index) => ({
    name: `b${index}`,
    notes: [caution('few', `It had ${figure}.`), ...(index > 0 ? [caution('other', 'Other.')] : [])],
  }));
  expect(allNotes(reportWith([], benchmarks)).map(({ text }) => text)).toEqual([
    "`b0`, `b1`, `b2`: It had 1 pair. (These are the figures of `b0`. The JSON report has the others'.)",
    '`b1`, `b2`: Other.',
  ]);
});

test('notes of one code stand together, and past three wordings are counted', () => {
  const benchmarks = [...'AABCDE'].map((cause, index) => ({
    name: `b${index}`,
    notes: [caution('failed', `It failed: ${cause}.`), ...(index === 1 ? [caution('other', 'Other.')] : [])],
  }));
  expect(allNotes(reportWith([], benchmarks)).map(({ text }) => text)).toEqual([
    '`b0`, `b1`: It failed: A.',
    '`b2`: It failed: B.',
    '`b3`: It failed: C. The JSON report has 2 more notes like this.',
    '`b1`: Other.',
  ]);
});

test('a note that is read back from JSON keeps its text, and stays a warning', () => {
  expect(readNote(JSON.parse(JSON.stringify(warning('a', 'Mind this.'))))).toMatchObject({
    severity: 'warning',
    text: 'Mind this.',
  });
});
