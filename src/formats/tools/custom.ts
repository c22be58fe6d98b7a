import * as z from 'zod';
import type { Direction } from '../../model/run.ts';
import { hasItemWith, hasKeys, type JsonFormat, shaped } from '../format.ts';
import { numberFrom } from '../text.ts';
import { meaningOf } from '../unit-meaning.ts';

const row = z.object({
  name: z.union([z.string(), z.number()], 'every entry needs a name'),
  unit: z.string().default(''),
  value: z.unknown().optional(),
});

/** Shell scripts often quote their numbers. `1,234` is refused, as it may be one or a thousand. */
export function customValue(value: unknown): unknown {
  return typeof value === 'string' && !value.includes(',') ? numberFrom(value.trim()) : value;
}

/** github-action-benchmark's `[{name, unit, value}]`. It holds no direction, so the unit gives one unless the user does. */
function customFormat(name: string, better?: Direction): JsonFormat {
  return {
    name,
    // PowerShell writes a list of one as its item.
    recognises: (document) => hasItemWith(document, 'name', 'value') || hasKeys(document, 'name', 'value', 'unit'),
    read(document, results) {
      for (const entry of shaped(z.array(row), [document].flat())) {
        const unit = entry.unit.trim();
        results.add(String(entry.name).trim(), { unit, better, samples: [customValue(entry.value)] });
        if ((better ?? meaningOf(unit).better) === 'unknown') {
          results.note(
            'Some units do not say whether lower or higher is better, so their values are not judged. The format custom-smaller or custom-bigger says it.',
          );
        }
      }
    },
  };
}

export const custom: JsonFormat = customFormat('custom');
export const customSmaller: JsonFormat = customFormat('custom-smaller', 'lower');
export const customBigger: JsonFormat = customFormat('custom-bigger', 'higher');
