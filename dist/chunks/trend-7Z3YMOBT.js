import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findTrend
} from "./chunk-QOFQD4LN.js";
import "./chunk-U74V4B4X.js";
import "./chunk-YSPKO77N.js";
import "./chunk-G7NT4HQD.js";
import "./chunk-HZYSCBEP.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-FO6URQUA.js";
import "./chunk-GGEISAPN.js";
import "./chunk-PBX62Q4G.js";
import "./chunk-BAMC2UIQ.js";
import "./chunk-TO7DIOCO.js";
import "./chunk-BGT2YRYJ.js";
import "./chunk-5QHKE2ER.js";
import "./chunk-GYFA2OAM.js";
import "./chunk-R42LUUSW.js";
import "./chunk-GM466BO3.js";
import "./chunk-LVMS2RBJ.js";
import "./chunk-DVFIB4UK.js";
import "./chunk-YMJMNFZO.js";
import "./chunk-VCRSUGMA.js";
import "./chunk-4HFSR3PB.js";
import "./chunk-YEF56RBI.js";
import "./chunk-LRMCN247.js";
import "./chunk-6VX3RDHF.js";
import "./chunk-B7BM4QXB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-5YNNPF2M.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-VMA5XOIA.js";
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
