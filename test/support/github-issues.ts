import { text } from 'node:stream/consumers';
import { recordOf } from './github.ts';
import { serve } from './loopback.ts';

const ROUTE = /^\/repos\/acme\/shop\/issues(?:\/(\d+)(\/comments)?)?$/;

/**
 * A stand-in for the issues of acme/shop, as a workflow's token sees them. `login` is who the token writes as.
 * Push `{status, afterSaving}` to `faults` to make the next POST fail.
 */
export async function startIssues() {
  const github = { issues: [], requests: [], faults: [], login: 'github-actions[bot]', writes: 0 };

  function list(address) {
    const { state = 'open', creator, labels, per_page = 30, page = 1 } = Object.fromEntries(address.searchParams);
    const all = github.issues
      .filter((issue) => state === 'all' || issue.state === state)
      .filter((issue) => !creator || issue.user.login === creator)
      .filter((issue) => !labels || labels.split(',').every((label) => issue.labels.some(({ name }) => name === label)))
      .reverse();
    const size = Math.min(per_page, 100);
    address.searchParams.set('page', Number(page) + 1);
    const link = all.length > page * size && { link: `<${address}>; rel="next"` };
    return [200, all.slice((page - 1) * size, page * size), link];
  }

  function answer(method, address, body) {
    if (address.pathname === '/user') return [403, { message: 'Resource not accessible by integration' }];
    const [path, number, isComment] = ROUTE.exec(address.pathname) ?? [];
    const issue = github.issues.find((one) => one.number === Number(number));
    if (!path || (number && !issue)) return [404, { message: 'Not Found' }];
    if (method === 'GET') return list(address);
    if (body.body?.length > 65_536 || body.title?.length > 256) return [422, { message: 'Validation Failed' }];
    github.writes++;
    if (method === 'PATCH') return [200, Object.assign(issue, body)];
    if (isComment) return [201, { id: issue.said.push(body.body) }];
    return [201, github.add({ ...body, labels: body.labels.map((name) => ({ name })) })];
  }

  github.add = (fields) => {
    const number = github.issues.length + 1;
    github.issues.push({ number, state: 'open', user: { login: github.login }, labels: [], said: [], ...fields });
    return github.issues.at(-1);
  };
  const { url } = await serve(async (request, response) => {
    const body = JSON.parse((await text(request)) || 'null');
    const address = new URL(request.url, url);
    github.requests.push(recordOf(request.method, address, body));
    const fault = request.method === 'POST' ? github.faults.shift() : undefined;
    const reply = !fault || fault.afterSaving ? answer(request.method, address, body) : [];
    const [status, result, headers] = fault ? [fault.status, { message: 'Fault' }] : reply;
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(result));
  });
  github.url = url;
  return github;
}
