import { MeasurementError } from '../../../model/errors.ts';
import type { Harness } from '../harness.ts';

export const cargo: Harness = {
  name: 'cargo',
  formats: ['cargo'],
  budgetPerCase: 1,
  callIn: () => undefined,
  build: () => Promise.reject(new MeasurementError('This harness is not built yet.')),
};
