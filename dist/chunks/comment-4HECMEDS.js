import {
  keepComment,
  ownComments,
  recordLedger
} from "./chunk-SBNLMTCV.js";
import "./chunk-WEUTGKEV.js";
import "./chunk-6DQOLNIU.js";
import "./chunk-26GAIX4H.js";
import "./chunk-3GJY5645.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-KN34IMTZ.js";
import "./chunk-N3FERWBT.js";
import "./chunk-SP7OA36L.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";
export {
  keepComment,
  ownComments,
  recordLedger
};
