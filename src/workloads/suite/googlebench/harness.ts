import { MeasurementError } from '../../../model/errors.ts';
import type { Harness } from '../harness.ts';

export const googlebench: Harness = {
  name: 'googlebench',
  formats: ['googlebench'],
  budgetPerCase: 1,
  callIn: () => undefined,
  build: () => Promise.reject(new MeasurementError('This harness is not built yet.')),
};
