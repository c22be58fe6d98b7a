import {
  isForbidden,
  statusOf
} from "./chunk-6DQOLNIU.js";

// src/ci/forges/github/identity.ts
var WORKFLOW_ACCOUNT = "github-actions[bot]";
async function identityOf(client) {
  try {
    return (await client.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isForbidden(error)) return WORKFLOW_ACCOUNT;
    throw error;
  }
}
async function appIdentity(client) {
  const answer = await client.graphql("{ viewer { login } }").catch((error) => {
    if ((statusOf(error) ?? 0) >= 500) throw error;
  });
  return answer ? answer.viewer.login.replace(/(\[bot\])?$/, "[bot]") : WORKFLOW_ACCOUNT;
}

export {
  WORKFLOW_ACCOUNT,
  identityOf,
  appIdentity
};
