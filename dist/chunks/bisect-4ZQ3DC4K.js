import {
  renderBisect,
  stepLine
} from "./chunk-EJSD7KYK.js";
import "./chunk-4R4FJUJX.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
