import { cargo } from './cargo/harness.ts';
import { go } from './go/harness.ts';
import { googlebench } from './googlebench/harness.ts';
import type { Harness } from './harness.ts';
import { pytest } from './pytest/harness.ts';
import { vitest } from './vitest/harness.ts';

export const HARNESSES: readonly Harness[] = [go, cargo, pytest, vitest, googlebench];

export function harnessNamed(name: string): Harness {
  return HARNESSES.find((harness) => harness.name === name) as Harness;
}
