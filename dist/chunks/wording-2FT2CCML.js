import {
  UNCONFIRMED_TEXT,
  changeSentence,
  commitText,
  dayOf,
  isRangeWider,
  jumpGroups,
  jumpText,
  leaderOf,
  levelsText,
  paceText,
  periodText,
  statusText,
  suiteText,
  trendCounts,
  trendHeadline,
  trendOutlook
} from "./chunk-VKH6H2CL.js";
import "./chunk-UQMVMTWY.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";
export {
  UNCONFIRMED_TEXT,
  changeSentence,
  commitText,
  dayOf,
  isRangeWider,
  jumpGroups,
  jumpText,
  leaderOf,
  levelsText,
  paceText,
  periodText,
  statusText,
  suiteText,
  trendCounts,
  trendHeadline,
  trendOutlook
};
