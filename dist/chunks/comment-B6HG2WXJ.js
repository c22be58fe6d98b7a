import {
  keepComment,
  ownComments,
  recordLedger
} from "./chunk-D2Y2ZUN6.js";
import "./chunk-MR4ARPUX.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-J7RP5EFI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-W5V5YWF2.js";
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
  keepComment,
  ownComments,
  recordLedger
};
