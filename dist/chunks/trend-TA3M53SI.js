import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findTrend
} from "./chunk-UXS4GZSR.js";
import "./chunk-LOLTUEK5.js";
import "./chunk-FCUGVNKA.js";
import "./chunk-UUQTTJVB.js";
import "./chunk-3Z4KEQU2.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-JAOEZD2J.js";
import "./chunk-GGEISAPN.js";
import "./chunk-PBX62Q4G.js";
import "./chunk-BAMC2UIQ.js";
import "./chunk-TO7DIOCO.js";
import "./chunk-5VJCHBH6.js";
import "./chunk-5QHKE2ER.js";
import "./chunk-GYFA2OAM.js";
import "./chunk-R42LUUSW.js";
import "./chunk-BCO74H3D.js";
import "./chunk-LVMS2RBJ.js";
import "./chunk-DVFIB4UK.js";
import "./chunk-YMJMNFZO.js";
import "./chunk-VCRSUGMA.js";
import "./chunk-SQV27OMZ.js";
import "./chunk-AJBV673W.js";
import "./chunk-LRMCN247.js";
import "./chunk-6VX3RDHF.js";
import "./chunk-B7BM4QXB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-TZPIDNI5.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-CVFE4PU5.js";
import "./chunk-LFJOVIXO.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";
export {
  findTrend
};
