import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";

// src/probes/profilers/profile-probe.ts
var ProfilerUnavailable = class extends MeasurementError {
};

export {
  ProfilerUnavailable
};
