import {
  keepComment,
  ownComments,
  recordLedger
} from "./chunk-HL4MTSZ3.js";
import "./chunk-AHYTCADH.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-J7RP5EFI.js";
import "./chunk-APAE5CNO.js";
import "./chunk-UH3X2VCE.js";
import "./chunk-3GJY5645.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-L2EPVCML.js";
import "./chunk-N4QZ5VVE.js";
import "./chunk-3SMQQOHH.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  keepComment,
  ownComments,
  recordLedger
};
