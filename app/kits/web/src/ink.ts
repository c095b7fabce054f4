import type { Instance } from "./instance.js";

/** As much of inkjs's `Story` as is needed here. */
export interface InkStory {
  BindExternalFunction(name: string, run: (...values: never[]) => unknown, isLookaheadSafe?: boolean): void;
  Continue(): string | null;
  currentTags: string[] | null;
}

/**
 * Gives a story the external functions `level(dimension)` and `state()`, both towards `target`. Call the result in
 * place of `Continue`: it also sends a line's tags, such as `# impulse: insult 0.9`.
 * `name` is what the story calls the character, which feels neither its own lines nor those that are `to` another.
 */
export function bindInk(
  story: InkStory,
  instance: Instance,
  { name = instance.world.character.name, target = "player" } = {},
): () => string {
  story.BindExternalFunction("level", (dimension: string) => instance.level(dimension, target));
  story.BindExternalFunction("state", () => instance.state(target) ?? "");
  return () => {
    const line = story.Continue() ?? "";
    const tag = (key: string) =>
      story.currentTags
        ?.find((one) => one.split(":")[0].trim().toLowerCase() === key)
        ?.replace(/^[^:]*:/, "")
        .trim();
    const [, impulse, intensity = tag("intensity") ?? 1] =
      /^(.+?)(?:\s+(\d*\.?\d+))?$/.exec(tag("impulse") ?? "") ?? [];
    const isHeard = (tag("speaker") ?? line.split(":")[0]) !== name && (tag("to") ?? name) === name;
    if (impulse && isHeard) instance.send(impulse, Number(intensity), { target, cause: line });
    return line;
  };
}
