import { text } from 'node:stream/consumers';
import { serve } from './loopback.ts';

export const WORKFLOW_TOKEN = 'ghs_workflowToken0123456789';
export const PERSONAL_TOKEN = 'ghp_personalToken0123456789';
const LOGINS = { [WORKFLOW_TOKEN]: 'github-actions[bot]', [PERSONAL_TOKEN]: 'perf-account' };

/**
 * A stand-in for the REST API of the repository acme/shop. Push `{method, status, afterSaving}`
 * to `faults` to make the next such request fail.
 */
export async function startGitHub() {
  const github = { comments: [], requests: [], faults: [] };

  function answer(method, { pathname, searchParams }, body, login) {
    if (pathname === '/user')
      return login.endsWith('[bot]') ? [403, { message: 'Resource not accessible by integration' }] : [200, { login }];
    if (body?.body?.length > 65_536) return [422, { message: 'Body is too long (maximum is 65536 characters)' }];
    const [, issue] = /^\/repos\/acme\/shop\/issues\/(\d+)\/comments$/.exec(pathname) ?? [];
    if (issue && method === 'GET') {
      const size = Math.min(Number(searchParams.get('per_page') ?? 30), 100);
      const page = Number(searchParams.get('page') ?? 1);
      const all = github.comments.filter((comment) => comment.issue === Number(issue));
      const next = all.length > page * size && {
        link: `<${github.url}${pathname}?per_page=${size}&page=${page + 1}>; rel="next"`,
      };
      return [200, all.slice((page - 1) * size, page * size), next];
    }
    if (issue && method === 'POST') {
      github.comments.push({ id: github.comments.length + 1, issue: Number(issue), body: body.body, user: { login } });
      return [201, github.comments.at(-1)];
    }
    const comment = github.comments.find(({ id }) => pathname === `/repos/acme/shop/issues/comments/${id}`);
    return comment && method === 'PATCH'
      ? [200, Object.assign(comment, { body: body.body })]
      : [404, { message: 'Not Found' }];
  }

  const { url } = await serve(async (request, response) => {
    const { method, headers } = request;
    const address = new URL(request.url, github.url);
    const body = JSON.parse((await text(request)) || 'null');
    const login = LOGINS[headers.authorization?.split(' ')[1]];
    github.requests.push({ method, path: address.pathname, body });
    const fault = github.faults[0]?.method === method ? github.faults.shift() : undefined;
    let reply = [401, { message: 'Bad credentials' }];
    if (login && (!fault || fault.afterSaving)) reply = answer(method, address, body, login);
    const [status, result, extra] = fault
      ? [fault.status, { message: fault.message ?? 'Fault' }, fault.headers]
      : reply;
    response.writeHead(status, { 'content-type': 'application/json', ...extra }).end(JSON.stringify(result));
  });
  github.url = url;
  return github;
}
