// Calls into libdurative. Texts and bytes are copied in for the length of a call.
import start, { type Runtime } from "./runtime.js";

export const NONE = 0xffffffff;

/** Durative refused something. The message names the cause. */
export class DurativeError extends Error {
  override name = "DurativeError";
}

export type Argument = number | bigint | boolean | string | Uint8Array | undefined;

const errorBytes = 1024;
const encoder = new TextEncoder();
let runtime: Runtime;
let starting: Promise<void> | undefined;
let error = 0;
let view: DataView;
let room = 0;
let roomBytes = 0;

export function started(): Promise<void> {
  return (starting ??= start().then(
    (ready) => {
      runtime = ready;
      error = allocate(errorBytes);
    },
    (failure) => {
      starting = undefined;
      throw failure;
    },
  ));
}

function allocate(bytes: number): number {
  const address = runtime._malloc(bytes);
  if (address === 0) throw new DurativeError("out of memory");
  return address;
}

/** Good until the next call, which may make the memory grow. */
export function memory(): DataView {
  if (view?.buffer !== runtime.HEAPU8.buffer) view = new DataView(runtime.HEAPU8.buffer);
  return view;
}

/** The address of room for a call's arrays, which the next use takes over. */
export function scratch(bytes: number): number {
  if (bytes > roomBytes || room === 0) {
    const larger = allocate(2 * bytes + 64);
    runtime._free(room);
    [room, roomBytes] = [larger, 2 * bytes + 64];
  }
  return room;
}

export function textAt(address: number): string {
  return runtime.UTF8ToString(address);
}

export function wordAt(address: number): number {
  return memory().getUint32(address, true);
}

/** For a text that may be left out. A number must not get through, since the library would take it for an address. */
export function text(value: string | undefined, what: string): string | undefined {
  if (typeof (value ?? "") !== "string") throw new TypeError(`${what} must be a string, not ${JSON.stringify(value)}`);
  return value ?? undefined;
}

/** For named arguments, of which there may be only these. */
export function named<Options extends object>(given: Options, ...keys: (keyof Options & string)[]): Options {
  if (typeof given !== "object" || Object.keys(given).some((key) => !(keys as string[]).includes(key)))
    throw new TypeError(`expected an object such as { ${keys.join(", ")} }, not ${JSON.stringify(given)}`);
  return given;
}

function bytesOf(value: string | Uint8Array): Uint8Array {
  return typeof value === "string" ? encoder.encode(value.replaceAll("\0", " ")) : value;
}

function copyIn(bytes: Uint8Array): number {
  const address = allocate(bytes.length + 1);
  runtime.HEAPU8.set(bytes, address);
  runtime.HEAPU8[address + bytes.length] = 0;
  return address;
}

/** For a function that cannot fail. */
export function get(name: string, ...values: Argument[]): number {
  const copies: number[] = [];
  try {
    const plain = values.map((value) => {
      if (typeof value === "bigint") return value;
      if (typeof value !== "string" && !(value instanceof Uint8Array)) return Number(value ?? 0);
      return copies[copies.push(copyIn(bytesOf(value))) - 1];
    });
    return runtime[`_durative_${name}`](...plain);
  } finally {
    for (const copy of copies) runtime._free(copy);
  }
}

/** For one that returns a status. */
export function call(name: string, ...values: Argument[]): void {
  if (get(name, ...values, error) !== 0) throw new DurativeError(textAt(error + 4));
}

/** For one that also gives a value. Only a failure writes the error, so its room serves for that value too. */
export function ask(name: string, ...values: Argument[]): number {
  call(name, ...values, error + 8);
  return error + 8;
}

export const askWord = (name: string, ...values: Argument[]): number => wordAt(ask(name, ...values));

export function askNumber(bits: 32 | 64, name: string, ...values: Argument[]): number {
  const address = ask(name, ...values);
  return bits === 32 ? memory().getFloat32(address, true) : memory().getFloat64(address, true);
}

export function askText(name: string, ...values: Argument[]): string {
  const address = askWord(name, ...values);
  const result = textAt(address);
  get("free", address);
  return result;
}

/** For one that gives an address and a count. */
export function askArray(name: string, ...values: Argument[]): [address: number, count: number] {
  const count = askWord(name, ...values, error + 16);
  return [wordAt(error + 16), count];
}

export function askBytes(name: string, ...values: Argument[]): Uint8Array {
  const [address, size] = askArray(name, ...values);
  const bytes = runtime.HEAPU8.slice(address, address + size);
  get("free", address);
  return bytes;
}

export function names(what: string, owner: number): string[] {
  return Array.from({ length: get(`${what}_count`, owner) }, (_, i) => textAt(get(`${what}_name`, owner, i)));
}

/** `files` are by their paths. */
export function loadCharacter(path: string, files: Record<string, string | Uint8Array>): number {
  const copies: number[] = [];
  const read = runtime.addFunction((_, wanted, bytes, size) => {
    if (!Object.hasOwn(files, textAt(wanted))) return 0;
    const file = bytesOf(files[textAt(wanted)]);
    const copy = copyIn(file);
    copies.push(copy);
    memory().setUint32(bytes, copy, true);
    memory().setUint32(size, file.length, true);
    return 1;
  }, "iiiii");
  try {
    return askWord("character_load_with", path, read, 0);
  } finally {
    runtime.removeFunction(read);
    for (const copy of copies) runtime._free(copy);
  }
}

const collected = new FinalizationRegistry<[string, number]>(([what, address]) => get(`${what}_destroy`, address));

/** Its memory is freed some time after its last use, or at once by `dispose`. */
export abstract class Owner {
  #address: number;
  readonly #what: string;

  /** @internal */
  protected constructor(what: string, address: number) {
    [this.#what, this.#address] = [what, address];
    collected.register(this, [what, address], this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new DurativeError(`this ${this.#what} was disposed of`);
    return this.#address;
  }

  dispose(): void {
    if (collected.unregister(this)) get(`${this.#what}_destroy`, this.#address);
    this.#address = 0;
  }
}
