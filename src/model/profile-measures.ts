export const PROFILE_UNITS = ['s', 'B', 'instructions', 'allocations'] as const;
export type ProfileUnit = (typeof PROFILE_UNITS)[number];

/**
 * What a profile gives to each function. `allocated` is all bytes, freed or not, and `allocations` their blocks.
 * `peak` is the bytes in use when most are. `retained` is those still in use after the work.
 */
const MEMORY_MEASURES = ['allocated', 'allocations', 'peak', 'retained'] as const;
export const MEASURES = ['time', 'instructions', ...MEMORY_MEASURES] as const;
export type MemoryMeasure = (typeof MEMORY_MEASURES)[number];
export type Measure = (typeof MEASURES)[number];

export function isMemory(measure: Measure): measure is MemoryMeasure {
  return (MEMORY_MEASURES as readonly Measure[]).includes(measure);
}

/** A measure's unit, and the words for it. */
interface MeasureTerms {
  unit: ProfileUnit;
  /** As in "the added CPU time". */
  noun: string;
  /** What an operation or a function does, in the singular and the plural. */
  verb: [string, string];
  /** What follows an amount of it. */
  suffix: string;
  /** As in "takes more CPU time". */
  more: string;
}

export const TERMS: Record<Measure, MeasureTerms> = {
  time: { unit: 's', noun: 'CPU time', verb: ['takes', 'take'], suffix: ' of CPU time', more: 'more CPU time' },
  instructions: {
    unit: 'instructions',
    noun: 'work',
    verb: ['executes', 'execute'],
    suffix: '',
    more: 'more instructions',
  },
  allocated: { unit: 'B', noun: 'allocation', verb: ['allocates', 'allocate'], suffix: '', more: 'more memory' },
  allocations: {
    unit: 'allocations',
    noun: 'allocations',
    verb: ['makes', 'make'],
    suffix: '',
    more: 'more allocations',
  },
  peak: {
    unit: 'B',
    noun: 'heap memory',
    verb: ['holds', 'hold'],
    suffix: ' at the peak',
    more: 'more memory at the peak',
  },
  retained: { unit: 'B', noun: 'retained memory', verb: ['retains', 'retain'], suffix: '', more: 'more memory' },
};
