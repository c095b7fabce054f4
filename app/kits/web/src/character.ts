import { askWord, get, loadCharacter, named, names, Owner, started, text, textAt } from "./native.js";
import { copyOfRun, type Run } from "./run.js";
import { World } from "./world.js";

export interface RunOptions {
  /** The name of one of the character's, or the text of a script. Without it, the first plays. */
  script?: string;
  preset?: string;
  /** Samples a second; 10 by default. */
  rate?: number;
  /** An option for each of the script's choices. */
  choose?: string[];
}

/** Knows which shapes of your own mesh show what. */
export class Rig extends Owner {
  readonly shapes: readonly string[];

  /** @internal */
  constructor(character: Character, shapes: readonly string[]) {
    super("rig", askWord("rig_create", character.address, shapes.map((name) => name.replaceAll("\n", " ")).join("\n")));
    this.shapes = [...shapes];
  }

  /** Whether the face moves the shape at this place. */
  drives(shape: number): boolean {
    return get("rig_drives", this.address, shape) !== 0;
  }
}

/** A loaded file, which never changes. */
export class Character extends Owner {
  readonly name: string;
  readonly description: string;
  readonly warnings: readonly string[];
  /** The seconds in one game day. */
  readonly day: number;
  readonly dimensions: readonly string[];
  readonly impulses: readonly string[];
  readonly presets: readonly string[];
  readonly scripts: readonly string[];
  readonly states: readonly string[];
  readonly traits: Readonly<Record<string, number>>;

  /** @internal */
  constructor(address: number) {
    super("character", address);
    this.name = textAt(get("character_name", address));
    this.description = textAt(get("character_description", address));
    this.warnings = textAt(get("character_warnings", address)).split("\n").filter(Boolean);
    this.day = get("day_length", address);
    this.dimensions = names("dimension", address);
    this.impulses = names("impulse", address);
    this.presets = names("preset", address);
    this.scripts = names("script", address);
    this.states = names("state", address);
    this.traits = Object.fromEntries(names("trait", address).map((name, i) => [name, get("trait_value", address, i)]));
  }

  /** Another one, with a trait at a value from -1 to 1. */
  withTrait(trait: string, value: number): Character {
    return new Character(
      askWord("character_with_trait", this.address, askWord("find_trait", this.address, text(trait, "trait")), value),
    );
  }

  world(): World {
    return new World(this);
  }

  /** For the names of a mesh's shapes. They are matched as the studio matches an avatar's. */
  rig(shapes: readonly string[]): Rig {
    return new Rig(this, shapes);
  }

  /** Plays a script in the exact engine. */
  run(options: RunOptions = {}): Run {
    const { script, preset, rate = 10, choose = [] } = named(options, "script", "preset", "rate", "choose");
    const address = askWord(
      "run_create",
      this.address,
      text(script, "script"),
      text(preset, "preset"),
      choose.join("\n"),
      rate,
    );
    try {
      return copyOfRun(address);
    } finally {
      get("run_destroy", address);
    }
  }
}

/** From the text of a file. `bases` are the texts of those that it extends, by their paths from its folder. */
export async function load(
  file: string | Uint8Array,
  bases: Record<string, string | Uint8Array> = {},
): Promise<Character> {
  if (typeof file !== "string" && !(file instanceof Uint8Array)) throw new TypeError("load takes the text of a file");
  await started();
  const others = Object.entries(bases).map(([path, base]) => [path.replace(/^\.\//, ""), base]);
  return new Character(loadCharacter("character", { ...Object.fromEntries(others), character: file }));
}
