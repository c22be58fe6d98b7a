import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/ci/detect.ts
async function detectCi(context, token) {
  if (context.env.GITHUB_ACTIONS === "true")
    return (await import("./actions-77LPJDKO.js")).githubActions(context, token);
  if (context.env.BUILDKITE === "true") return (await import("./buildkite-4YY5PZMQ.js")).buildkite(context, token);
  return void 0;
}

export {
  detectCi
};
