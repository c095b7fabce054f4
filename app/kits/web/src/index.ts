export { Character, load, Rig, type RunOptions } from "./character.js";
export { type About, type Face, type Head, Instance, type Naming, type Why } from "./instance.js";
export { DurativeError } from "./native.js";
export type { Run } from "./run.js";
export { type Activation, World } from "./world.js";
