import {
  renderBisect,
  stepLine
} from "./chunk-QSN77UC5.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-LCSABO67.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
