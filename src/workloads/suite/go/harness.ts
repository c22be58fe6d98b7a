import { MeasurementError } from '../../../model/errors.ts';
import type { Harness } from '../harness.ts';

export const go: Harness = {
  name: 'go',
  formats: ['go'],
  budgetPerCase: 1,
  callIn: () => undefined,
  build: () => Promise.reject(new MeasurementError('This harness is not built yet.')),
};
