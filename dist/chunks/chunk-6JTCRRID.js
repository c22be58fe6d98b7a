// src/ci/detect.ts
async function detectCi(context, token) {
  if (context.env.GITHUB_ACTIONS === "true")
    return (await import("./actions-56I3IXAO.js")).githubActions(context, token);
  if (context.env.BUILDKITE === "true") return (await import("./buildkite-7OEFUOCO.js")).buildkite(context, token);
  return void 0;
}

export {
  detectCi
};
