import { isSecretName } from '../../model/secret-names.ts';
import type { Secrets } from '../../model/secrets.ts';
import type { Target } from '../../subject/target.ts';
import type { Connection } from '../../system/http/connection.ts';
import type { Exchange } from '../../system/http/exchange.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { headerValues } from '../../system/http/response-headers.ts';
import { excerptOf, type Scrubber } from '../http/excerpt.ts';
import { baseKeyOf } from '../http/link.ts';
import { RequestMaker } from '../http/request-maker.ts';
import type { RequestPlan } from '../http/request-plan.ts';
import { ResponseCheck } from '../http/response-check.ts';
import { textsIn } from '../template/json.ts';
import { describeDeadEnd, valueAt } from '../template/json-path.ts';
import type { Values } from '../template/template.ts';
import type { CookieJar } from './cookie-jar.ts';
import type { Source, Step } from './settings.ts';

/** What one virtual user carries from step to step. */
export interface Session {
  values: Values;
  cookies: CookieJar;
  scrubber: Scrubber;
}

function found(source: Source, response: ResponseCheck, scrubber: Scrubber): unknown {
  const value =
    'header' in source ? headerValues(response.headers, source.header)[0] : valueAt(response.json, source.path);
  if (value !== undefined && value !== null) return value;
  const instead = 'path' in source ? ` (${excerptOf(describeDeadEnd(response.json, source.path), scrubber)})` : '';
  throw new RequestFailure(`the response has no ${source.written} to save${instead}`);
}

/** Sends one step for any virtual user. */
export class StepSender {
  readonly step: Step;
  readonly origin: string;
  readonly weight: number | undefined;
  readonly #maker: RequestMaker;
  readonly #links: Set<string>;
  readonly #secrets: Secrets;
  readonly #savesJson: boolean;
  readonly #secretNames: Set<string>;

  /** `links` are the names with which any step's address starts. */
  constructor(step: Step, plan: RequestPlan, target: Target, links: Set<string>) {
    this.step = step;
    this.weight = step.weight;
    this.#maker = new RequestMaker(plan, target);
    this.origin = this.#maker.origin;
    this.#links = links;
    this.#secrets = target.secrets;
    this.#savesJson = step.saves.some(([, source]) => 'path' in source);
    this.#secretNames = new Set(step.saves.map(([name]) => name).filter(isSecretName));
  }

  /** Rejects with a `RequestFailure`. Checks and saves come after the exchange's times were taken. */
  async send(connection: Connection, { values, cookies, scrubber }: Session): Promise<Exchange> {
    const request = this.#maker.request(values);
    const hosts = this.#maker.hostNames(values);
    const cookie = cookies.headerFor(hosts, request.path);
    if (cookie) addCookies(request.headers, cookie);
    const response = new ResponseCheck(this.#maker.expectation(values), this.#savesJson);
    const exchange = await connection.exchange(request, response);
    for (const header of headerValues(response.headers, 'set-cookie'))
      this.#secrets.addOneOfMany(cookies.store(header, hosts, request.path), false);
    const decompressing = response.verify(scrubber);
    if (decompressing) await decompressing;
    for (const [name, source] of this.step.saves) {
      const value = found(source, response, scrubber);
      values.set(name, value);
      if (this.#links.has(name)) {
        const base = this.origin + request.path;
        values.set(baseKeyOf(name), base);
        // The server sees it encoded and without its fragment, and may quote it so.
        const url = URL.parse(String(value), base);
        const sent = url ? url.pathname + url.search : '';
        if (/[#%]/.test(sent + value)) this.#secrets.addOneOfMany(sent, false);
      }
      // A session's id is a secret under any name. A plain number is more likely a count or a row's id.
      const isNamedSecret = this.#secretNames.has(name);
      if (typeof value !== 'number' || isNamedSecret)
        for (const text of textsIn(value)) this.#secrets.addOneOfMany(text, isNamedSecret);
    }
    return exchange;
  }
}

/** A request may have only one `Cookie` header. */
function addCookies(headers: string[], cookies: string): void {
  const own = headers.findIndex((name, at) => at % 2 === 0 && name === 'cookie');
  if (own < 0) headers.push('cookie', cookies);
  else headers[own + 1] += `; ${cookies}`;
}
