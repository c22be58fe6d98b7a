import { someNames } from '../model/doubt.ts';
import { caution, type Note } from '../model/note.ts';
import type { Run } from '../model/run.ts';

/** An LLM benchmark that was stored without `details.sampling` sent other requests for the same config. */
export function earlierMethodNotes(head: Run, baseRuns: Run[]): Note[] {
  const current = new Map(head.benchmarks.flatMap((each) => (each.details?.sampling ? [[each.name, each]] : [])));
  if (current.size === 0) return [];
  const names = baseRuns
    .flatMap(({ benchmarks }) => benchmarks)
    .filter(({ name, workload, state }) => state === 'ok' && workload && current.get(name)?.workload === workload)
    .flatMap(({ name, details }) => (details?.sampling ? [] : name));
  if (names.length === 0) return [];
  return [
    caution(
      'earlier-method',
      `The baseline has runs of ${someNames(names)} from an earlier Pacenote, which sent no seed, left the temperature to the server, dropped a dataset's system messages, took a word for a token on Ollama, and counted tpot up to the end of the stream. The series go on, but a change may come from that and not from the code.`,
    ),
  ];
}
