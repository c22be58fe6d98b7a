import {
  renderBisect,
  stepLine
} from "./chunk-5NKPBM25.js";
import "./chunk-KAIJI6BH.js";
import "./chunk-OPP474BY.js";
import "./chunk-AYXYOZWD.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-R2XTBF3C.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
