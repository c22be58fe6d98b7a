import {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
} from "./chunk-6DQOLNIU.js";
import "./chunk-26GAIX4H.js";
import "./chunk-3GJY5645.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-N3FERWBT.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";
export {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
};
