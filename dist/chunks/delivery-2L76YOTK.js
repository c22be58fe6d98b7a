import {
  Delivery
} from "./chunk-WDTG7ZLE.js";
import "./chunk-2GG4E5U3.js";
import "./chunk-Q2RA4BV3.js";
import "./chunk-RIEDYP2Q.js";
import "./chunk-6IL334XR.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-6PUVZLJL.js";
import "./chunk-7XME4STG.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-J7RP5EFI.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-WH7BC3NF.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-AVJ4GCSV.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-BDRPTYNJ.js";
import "./chunk-KMRFYO6H.js";
import "./chunk-MIO257XD.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-O52QSB6R.js";
import "./chunk-RCGPXCDR.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-L5TNY62A.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-LDM5QGPA.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  Delivery
};
