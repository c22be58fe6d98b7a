import { doubt } from '../model/doubt.ts';
import { measuredIn, type ResultCheck } from './grounds.ts';

/** A server whose latency was still falling when it was measured is slower than its users will find it. */
export const notWarm: ResultCheck = (report) =>
  measuredIn(report).flatMap(({ name, notes }) =>
    notes.filter(({ code }) => code === 'not-warm').map(({ text }) => doubt('not-warm', text, [name])),
  );
