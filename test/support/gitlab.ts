import { buffer } from 'node:stream/consumers';
import { serve } from './loopback.ts';

export const GITLAB_TOKEN = 'glpat-reporterToken0123456789';
export const READ_API_TOKEN = 'glpat-readApiToken0123456789';
export const JOB_TOKEN = 'glcbt-jobToken0123456789';
export const BOT = { id: 900, username: 'project_42_bot' };

/** The variables of a push's job in the project acme/shop. */
export const GITLAB_JOB = {
  CI: 'true',
  GITLAB_CI: 'true',
  CI_DEFAULT_BRANCH: 'main',
  CI_JOB_NAME: 'pacenote',
  CI_JOB_TOKEN: JOB_TOKEN,
  CI_PIPELINE_SOURCE: 'push',
  CI_PIPELINE_URL: 'https://gitlab.test/acme/shop/-/pipelines/1',
  CI_PROJECT_ID: '42',
  CI_PROJECT_PATH: 'acme/shop',
  CI_PROJECT_URL: 'https://gitlab.test/acme/shop',
};

/** What a detached pipeline of the merge request 7 adds. */
export function mergeRequest(head, base) {
  return {
    CI_COMMIT_SHA: head,
    CI_PIPELINE_SOURCE: 'merge_request_event',
    CI_MERGE_REQUEST_DIFF_BASE_SHA: base,
    CI_MERGE_REQUEST_EVENT_TYPE: 'detached',
    CI_MERGE_REQUEST_ID: '123456',
    CI_MERGE_REQUEST_IID: '7',
    CI_MERGE_REQUEST_PROJECT_ID: '42',
    CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: 'feature',
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: '',
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: '',
  };
}

const NOT_FOUND = [404, { message: '404 Not found' }];
const UNAUTHORIZED = [401, { message: '401 Unauthorized' }];
const FOR_JOB_TOKENS = /^(\w+ packages|GET merge_requests\/\d+(\/notes)?$)/;

function paged(all, { page = 1, per_page = 20 }) {
  const size = Math.min(per_page, 100);
  const next = all.length > page * size ? Number(page) + 1 : '';
  return [200, all.slice((page - 1) * size, page * size), { 'x-next-page': next }];
}

/**
 * A stand-in for the REST API of the project 42, acme/shop, with the merge request 7. Push `{method, status, headers,
 * afterSaving}` to `faults` to make the next such request fail. Downloads are redirected to a store, as on gitlab.com.
 */
