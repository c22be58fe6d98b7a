import {
  findTrend
} from "./chunk-SMXW22C3.js";
import "./chunk-3CE4BA7P.js";
import "./chunk-2IA6XFOR.js";
import "./chunk-HOOUJMOM.js";
import "./chunk-7FECYM2W.js";
import "./chunk-3COWWW3G.js";
import "./chunk-IBEXJKW5.js";
import "./chunk-FMOQGLX6.js";
import "./chunk-EU6LYL6C.js";
import "./chunk-7UGJVGKW.js";
import "./chunk-POD5YIZW.js";
import "./chunk-6JTCRRID.js";
import "./chunk-RBN2PJPW.js";
import "./chunk-G4SSGRIH.js";
import "./chunk-KP3RUXYE.js";
import "./chunk-REMR6CMF.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-WO44526Y.js";
import "./chunk-F7HNFF3B.js";
import "./chunk-S6RAOLXD.js";
import "./chunk-A55T5JZ6.js";
import "./chunk-OIVLS6QF.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-LAHEYH7S.js";
import "./chunk-2WMMTNLY.js";
import "./chunk-MC7RZVRW.js";
import "./chunk-3DTGXXYO.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-MT2JSGD7.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  findTrend
};
