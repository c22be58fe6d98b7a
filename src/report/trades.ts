import { groupBy } from '../model/group-by.ts';
import { type Report, withVerdict } from '../model/report.ts';
import { resultsOf } from './results.ts';
import { curveNameOf } from './sweep-names.ts';
import { type TokenRates, tokenRatesOf } from './token-rates.ts';

/** Nearer to two than to one. With one answer at a time, the same two changes are of prefill and decode themselves. */
const LEAST_ANSWERS_AT_ONCE = 1.5;

/** A load at which one of the two rates regressed, in exchange for the other. */
export interface Trade extends TokenRates {
  benchmark: string;
  lost: keyof TokenRates;
}

function batches({ oneUser, inAll }: TokenRates): boolean {
  return Math.max(inAll.base / oneUser.base, inAll.head / oneUser.head) >= LEAST_ANSWERS_AT_ONCE;
}

function isGainProved({ lost, oneUser, inAll }: Trade): boolean {
  return (lost === 'oneUser' ? inAll : oneUser).gate?.verdict === 'improved';
}

/** A gain that is proved at one load of a sweep also explains the same loss at its other loads. */
export function tradesOf(report: Report): Trade[] {
  const losses = resultsOf(report).flatMap((result): Trade[] => {
    const rates = tokenRatesOf(result);
    if (!rates || !batches(rates)) return [];
    const [lost, alsoLost] = (['oneUser', 'inAll'] as const).filter((key) => rates[key].gate?.verdict === 'regressed');
    return lost && !alsoLost ? [{ ...rates, benchmark: result.benchmark.name, lost }] : [];
  });
  const alike = groupBy(losses, ({ benchmark, lost }) => `${lost} ${curveNameOf(benchmark)}`);
  return [...alike.values()].filter((loads) => loads.some(isGainProved)).flat();
}

/** Whether something regressed, and only where it was traded. */
export function isOnlyTraded(report: Report): boolean {
  const regressed = withVerdict(report, 'regressed');
  if (regressed.length === 0) return false;
  const traded = new Set(tradesOf(report).map(({ benchmark }) => benchmark));
  return regressed.every(({ benchmark }) => traded.has(benchmark));
}
