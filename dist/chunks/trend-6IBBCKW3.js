import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findTrend
} from "./chunk-IMS5YUDY.js";
import "./chunk-I3WZZFGB.js";
import "./chunk-UGVTOFQ2.js";
import "./chunk-2JUN3FXE.js";
import "./chunk-NK4GUTBV.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-ZVS3KXZZ.js";
import "./chunk-GGEISAPN.js";
import "./chunk-PBX62Q4G.js";
import "./chunk-BAMC2UIQ.js";
import "./chunk-TO7DIOCO.js";
import "./chunk-52FMNA2C.js";
import "./chunk-GYFA2OAM.js";
import "./chunk-5QHKE2ER.js";
import "./chunk-R42LUUSW.js";
import "./chunk-Q44XIFDK.js";
import "./chunk-LVMS2RBJ.js";
import "./chunk-DVFIB4UK.js";
import "./chunk-YMJMNFZO.js";
import "./chunk-VCRSUGMA.js";
import "./chunk-ZR5O3OCU.js";
import "./chunk-UFYJESCR.js";
import "./chunk-LRMCN247.js";
import "./chunk-6VX3RDHF.js";
import "./chunk-B7BM4QXB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-Z32H4JKZ.js";
import "./chunk-YE3FXKVU.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-HRMITYW4.js";
import "./chunk-LFJOVIXO.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-GLFT23IN.js";
import "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";
export {
  findTrend
};
