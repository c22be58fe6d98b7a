// A case whose time moved, though it uses nothing that the change touched, was moved by the layout of the code.
import type { BenchmarkConfig } from '../config/config.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';

/** Those of `names` that are proved untouched. Both checkouts must be set up. */
export async function untouchedCases(
  _context: RunContext,
  _base: Checkout,
  _head: Checkout,
  _benchmark: BenchmarkConfig,
  _names: string[],
): Promise<string[]> {
  return [];
}
