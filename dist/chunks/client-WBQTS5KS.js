import {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
} from "./chunk-W5V5YWF2.js";
import "./chunk-D6QRN73V.js";
import "./chunk-3GJY5645.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-V5PLOLDC.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
};
