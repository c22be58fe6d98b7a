import {
  Delivery
} from "./chunk-SEDTJV25.js";
import "./chunk-2JXMLW5Q.js";
import "./chunk-LRT4IBH2.js";
import "./chunk-5VUYQIOF.js";
import "./chunk-RIEDYP2Q.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-7UGJVGKW.js";
import "./chunk-YWQVDC4N.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-7XME4STG.js";
import "./chunk-KMRFYO6H.js";
import "./chunk-MIO257XD.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-542VAGPO.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-LN3INNNN.js";
import "./chunk-LAHEYH7S.js";
import "./chunk-OPP474BY.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-O52QSB6R.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-MT2JSGD7.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-KN34IMTZ.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  Delivery
};
