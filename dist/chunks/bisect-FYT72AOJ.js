import {
  renderBisect,
  stepLine
} from "./chunk-GCPPUYKX.js";
import "./chunk-AVJ4GCSV.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-L5TNY62A.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-LDM5QGPA.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
