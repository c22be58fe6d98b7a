// src/model/profile-measures.ts
var PROFILE_UNITS = ["s", "B", "instructions", "allocations"];
var MEMORY_MEASURES = ["allocated", "allocations", "peak", "retained"];
var MEASURES = ["time", "instructions", ...MEMORY_MEASURES];
function isMemory(measure) {
  return MEMORY_MEASURES.includes(measure);
}
var TERMS = {
  time: { unit: "s", noun: "CPU time", verb: ["takes", "take"], suffix: " of CPU time", more: "more CPU time" },
  instructions: {
    unit: "instructions",
    noun: "work",
    verb: ["executes", "execute"],
    suffix: "",
    more: "more instructions"
  },
  allocated: { unit: "B", noun: "allocation", verb: ["allocates", "allocate"], suffix: "", more: "more memory" },
  allocations: {
    unit: "allocations",
    noun: "allocations",
    verb: ["makes", "make"],
    suffix: "",
    more: "more allocations"
  },
  peak: {
    unit: "B",
    noun: "heap memory",
    verb: ["holds", "hold"],
    suffix: " at the peak",
    more: "more memory at the peak"
  },
  retained: { unit: "B", noun: "retained memory", verb: ["retains", "retain"], suffix: "", more: "more memory" }
};

export {
  PROFILE_UNITS,
  MEASURES,
  isMemory,
  TERMS
};
