export const PROFILE_UNITS = ['s', 'B', 'instructions'] as const;
export type ProfileUnit = (typeof PROFILE_UNITS)[number];

/**
 * What a profile gives to each function. `allocated` is all bytes, freed or not. `peak` is those in use when most are.
 * `retained` is those still in use after the work.
 */
export const MEASURES = ['time', 'instructions', 'allocated', 'peak', 'retained'] as const;
export type Measure = (typeof MEASURES)[number];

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
  peak: {
    unit: 'B',
    noun: 'heap memory',
    verb: ['holds', 'hold'],
    suffix: ' at the peak',
    more: 'more memory at the peak',
  },
  retained: { unit: 'B', noun: 'retained memory', verb: ['retains', 'retain'], suffix: '', more: 'more memory' },
};
