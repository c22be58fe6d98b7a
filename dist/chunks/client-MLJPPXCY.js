import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  createClient,
  isForbidden,
  statusOf
} from "./chunk-LTLSIAJH.js";
import "./chunk-WB2MBQ3O.js";
import "./chunk-5XWL5JNG.js";
export {
  createClient,
  isForbidden,
  statusOf
};
