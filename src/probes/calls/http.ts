import { HTTPParser } from 'http-parser-js';
import { secondsBetween } from '../../system/clock.ts';
import type { Call, OpenTap } from './tap.ts';

/** A call is a request of HTTP/1. It lasts until the last byte that comes back before the next one. */
export const tapHttp: OpenTap = (onCall) => {
  const requests = new HTTPParser(HTTPParser.REQUEST);
  let [now, sentAt, isUpgraded] = [0, 0, false];
  let latest: Call | undefined;
  requests[HTTPParser.kOnHeadersComplete] = ({ method, url, upgrade }) => {
    const path = url.replace(/^\w+:\/\/[^/]*|[?#].*/g, '');
    latest = { verb: HTTPParser.methods[method] ?? '*', parts: path, seconds: 0 };
    [sentAt, isUpgraded] = [now, upgrade];
    onCall(latest);
  };
  return {
    fromClient(chunk, at) {
      now = at;
      const outcome = isUpgraded ? undefined : requests.execute(chunk);
      if (outcome instanceof Error) throw outcome;
      return undefined;
    },
    fromService(chunk, at) {
      // A service may decline an upgrade, as most do the one that Java's client always offers.
      if (isUpgraded && /^HTTP\/1\.\d [2-5]/.test(chunk.toString('latin1', 0, 10))) {
        isUpgraded = false;
        requests.initialize(HTTPParser.REQUEST);
      }
      if (latest && !isUpgraded) latest.seconds = secondsBetween(sentAt, at);
    },
  };
};
