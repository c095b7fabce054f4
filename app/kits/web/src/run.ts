import { askNumber, get, memory, names, scratch, textAt, wordAt } from "./native.js";

/** A script that was played. A target is "" for none. */
export interface Run {
  time: Float64Array;
  /** By names such as "fear" or "anger[player]". */
  levels: Record<string, Float64Array>;
  activations: { time: number; dimension: string; target: string; strength: number }[];
  states: { time: number; state: string; target: string }[];
  lines: { time: number; text: string; seconds: number }[];
}

/** @internal */
export function copyOfRun(address: number): Run {
  const column = (start: number) => new Float64Array(memory().buffer, start, get("run_sample_count", address)).slice();
  const run: Run = {
    time: column(get("run_times", address)),
    levels: Object.fromEntries(
      names("run_column", address).map((name, i) => [name, column(get("run_levels", address, i))]),
    ),
    activations: [],
    states: [],
    lines: [],
  };
  const at = scratch(20);
  for (let event = 0; event < get("run_event_count", address); ++event) {
    const value = askNumber(64, "run_event", address, event, at + 8, at, at + 12, at + 16);
    const time = memory().getFloat64(at, true);
    const [kind, name, target] = [wordAt(at + 8), textAt(wordAt(at + 12)), textAt(wordAt(at + 16))];
    if (kind === 0) run.activations.push({ time, dimension: name, target, strength: value });
    if (kind === 1) run.states.push({ time, state: name, target });
    if (kind === 2) run.lines.push({ time, text: name, seconds: value });
  }
  return run;
}
