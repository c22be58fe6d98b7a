import {
  Delivery
} from "./chunk-3GODFSFK.js";
import "./chunk-CAP5D7FP.js";
import "./chunk-FJHMJ3NN.js";
import "./chunk-CVXAHIJO.js";
import "./chunk-I3VKRAV4.js";
import "./chunk-QJYRA3RF.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-XPYQA4X7.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-7XME4STG.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-KN34IMTZ.js";
import "./chunk-7MLJZQI4.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-WZS54ITY.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-4R4FJUJX.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-MIO257XD.js";
import "./chunk-GP2Q2LEV.js";
import "./chunk-EP36ANNL.js";
import "./chunk-XNG433MC.js";
import "./chunk-TCODVK5I.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-BDRPTYNJ.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";
export {
  Delivery
};
