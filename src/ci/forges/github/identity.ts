import type { Octokit } from '@octokit/rest';
import { isForbidden, statusOf } from '../faults.ts';

export const WORKFLOW_ACCOUNT = 'github-actions[bot]';

/** A workflow's token may not ask who it is. It writes as this account. */
export async function identityOf(client: Octokit): Promise<string> {
  try {
    return (await client.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isForbidden(error)) return WORKFLOW_ACCOUNT;
    throw error;
  }
}

/** Another app's token is refused by the REST API too, and only GraphQL tells the two apart. */
export async function appIdentity(client: Octokit): Promise<string> {
  const answer = await client.graphql<{ viewer: { login: string } }>('{ viewer { login } }').catch((error) => {
    if ((statusOf(error) ?? 0) >= 500) throw error;
  });
  return answer ? answer.viewer.login.replace(/(\[bot\])?$/, '[bot]') : WORKFLOW_ACCOUNT;
}
