import {
  Delivery
} from "./chunk-GK2NPEYE.js";
import "./chunk-3KIWEKTW.js";
import "./chunk-FZIQESMZ.js";
import "./chunk-AZB3YDIK.js";
import "./chunk-OJD32DOD.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-7EYXKNC3.js";
import "./chunk-7XME4STG.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-V5WPW5S3.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-REMR6CMF.js";
import "./chunk-J7RP5EFI.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-WH7BC3NF.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-6MITTIL3.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-BDRPTYNJ.js";
import "./chunk-CQ777UE5.js";
import "./chunk-MIO257XD.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-O52QSB6R.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-4KEU7KZV.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-2DJRO7HM.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-NFLHER4B.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-WQ6AIQIT.js";
import "./chunk-SEWDMQ6Q.js";
export {
  Delivery
};