export async function startGitLab() {
  const gitlab = {
    mergeRequest: { iid: 7, state: 'opened', source_branch: 'feature', target_branch: 'main', labels: [] },
    labelEvents: [],
    notes: [],
    issues: [],
    packages: [],
    quickActions: [],
    faults: [],
    storeHeaders: [],
  };
  const store = await serve(({ url, headers }, response) => {
    gitlab.storeHeaders.push(...Object.keys(headers));
    const [, id, index] = url.split('/');
    response.end(gitlab.packages[id - 1].files[index].bytes);
  });

  /** GitLab drops carriage returns and the space at the end, and obeys a line that starts with a command. */
  function saved(text) {
    const plain = text.replaceAll('\r', '').trimEnd();
    gitlab.quickActions.push(...(plain.match(/^\/(close|merge|approve|label)(?= |$)/gim) ?? []));
    return plain;
  }

  const packageOf = (name, version) => gitlab.packages.find((each) => each.name === name && each.version === version);
  const routes = {
    'GET merge_requests/7': () => [200, gitlab.mergeRequest],
    'GET merge_requests/7/resource_label_events': ({ query }) => paged(gitlab.labelEvents, query),
    'GET merge_requests/7/notes': ({ query }) =>
      paged(query.sort === 'asc' ? gitlab.notes : gitlab.notes.toReversed(), query),
    'POST merge_requests/7/notes': ({ body }) => [201, gitlab.addNote(saved(body.body), BOT)],
    'PUT merge_requests/7/notes/(\\d+)'({ body }, id) {
      const note = gitlab.notes[id - 1];
      if (note.author.id !== BOT.id) return [403, { message: '403 Forbidden' }];
      return [200, Object.assign(note, { body: saved(body.body), edits: note.edits + 1 })];
    },
    'GET issues'({ query }) {
      const { author_id: author, labels, state = 'all' } = query;
      const found = gitlab.issues
        .filter((issue) => state === 'all' || issue.state === state)
        .filter(
          (issue) => (!author || issue.author.id === Number(author)) && (!labels || issue.labels.includes(labels)),
        );
      return paged(found.toReversed(), query);
    },
    'POST issues'({ body: { title, description, labels } }) {
      if (title.length > 255) return [400, { message: { title: ['is too long (maximum is 255 characters)'] } }];
      return [201, gitlab.addIssue({ title, description: saved(description), labels: labels.split(','), author: BOT })];
    },
    'PUT issues/(\\d+)'({ body: { description, state_event: event } }, iid) {
      const changes = event === 'close' ? { state: 'closed' } : { description: saved(description) };
      return [200, Object.assign(gitlab.issues[iid - 1], changes)];
    },
    'POST issues/(\\d+)/notes': ({ body }, iid) => [201, { id: gitlab.issues[iid - 1].said.push(saved(body.body)) }],
    'GET packages': ({ query }) =>
      paged(
        gitlab.packages.flatMap(({ files, ...facts }) => (facts.name.includes(query.package_name) ? facts : [])),
        query,
      ),
    'GET packages/(\\d+)/package_files': ({ query }, id) =>
      paged(
        gitlab.packages[id - 1].files.map(({ file_name, bytes }) => ({ file_name, size: bytes.length })),
        query,
      ),
    'PUT packages/generic/([\\w.+-]+)/([\\w.+-]+)/([\\w.+-]+)'({ bytes }, name, version, file_name) {
      if (!packageOf(name, version)) gitlab.packages.push({ id: gitlab.packages.length + 1, name, version, files: [] });
      packageOf(name, version).files.push({ file_name, bytes });
      return [201, { message: '201 Created' }];
    },
    'GET packages/generic/([\\w.+-]+)/([\\w.+-]+)/([\\w.+-]+)'(_, name, version, fileName) {
      const { id, files = [] } = packageOf(name, version) ?? {};
      const index = files.findLastIndex(({ file_name }) => file_name === fileName);
      return index < 0 ? NOT_FOUND : [302, {}, { location: `${store.url}/${id}/${index}` }];
    },
  };

  function answer({ method, headers }, { pathname, searchParams }, bytes) {
    const token = headers['private-token'];
    const call = `${method} ${pathname.replace(/^\/api\/v4\/projects\/(42|acme%2Fshop)\//, '')}`;
    const isJob = headers['job-token'] === JOB_TOKEN && FOR_JOB_TOKENS.test(call);
    if (!isJob && ![GITLAB_TOKEN, READ_API_TOKEN].includes(token)) return UNAUTHORIZED;
    if (token === READ_API_TOKEN && method !== 'GET') return [403, { error: 'insufficient_scope' }];
    if (call === 'GET /api/v4/user') return [200, BOT];
    const body = headers['content-type'] === 'application/json' ? JSON.parse(bytes) : undefined;
    for (const [pattern, route] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(call);
      if (match) return route({ query: Object.fromEntries(searchParams), body, bytes }, ...match.slice(1));
    }
    return NOT_FOUND;
  }

  const { url } = await serve(async (request, response) => {
    const bytes = await buffer(request);
    const fault = gitlab.faults[0]?.method === request.method ? gitlab.faults.shift() : undefined;
    const reply = !fault || fault.afterSaving ? answer(request, new URL(request.url, url), bytes) : [];
    const [status, result, headers] = fault ? [fault.status, { message: 'Fault' }, fault.headers] : reply;
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(result));
  });

  gitlab.addNote = (body, author) => {
    gitlab.notes.push({ id: gitlab.notes.length + 1, body, author, edits: 0 });
    return gitlab.notes.at(-1);
  };
  gitlab.addIssue = (fields) => {
    gitlab.issues.push({ iid: gitlab.issues.length + 1, state: 'opened', labels: [], said: [], ...fields });
    return gitlab.issues.at(-1);
  };
  gitlab.label = (name) => {
    gitlab.mergeRequest.labels = [name];
    gitlab.labelEvents.push({ id: gitlab.labelEvents.length + 1, action: 'add', label: { name } });
  };
  gitlab.apiUrl = `${url}/api/v4`;
  gitlab.env = { ...GITLAB_JOB, CI_API_V4_URL: gitlab.apiUrl };
  return gitlab;
}
