// The parts of undici that a measurement needs. Its index also loads fetch, WebSocket, caches and mocks, in 60 ms.
declare module 'undici/lib/core/connect.js' {
  export { buildConnector as default } from 'undici';
}
declare module 'undici/lib/dispatcher/client.js' {
  export { Client as default } from 'undici';
}
declare module 'undici/lib/web/cookies/parse.js' {
  export { parseCookie as parseSetCookie } from 'undici';
}
