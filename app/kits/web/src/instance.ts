import type { Rig } from "./character.js";
import { type Argument, askBytes, askNumber, askText, askWord, call, DurativeError } from "./native.js";
import { get, memory, named, names, NONE, scratch, text, textAt, wordAt } from "./native.js";
import type { World } from "./world.js";

/** Who did it or what it is about, and what caused it. */
export interface About {
  target?: string;
  cause?: string;
}

/** A level is its rest plus the worth of its causes. The greatest comes first, and "" stands for the unknown. */
export interface Why {
  rest: number;
  causes: { cause: string; worth: number }[];
}

/** In radians: towards its own left, downwards, and towards its own right shoulder. */
export interface Head {
  yaw: number;
  pitch: number;
  roll: number;
}

export interface Face extends Head {
  /** From 0 to 1, by their names. */
  shapes: Record<string, number>;
}

export type Naming = "vrm0" | "vrm1" | "arkit";

const namings: Naming[] = ["vrm0", "vrm1", "arkit"];
const shapeNames: string[][] = [];
const causeBytes = 256;

/** One living character in a world. */
export class Instance {
  readonly world: World;
  readonly #handle: bigint;

  /** @internal */
  constructor(world: World, handle: bigint) {
    this.world = world;
    this.#handle = handle;
  }

