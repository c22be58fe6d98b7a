import {
  keepComment,
  ownComments,
  recordLedger
} from "./chunk-WMTEMWTQ.js";
import "./chunk-YJ43UOXR.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-J7RP5EFI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-4WXYHNZ3.js";
import "./chunk-LG5QREPZ.js";
import "./chunk-3GJY5645.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-5ECMVCK2.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-WQ6AIQIT.js";
import "./chunk-SEWDMQ6Q.js";
export {
  keepComment,
  ownComments,
  recordLedger
};
