import type { KeyPath } from '../../config/config.ts';
import { requireRoom } from '../../config/room.ts';
import type { Length } from './lengths.ts';
import { type LlmEntry, type LlmRequestEntry, SWEPT_KEYS, type WrittenLlmEntry } from './settings.ts';

function lengthLabel(length: Length): string {
  return typeof length === 'number' ? String(length) : `${length.min}-${length.max}`;
}

/** One entry for each combination of the listed lengths, with its name. */
export function sweepLengths(
  key: string,
  written: WrittenLlmEntry,
  path: KeyPath,
): { name: string; entry: LlmEntry }[] {
  const { llm = {} } = written;
  const loads = (written.concurrency?.length ?? 1) * (written.rate?.length ?? 1);
  let points = [{ name: key, llm: llm as LlmRequestEntry }];
  for (const swept of SWEPT_KEYS) {
    const lengths = llm[swept];
    if (!lengths) continue;
    requireRoom(points.length * lengths.length * loads, path);
    points = points.flatMap((point) =>
      lengths.map((length) => ({
        name: lengths.length > 1 ? `${point.name}/${swept}=${lengthLabel(length)}` : point.name,
        llm: { ...point.llm, [swept]: length },
      })),
    );
  }
  return points.map((point) => ({ name: point.name, entry: { ...written, llm: point.llm } }));
}
