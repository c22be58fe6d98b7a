import {
  MeasurementError
} from "./chunk-2XLSGKA4.js";

// src/probes/profilers/profile-probe.ts
var ProfilerUnavailable = class extends MeasurementError {
};

export {
  ProfilerUnavailable
};
