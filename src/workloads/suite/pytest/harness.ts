import { MeasurementError } from '../../../model/errors.ts';
import type { Harness } from '../harness.ts';

export const pytest: Harness = {
  name: 'pytest',
  formats: ['pytest'],
  budgetPerCase: 1,
  callIn: () => undefined,
  build: () => Promise.reject(new MeasurementError('This harness is not built yet.')),
};
