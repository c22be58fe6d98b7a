import {
  Delivery
} from "./chunk-VXFXYYOK.js";
import "./chunk-KLPPQQCQ.js";
import "./chunk-YUJEREI4.js";
import "./chunk-6KXQENFK.js";
import "./chunk-RIEDYP2Q.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4C3ZBONL.js";
import "./chunk-V4EFKG24.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-7XME4STG.js";
import "./chunk-KMRFYO6H.js";
import "./chunk-MIO257XD.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-WH7BC3NF.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-RX45T66K.js";
import "./chunk-OPP474BY.js";
import "./chunk-AYXYOZWD.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-O52QSB6R.js";
import "./chunk-2U7L4RXY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-PZTVGRAX.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-J7RP5EFI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  Delivery
};
