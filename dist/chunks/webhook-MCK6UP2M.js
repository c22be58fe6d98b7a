import {
  postToWebhook,
  requireWebhook
} from "./chunk-BUG5U6QD.js";
import "./chunk-PTNKLLTU.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";
export {
  postToWebhook,
  requireWebhook
};
