import {
  renderBisect,
  stepLine
} from "./chunk-KE4NJQD7.js";
import "./chunk-6MITTIL3.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-2DJRO7HM.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-NFLHER4B.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-WQ6AIQIT.js";
import "./chunk-SEWDMQ6Q.js";
export {
  renderBisect,
  stepLine
};
