import { clipped } from '../../../model/format.ts';
import { withoutQuickActions, withoutReferences } from '../../../report/markdown-nodes.ts';
import type { ServiceContext } from '../../../system/http/call-service.ts';
import type { Forge } from '../forge.ts';
import { GitlabClient, type GitlabProject } from './client.ts';

/** GitLab refuses more than 255 characters. */
const LONGEST_TITLE = 250;
const RIGHTS = 'the scope "api" and the role Reporter';

interface MergeRequest {
  state: string;
  source_branch: string;
  target_branch: string;
  labels: string[];
}

interface Note {
  id: number;
  body: string;
  author: { id: number };
}

interface LabelEvent {
  id: number;
  action: string;
  /** Null once the label is deleted. */
  label: { name: string } | null;
}

interface Issue {
  iid: number;
  state: string;
  description: string | null;
}

export function gitlab(project: GitlabProject, token: string, context: ServiceContext): Forge {
  const client = new GitlabClient(project, { 'private-token': token }, context);
  const ownId = async (): Promise<number> => (await client.json<{ id: number }>('GET', '/user')).id;
  const mergeRequest = (iid: number): Promise<MergeRequest> => client.json('GET', `merge_requests/${iid}`);
  const writeNote = (method: string, path: string, body: string): Promise<unknown> =>
    client.send(method, path, { body: withoutQuickActions(body) });
  return {
    signal: context.signal,
    rights: { comments: RIGHTS, issues: `${RIGHTS}, and turn on the project's issues` },

    async pullRequest(iid) {
      const { source_branch: branch, target_branch: baseBranch, state } = await mergeRequest(iid);
      // It is locked while it is being merged.
      return { branch, baseBranch, isOpen: state === 'opened' || state === 'locked' };
    },
    labels: async (iid) => (await mergeRequest(iid)).labels,
    labellings: async (iid) =>
      (await client.list<LabelEvent>(`merge_requests/${iid}/resource_label_events`)).flatMap(({ id, action, label }) =>
        action === 'add' && label ? { id, label: label.name } : [],
      ),

    async ownComments(iid, marker) {
      const own = await ownId();
      const notes = await client.list<Note>(`merge_requests/${iid}/notes`, { sort: 'asc' });
      return notes.filter(({ author, body }) => author.id === own && body.startsWith(marker));
    },
    addComment: (iid, body) => writeNote('POST', `merge_requests/${iid}/notes`, body),
    editComment: (iid, id, body) => writeNote('PUT', `merge_requests/${iid}/notes/${id}`, body),

    async issues(label) {
      const list = (filter: Record<string, string>): Promise<Issue[]> =>
        client.list('issues', { ...filter, scope: 'all', state: 'all' });
      const found = [...(await list({ author_id: String(await ownId()) })), ...(await list({ labels: label }))];
      return found.map(({ iid, state, description }) => ({
        number: iid,
        isOpen: state === 'opened',
        body: description ?? '',
      }));
    },
    async openIssue(title, body, label) {
      // In a title, GitLab finds mentions even between backticks.
      const fields = {
        title: clipped(withoutReferences(title), LONGEST_TITLE),
        description: withoutQuickActions(body),
        labels: label,
      };
      return (await client.json<Issue>('POST', 'issues', fields)).iid;
    },
    editIssue: (iid, body) => client.send('PUT', `issues/${iid}`, { description: withoutQuickActions(body) }),
    closeIssue: (iid) => client.send('PUT', `issues/${iid}`, { state_event: 'close' }),
    commentOnIssue: (iid, body) => writeNote('POST', `issues/${iid}/notes`, body),
  };
}
