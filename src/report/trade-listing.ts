import { formatSignedPercent } from '../model/format.ts';
import type { Report } from '../model/report.ts';
import { type Listing, shortList } from './phrases.ts';
import type { TokenRate } from './token-rates.ts';
import { type Trade, tradesOf } from './trades.ts';

function changeOf({ base, head, gate }: TokenRate): string {
  const isProved = gate?.verdict === 'improved' || gate?.verdict === 'regressed';
  return `${formatSignedPercent(head / base - 1)}${isProved ? '' : ' (not proved)'}`;
}

const EXCHANGES: Record<Trade['lost'], string> = {
  oneUser: 'more answers at once, so it makes more tokens in all and fewer for each user',
  inAll: 'fewer answers at once, so it makes more tokens for each user and fewer in all',
};

export function tradeListings(report: Report): Listing[] {
  const trades = tradesOf(report);
  return Object.entries(EXCHANGES).flatMap(([lost, exchange]) =>
    shortList(
      [`This is a trade. The server works on ${exchange}. If you want that, accept the regression.`],
      trades
        .filter((trade) => trade.lost === lost)
        .map(({ benchmark, oneUser, inAll }) => [
          { name: benchmark },
          `: ${changeOf(inAll)} tokens/s in all, and ${changeOf(oneUser)} for one user`,
        ]),
    ),
  );
}
