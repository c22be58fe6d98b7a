import { groupBy } from '../model/group-by.ts';
import { type Report, withVerdict } from '../model/report.ts';
import { isTimeOrRate } from '../model/units.ts';
import { resultsOf } from './results.ts';
import { curveNameOf } from './sweep-names.ts';
import { type TokenRate, type TokenRates, tokenRatesOf } from './token-rates.ts';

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

function gainOf({ lost, oneUser, inAll }: Trade): TokenRate {
  return lost === 'oneUser' ? inAll : oneUser;
}

/** Proved or not, a load that looks worse on both counts got nothing in exchange. */
function looksWorse({ base, head, gate }: TokenRate): boolean {
  return head < base * (1 - (gate?.threshold ?? 0));
}

/** A gain that is proved at one load of a sweep also explains the same loss at its other loads. */
export function tradesOf(report: Report): Trade[] {
  const wrong = new Set(report.answers?.flatMap(({ differs, benchmark }) => (differs ? benchmark : [])));
  const losses = resultsOf(report).flatMap((result): Trade[] => {
    const rates = tokenRatesOf(result);
    if (!rates || !batches(rates) || wrong.has(result.benchmark.name)) return [];
    const [lost, alsoLost] = (['oneUser', 'inAll'] as const).filter((key) => rates[key].gate?.verdict === 'regressed');
    return lost && !alsoLost ? [{ ...rates, benchmark: result.benchmark.name, lost }] : [];
  });
  const alike = groupBy(losses, ({ benchmark, lost }) => `${lost} ${curveNameOf(benchmark)}`);
  return [...alike.values()]
    .filter((loads) => loads.some((load) => gainOf(load).gate?.verdict === 'improved'))
    .flat()
    .filter((load) => !looksWorse(gainOf(load)));
}

/** Whether something regressed, and only in speed that was traded. */
export function isOnlyTraded(report: Report): boolean {
  const regressed = withVerdict(report, 'regressed');
  if (regressed.length === 0) return false;
  const traded = new Set(tradesOf(report).map(({ benchmark }) => benchmark));
  return regressed.every(({ benchmark, unit }) => traded.has(benchmark) && isTimeOrRate(unit));
}
