import {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
} from "./chunk-APAE5CNO.js";
import "./chunk-UH3X2VCE.js";
import "./chunk-3GJY5645.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-L2EPVCML.js";
import "./chunk-N4QZ5VVE.js";
import "./chunk-3SMQQOHH.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
};
