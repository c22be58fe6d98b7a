import type { CardReading } from './telemetry.ts';

/** The UUIDs of the cards that CUDA shows under this `CUDA_VISIBLE_DEVICES`. The list ends at its first invalid entry. */
export function visibleCards(cards: Pick<CardReading, 'uuid' | 'index'>[], devices: string | undefined): string[] {
  const uuidsOf = (some: typeof cards): string[] => [...new Set(some.map(({ uuid }) => uuid))];
  if (devices === undefined) return uuidsOf(cards);
  const visible = new Set<string>();
  for (const entry of devices.split(',').map((each) => each.trim())) {
    const isUuid = entry.startsWith('GPU-');
    const matches = uuidsOf(cards.filter(({ uuid, index }) => (isUuid ? uuid.startsWith(entry) : index === entry)));
    // A UUID may be cut short while it names one card. An index names one on each exporter's machine.
    if (matches.length === 0 || (isUuid && matches.length > 1)) break;
    for (const uuid of matches) visible.add(uuid);
  }
  return [...visible];
}
