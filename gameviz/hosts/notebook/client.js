// The client as a module, which component.js loads.

export { mount };
