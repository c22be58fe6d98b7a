import { buffer, json } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { serve } from './loopback.ts';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';

/** A stand-in for GitHub's results service and the blob store behind it. */
export async function startArtifactService() {
  const artifacts = [];
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const token = `${encode({ alg: 'none' })}.${encode({ scp: 'Actions.Results:run-1:job-1' })}.signature`;

  const methods = {
    CreateArtifact({ name }) {
      if (artifacts.some((artifact) => artifact.name === name))
        return [409, { code: 'already_exists', msg: 'an artifact with this name already exists' }];
      const index = artifacts.push({ name, blocks: new Map() }) - 1;
      return [200, { ok: true, signed_upload_url: `${url}/account/container/${index}?sig=upload-signature` }];
    },
    FinalizeArtifact({ name, size }) {
      const index = artifacts.findIndex((artifact) => artifact.name === name);
      if (artifacts[index]?.zip?.length !== Number(size))
        return [400, { code: 'invalid_argument', msg: 'size mismatch' }];
      const entries = Object.entries(unzipSync(artifacts[index].zip));
      artifacts[index].files = Object.fromEntries(
        entries.map(([file, bytes]) => [file, Buffer.from(bytes).toString()]),
      );
      return [200, { ok: true, artifact_id: String(index + 1) }];
    },
  };

  const { url } = await serve(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    if (pathname.startsWith(SERVICE)) {
      const isAuthorised = request.headers.authorization === `Bearer ${token}`;
      const [status, body] = isAuthorised
        ? methods[pathname.slice(SERVICE.length)](await json(request))
        : [401, { msg: 'unauthenticated' }];
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    }
    const artifact = artifacts[Number(pathname.split('/').at(-1))];
    const body = await buffer(request);
    if (searchParams.get('comp') === 'block') artifact.blocks.set(searchParams.get('blockid'), body);
    else
      artifact.zip = Buffer.concat(
        [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, id]) => artifact.blocks.get(id)),
      );
    response.writeHead(201).end();
  });
  return { artifacts, env: { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: token } };
}
