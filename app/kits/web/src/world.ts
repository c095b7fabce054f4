import type { Character } from "./character.js";
import { Instance } from "./instance.js";
import {
  ask,
  askArray,
  askBytes,
  askWord,
  call,
  DurativeError,
  get,
  memory,
  Owner,
  scratch,
  textAt,
} from "./native.js";

export interface Activation {
  instance: Instance;
  time: number;
  dimension: string;
  /** "" for none. */
  target: string;
  strength: number;
}

const impulseBytes = 24;
const activationBytes = 24;

/** Any number of instances of one character, on one clock. */
export class World extends Owner {
  #character: Character;
  readonly #numbers = new Map<string, number>();
  readonly #instances = new Map<bigint, Instance>();

  /** @internal */
  constructor(character: Character) {
    super("world", askWord("world_create", character.address));
    this.#character = character;
  }

  get character(): Character {
    return this.#character;
  }

  get time(): number {
    return get("world_time", this.address);
  }

  get size(): number {
    return get("world_size", this.address);
  }

  /** One that keeps its face and the causes of its feelings. */
  spawn(preset?: string): Instance {
    if (preset !== undefined) this.numberOf("preset", preset);
    const instance = this.#instanceOf(this.#spawned());
    instance.watch();
    if (preset !== undefined) instance.applyPreset(preset);
    return instance;
  }

  /** Gives their slots. They keep neither faces nor causes, which makes them much faster. */
  spawnMany(count: number): Uint32Array {
    const slots = new Uint32Array(count);
    call("world_reserve", this.address, this.size + slots.length);
    return slots.map(() => askWord("slot", this.address, this.#spawned()));
  }

  /** The instance in a slot, which it keeps for life and through saves. */
  at(slot: number): Instance {
    return this.#instanceOf(this.#handleAt(slot, askArray("instances", this.address)));
  }

  /** Steps of any size give the same levels. */
  advance(seconds: number): void {
    call("advance", this.address, seconds ?? NaN);
  }

  /** Sends an impulse to those in some slots, with one intensity or one for each. */
  sendAll(slots: ArrayLike<number>, impulse: string, intensity: number | ArrayLike<number> = 1): void {
    const number = this.numberOf("impulse", impulse);
    const start = scratch(slots.length * impulseBytes);
    const handles = askArray("instances", this.address);
    const view = memory();
    for (let i = 0, at = start; i < slots.length; ++i, at += impulseBytes) {
      view.setBigUint64(at, this.#handleAt(slots[i], handles, view), true);
      view.setFloat64(at + 8, typeof intensity === "number" ? intensity : intensity[i], true);
      view.setUint32(at + 16, number, true);
      view.setUint32(at + 20, 0, true);
    }
    call("send_all", this.address, start, slots.length);
  }

  /** A copy, by slot. A directed dimension is read towards whoever each instance last dealt with. */
  levels(dimension: string): Float32Array {
    const [address, count] = askArray("dimension_levels", this.address, this.numberOf("dimension", dimension));
    return new Float32Array(memory().buffer, address, count).slice();
  }

  /** What the impulses before the last step fired, and what minds fired during it. */
  activations(): Activation[] {
    const [start, count] = askArray("activations", this.address);
    const view = memory();
    return Array.from({ length: count }, (_, i) => {
      const at = start + i * activationBytes;
      return {
        instance: this.#instanceOf(view.getBigUint64(at, true)),
        time: view.getFloat64(at + 8, true),
        dimension: this.#character.dimensions[view.getUint32(at + 16, true)],
        target: textAt(get("activation_target", this.address, i)),
        strength: view.getFloat32(at + 20, true),
      };
    });
  }

  save(): Uint8Array {
    return askBytes("world_save", this.address);
  }

  /** The save may be of an earlier version of the character. */
  restore(saved: Uint8Array): void {
    call("world_restore", this.address, new Uint8Array(saved), saved.byteLength);
  }

  /** Moves every instance to another version of the character. No level jumps. */
  reload(character: Character): void {
    call("world_reload", this.address, character.address);
    this.#character = character;
    this.#numbers.clear();
  }

  /** @internal */
  numberOf(what: string, name: string): number {
    const key = `${what} ${name}`;
    const number =
      this.#numbers.get(key) ?? askWord(`find_${what}`, get("world_character", this.address), String(name));
    this.#numbers.set(key, number);
    return number;
  }

  /** @internal */
  forget(handle: bigint): void {
    this.#instances.delete(handle);
  }

  #spawned(): bigint {
    const address = ask("spawn", this.address);
    return memory().getBigUint64(address, true);
  }

  #handleAt(slot: number, [address, count]: [number, number], view = memory()): bigint {
    const handle =
      Number.isInteger(slot) && slot >= 0 && slot < count ? view.getBigUint64(address + 8 * slot, true) : 0n;
    if (handle === 0n) throw new DurativeError(`there is no instance in slot ${slot}`);
    return handle;
  }

  /** Always the same object, so that instances can be compared and used as keys. */
  #instanceOf(handle: bigint): Instance {
    const instance = this.#instances.get(handle) ?? new Instance(this, handle);
    this.#instances.set(handle, instance);
    return instance;
  }
}