  get slot(): number {
    return askWord("slot", ...this.#own);
  }

  /** For the studio's list of instances. */
  setName(name: string): void {
    call("set_name", ...this.#own, text(name, "name"));
  }

  get isAlive(): boolean {
    return get("is_alive", ...this.#own) !== 0;
  }

  remove(): void {
    this.#call("remove");
    this.world.forget(this.#handle);
  }

  /** Says whether it keeps its face and its causes from now on. */
  watch({ face = true, causes = true } = {}): void {
    this.#call("watch_face", face);
    this.#call("watch_causes", causes);
  }

  /** The intensity is from 0 to 1. It acts at once. */
  send(impulse: string, intensity = 1, about: About = {}): void {
    const { target, cause } = named(about, "target", "cause");
    this.#call(
      "send_about",
      this.world.numberOf("impulse", impulse),
      intensity,
      text(target, "target"),
      text(cause, "cause"),
    );
  }

  /** Its stimuli stay at their peak until it is released. */
  hold(impulse: string, intensity = 1, about: About = {}): void {
    const { target, cause } = named(about, "target", "cause");
    this.#call(
      "hold",
      this.world.numberOf("impulse", impulse),
      intensity,
      text(target, "target"),
      text(cause, "cause"),
    );
  }

  release(impulse: string, about: About = {}): void {
    const { target } = named(about, "target", "cause");
    this.#call("release", this.world.numberOf("impulse", impulse), text(target, "target"));
  }

  /** A line of English becomes at most one impulse, which it gives. */
  hear(line: string, speaker?: string): { impulse: string; intensity: number } | undefined {
    const at = scratch(24);
    this.#call("hear", text(line, "line"), text(speaker, "speaker"), at, 0, 0);
    if (wordAt(at + 12) === 0) return undefined;
    return { impulse: this.world.character.impulses[wordAt(at + 8)], intensity: memory().getFloat64(at, true) };
  }

  /** It glides there in `over` seconds. Without a target, a directed dimension is set towards everyone known. */
  setLevel(dimension: string, level: number, how: { target?: string; over?: number } = {}): void {
    const { target, over = 0 } = named(how, "target", "over");
    this.#call(
      "set_level_towards",
      this.world.numberOf("dimension", dimension),
      text(target, "target"),
      level ?? NaN,
      over,
    );
  }

  setRest(dimension: string, rest: number): void {
    this.#call("set_rest", this.world.numberOf("dimension", dimension), rest ?? NaN);
  }

  applyPreset(preset: string): void {
    this.#call("apply_preset", this.world.numberOf("preset", preset));
  }

  /** Without a target, a directed dimension is read towards whoever it last dealt with. */
  level(dimension: string, target?: string): number {
    const number = this.world.numberOf("dimension", dimension);
    return target === undefined
      ? askNumber(32, "level", ...this.#own, number)
      : askNumber(32, "level_towards", ...this.#own, number, text(target, "target"));
  }

  /** How it is, in a word. */
  state(target?: string): string | undefined {
    return this.world.character.states[askWord("state", ...this.#own, text(target, "target"))];
  }

  people(): string[] {
    const count = askWord("known_people", ...this.#own, 0, 0);
    const at = scratch(4 * count);
    askWord("known_people", ...this.#own, at, count);
    return Array.from({ length: count }, (_, i) => textAt(wordAt(at + 4 * i)));
  }

  /** It also takes the name of a group. */
  why(dimension: string, target?: string): Why {
    const count = askWord("why", ...this.#own, text(dimension, "dimension"), text(target, "target"), 0, 0, 0);
    const rest = scratch(8 + count * causeBytes);
    askWord("why", ...this.#own, text(dimension, "dimension"), text(target, "target"), rest, rest + 8, count);
    const causes = Array.from({ length: count }, (_, i) => rest + 8 + i * causeBytes).map((at) => ({
      cause: textAt(at + 8),
      worth: memory().getFloat64(at, true),
    }));
    return { rest: memory().getFloat64(rest, true), causes };
  }

  /** One line for a language model's prompt: its state, its strongest feelings, towards whom and why. */
  describe(listener?: string): string {
    return askText("describe", ...this.#own, text(listener, "listener"));
  }

  /** What it says to an impulse or a line. Ask about half a second after it, so that it has been felt. */
  reply(to: { impulse?: string; line?: string; target?: string }): { text: string; id: string } | undefined {
    named(to, "impulse", "line", "target");
    const impulse = to.impulse === undefined ? NONE : this.world.numberOf("impulse", to.impulse);
    const at = scratch(8);
    this.#call("reply", impulse, text(to.line, "line"), text(to.target, "target"), at);
    const said = textAt(wordAt(at));
    return said ? { text: said, id: textAt(wordAt(at + 4)) } : undefined;
  }

  /** Moves its lips, for the length of your recording or at an ordinary pace. Gives the seconds that it takes. */
  say(line: string, seconds = 0): number {
    return askNumber(64, "say", ...this.#own, text(line, "line"), seconds);
  }

  face(naming: Naming = "arkit", { idle = true } = {}): Face {
    const number = namings.indexOf(naming);
    if (number < 0) throw new DurativeError(`unknown naming '${naming}'; there are ${namings.join(", ")}`);
    const shapes = (shapeNames[number] ??= names("shape", number));
    const [weights, head] = this.#posed("face_shapes", number, idle, shapes.length);
    return { shapes: Object.fromEntries(shapes.map((name, i) => [name, weights[i]])), ...head };
  }

  /** Sets those of a mesh's weights that the rig drives, such as `mesh.morphTargetInfluences` in three.js. */
  pose(rig: Rig, meshWeights: { [shape: number]: number }, { idle = true } = {}): Head {
    const [weights, head] = this.#posed("rig_shapes", rig.address, idle, rig.shapes.length);
    weights.forEach((weight, i) => {
      if (rig.drives(i)) meshWeights[i] = weight;
    });
    return head;
  }

  /** News for a mind. `by` is who is thanked or blamed. */
  setGoalLikelihood(goal: string, likelihood: number, by?: string): void {
    this.#call("set_goal_likelihood", this.world.numberOf("goal", goal), likelihood, text(by, "by"));
  }

  setGoalOutcome(goal: string, succeeded: boolean, by?: string): void {
    this.#call("set_goal_outcome", this.world.numberOf("goal", goal), succeeded, text(by, "by"));
  }

  setStepProbability(step: string, probability: number, by?: string): void {
    this.#call("set_step_probability", this.world.numberOf("step", step), probability, text(by, "by"));
  }

  setStepOutcome(step: string, succeeded: boolean, by?: string): void {
    this.#call("set_step_outcome", this.world.numberOf("step", step), succeeded, text(by, "by"));
  }

  setFact(fact: string, holds: boolean, by?: string): void {
    this.#call("set_fact", this.world.numberOf("fact", fact), holds, text(by, "by"));
  }

  setPresent(objects: readonly string[]): void {
    this.#call("set_present", objects.join(", "));
  }

  interrupt(): void {
    this.#call("interrupt");
  }

  /** All that it remembers of someone or something, or without one everything. */
  forget(subject?: string): void {
    this.#call("forget", text(subject, "subject"));
  }

  groupLevel(group: string, target?: string): number {
    return askNumber(64, "group_level", ...this.#own, this.world.numberOf("group", group), text(target, "target"));
  }

  stance(towards?: string): string | undefined {
    return textAt(askWord("stance", ...this.#own, text(towards, "towards"))) || undefined;
  }

  pursuedDrive(): string | undefined {
    return names("drive", get("world_character", this.world.address))[askWord("pursued_drive", ...this.#own)];
  }

  save(): Uint8Array {
    return askBytes("instance_save", ...this.#own);
  }

  /** The save may be from another world, and of an earlier version of the character. */
  restore(saved: Uint8Array): void {
    this.#call("instance_restore", new Uint8Array(saved), saved.byteLength);
  }

  /** From now on it keeps all that it is told, in place of any earlier take. */
  startTake(): void {
    this.#call("watch_events", false);
    this.#call("watch_events", true);
  }

  /** The text of a script, which `Character.run` and the studio play. */
  take(): string {
    return askText("take", ...this.#own);
  }

  get #own(): [number, bigint] {
    return [this.world.address, this.#handle];
  }

  #call(name: string, ...values: Argument[]): void {
    call(name, ...this.#own, ...values);
  }

  #posed(name: string, shapes: number, idle: boolean, count: number): [Float32Array, Head] {
    const at = scratch(4 * (3 + count));
    this.#call(name, shapes, idle, at + 12, count, at);
    const [yaw, pitch, roll] = new Float32Array(memory().buffer, at, 3);
    return [new Float32Array(memory().buffer, at + 12, count).slice(), { yaw, pitch, roll }];
  }
}
