import {
  require_undici
} from "./chunk-XGWTHQIO.js";
import {
  remoteTimeout,
  waitingFor
} from "./chunk-6FNZKUVR.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/system/http/call-service.ts
var import_undici2 = __toESM(require_undici(), 1);

// src/system/http/proxy.ts
var import_undici = __toESM(require_undici(), 1);
var LOOPBACK = "localhost,127.0.0.1,[::1]";
var agents = /* @__PURE__ */ new Map();
function proxyFor(url, env) {
  const name = `${new URL(url).protocol.slice(0, -1)}_proxy`;
  const given = (env[name] || env[name.toUpperCase()] || "").trim();
  const address = given === "" || given.includes("://") ? given : `http://${given}`;
  if (address === "" || URL.canParse(address)) return address;
  throw new InputError(`${name.toUpperCase()} is no address. Write it like http://proxy.example.com:3128.`);
}
function dispatcherFor(url, env) {
  const proxy = proxyFor(url, env);
  const exempt = (env.no_proxy || env.NO_PROXY || "").trim();
  const noProxy = exempt === "*" ? exempt : `${exempt},${LOOPBACK}`;
  const key = `${proxy} ${noProxy}`;
  const settings = { httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTunnel: false };
  const agent = agents.get(key) ?? new import_undici.EnvHttpProxyAgent({ ...settings, headersTimeout: 0, bodyTimeout: 0 });
  agents.set(key, agent);
  return agent;
}

// src/system/http/call-service.ts
function callService(service, url, init, context) {
  const dispatcher = dispatcherFor(url, context.env);
  return waitingFor(service, remoteTimeout(context.env), context, async (signal) => {
    const response = await (0, import_undici2.fetch)(url, { ...init, dispatcher, signal });
    await response.clone().arrayBuffer();
    return response;
  });
}

export {
  callService
};
