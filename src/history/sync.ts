import pMap from 'p-map';
import { messageOf } from '../model/errors.ts';
import { counted } from '../model/format.ts';
import { caution, type Note } from '../model/note.ts';
import type { Run } from '../model/run.ts';
import { withoutOutput } from '../model/run-texts.ts';
import { type HistoryDatabase, RECEIPTS_SUITE, type RunDocument } from './database.ts';
import { packRun, unpackRun } from './packed-run.ts';
import type { PackedRun, Remote } from './remote.ts';

const DAMAGED_RUNS_NAMED = 3;
const PACKED_AT_ONCE = 32;

/** Adds the remote's new runs to the database. Gives a note for those that are damaged. */
export async function pullRuns(remote: Remote, database: HistoryDatabase): Promise<Note[]> {
  const damaged: string[] = [];
  const unpack = (packed: PackedRun): Promise<RunDocument | never[]> =>
    unpackRun(packed).catch((error) => {
      const cause = packed.bytes.length === 0 ? 'it is empty or too large' : messageOf(error).split('. ', 1)[0];
      damaged.push(`Skipped \`${packed.path}\` in ${remote.name}, which cannot be read: ${cause}.`);
      return [];
    });
  const known = [...database.headers(), ...database.headers(RECEIPTS_SUITE)].map(({ id }) => id);
  for await (const batch of remote.read(new Set(known))) {
    database.addDocuments((await Promise.all(batch.map(unpack))).flat());
  }
  const more = damaged.length - DAMAGED_RUNS_NAMED;
  return [
    ...damaged.sort().slice(0, DAMAGED_RUNS_NAMED),
    ...(more > 0 ? [`Skipped ${counted(more, 'more damaged run')} in ${remote.name}.`] : []),
  ].map((text) => caution('damaged-run', text));
}

/** A run keeps its id without its output, so a database that has it whole never takes it back. */
export async function pushRuns(remote: Remote, runs: readonly Run[]): Promise<void> {
  const unique = [...new Map(runs.map((run) => [run.id, run])).values()];
  const packed = await pMap(unique, (run) => packRun(withoutOutput(run)), { concurrency: PACKED_AT_ONCE });
  if (packed.length > 0) await remote.add(packed);
}
