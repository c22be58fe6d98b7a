import {
  renderBisect,
  stepLine
} from "./chunk-YQFEM42K.js";
import "./chunk-RX45T66K.js";
import "./chunk-OPP474BY.js";
import "./chunk-AYXYOZWD.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-PZTVGRAX.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
