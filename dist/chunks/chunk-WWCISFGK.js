// src/model/context.ts
function withoutEvents(context, ...types) {
  return { ...context, onEvent: (event) => types.includes(event.type) || context.onEvent(event) };
}

export {
  withoutEvents
};
