import {
  renderBisect,
  stepLine
} from "./chunk-IG77DE2M.js";
import "./chunk-LN3INNNN.js";
import "./chunk-LAHEYH7S.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-MT2JSGD7.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
