// src/model/services.ts
var SERVER = "server";
var SETUP = "setup";
var SERVICE_NAME = /^[a-z][a-z0-9_-]{0,39}$/;
var PROTOCOLS = ["postgres", "redis", "http"];
var USUAL_PORTS = {
  "http:": 80,
  "https:": 443,
  "postgres:": 5432,
  "postgresql:": 5432,
  "redis:": 6379,
  "rediss:": 6379,
  "mysql:": 3306,
  "mongodb:": 27017,
  "amqp:": 5672
};
function addressIn(url) {
  if (!URL.canParse(url)) return void 0;
  const { hostname: host, port, protocol } = new URL(url);
  const number = port ? Number(port) : USUAL_PORTS[protocol];
  return host && number ? { host, port: number } : void 0;
}
function stemOf(service) {
  return service.replaceAll("-", "_");
}
function namesIn(value) {
  return Array.isArray(value) ? value.filter((name) => typeof name === "string" && SERVICE_NAME.test(name)) : [];
}
function servicesOf(result) {
  return namesIn(result?.details?.services);
}
function busyPartsOf(result) {
  return namesIn(result?.details?.stayedBusy);
}
function portVariable(service) {
  return `${stemOf(service).toUpperCase()}_PORT`;
}
function hostVariable(service) {
  return `${stemOf(service).toUpperCase()}_HOST`;
}

export {
  SERVER,
  SETUP,
  SERVICE_NAME,
  PROTOCOLS,
  addressIn,
  stemOf,
  servicesOf,
  busyPartsOf,
  portVariable,
  hostVariable
};
