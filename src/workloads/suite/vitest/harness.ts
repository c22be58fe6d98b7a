import { MeasurementError } from '../../../model/errors.ts';
import type { Harness } from '../harness.ts';

export const vitest: Harness = {
  name: 'vitest',
  formats: ['vitest'],
  budgetPerCase: 1,
  callIn: () => undefined,
  build: () => Promise.reject(new MeasurementError('This harness is not built yet.')),
};
