// Plays an Ink story along its paths with inkjs, and prints it as a tree of lines and choices. ink.cpp runs it.
//
// In:  {file, encoding, knot, mostSteps, deepest}
// Out: {errors, warnings, steps}, or {lacksInk}. A remark is {line, message}. A step is {line, text, tags, chosen}, or
//      {line, options: [{text, steps}]}. Line 0 is one that is not known, or is in another file.
"use strict";

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

/** A story that needs more than these is thinned. */
const full = { turns: 4000, steps: 5000, milliseconds: 15000 };
const longestWork = 45000;
const longestLine = 5000;
const mostChoicesOnAPath = 800;
const mostRepeats = 12;

const request = JSON.parse(fs.readFileSync(0, "utf8"));
const started = Date.now();

class Refusal extends Error {
  constructor(message, line = 0) {
    super(message);
    this.line = line;
  }
}

class TooLarge extends Refusal {
  constructor(what) {
    super(`the story ${what}, which is too much for one scene; split it, or start at a later knot (--knot)`);
  }
}

/** Never beside the story, since opening a file must not run what came with it. */
function findInk() {
  const program = path.dirname(process.execPath);
  const prefixes = [
    path.join(os.homedir(), ".local"),
    process.env.npm_config_prefix,
    path.dirname(program),
    "/usr/local",
  ];
  const paths = prefixes.filter(Boolean).map((prefix) => path.join(prefix, "lib"));
  paths.push(process.env.APPDATA ? path.join(process.env.APPDATA, "npm") : program);
  try {
    return require(require.resolve("inkjs/full", { paths }));
  } catch {
    return null;
  }
}

function readText(file) {
  const bytes = fs.readFileSync(file);
  const own = bytes[0] === 0xfe ? "utf-16be" : request.encoding;
  return new TextDecoder(file === request.file ? own : "utf-8").decode(bytes).replace(/\r\n?/g, "\n");
}

/** From Ink's "ERROR: 'FILE' line 3: words". */
function remarkOf(message) {
  const [, file, line, words] = /^(?:[A-Z ]+: )?(?:'(.*?)' line (\d+): )?(.*)$/s.exec(message);
  if (file === undefined || file === request.file) return { line: Number(line ?? 0), message: words };
  return { line: 0, message: `${path.basename(file)}, line ${line}: ${words}` };
}

/** Gives the story, or null, and the knots that it can start at. */
function compile(ink, answer) {
  const text = readText(request.file);
  if (/^\s*\{\s*"inkVersion"/.test(text)) {
    const story = new ink.Story(text);
    return { story, knots: [...story.mainContentContainer.namedContent.keys()].filter((name) => !name.includes(" ")) };
  }
  const files = {
    ResolveInkFilename: (name) => path.resolve(path.dirname(request.file), name),
    LoadInkFileContents: readText,
  };
  const compiler = new ink.Compiler(text, new ink.CompilerOptions(request.file, [], false, null, files));
  let story = null;
  try {
    story = compiler.Compile();
  } catch (error) {
    if (compiler.errors.length === 0) throw error;
  }
  answer.errors.push(...compiler.errors.map(remarkOf));
  if (answer.errors.length > 0) return { story: null };
  const flows = [...compiler.parsedStory.subFlowsByName];
  return { story, knots: flows.filter(([, flow]) => !flow.isFunction && !flow.args?.length).map(([name]) => name) };
}

function lineOf(content) {
  const place = content?.debugMetadata;
  return place?.fileName === request.file ? place.startLineNumber : 0;
}

/** Lines and choices, each with what follows it. Equal futures are one node, so paths that rejoin share their rest. */
class Futures {
  end = { id: 0, depth: 0 };
  #known = new Map();

  line(step, next) {
    return this.#intern([step, next.id], { step, join: next });
  }

  choice(options) {
    const join = options.map((option) => option.next).reduce(Futures.#meeting);
    return this.#intern(
      options.map((option) => [option.key, option.text, option.next.id]),
      { options, join },
    );
  }

  /** The first node that all paths from both go through. */
  static #meeting(one, other) {
    while (one !== other) [one, other] = one.depth > other.depth ? [one.join, other] : [one, other.join];
    return one;
  }

  #intern(parts, node) {
    const key = JSON.stringify(parts);
    if (!this.#known.has(key)) this.#known.set(key, { ...node, id: this.#known.size + 1, depth: node.join.depth + 1 });
    return this.#known.get(key);
  }
}

/** Keeps each option the first time that it is offered. Of those that were offered before, it keeps one. */
class Thinning {
  #offered = new Set();
  didThin = false;

  of(options) {
    const old = options.find((option) => this.#offered.has(option.key));
    const kept = options.filter((option) => option === old || !this.#offered.has(option.key));
    for (const option of kept) this.#offered.add(option.key);
    this.didThin ||= kept.length < options.length;
    return kept;
  }
}

/** Runs the story from one choice to the next, and notes which variables and counts it reads on the way. */
class Runner {
  reads = new Set();
  warnings = new Map();

  constructor(story) {
    this.story = story;
    const code = story.ToJson();
    this.countsTurns = /"turns?"/.test(code);
    if (/"(rnd|lrnd|seq)"/.test(code))
      this.warn("where the story leaves something to chance, the scene has one outcome");
    story.allowExternalFunctionFallbacks = true;
    for (const name of new Set([...code.matchAll(/"x\(\)":"([^"]+)"/g)].map((found) => found[1]))) {
      if (story.KnotContainerWithName(name)) continue;
      story.BindExternalFunctionGeneral(name, () => 0, true);
      this.warn(`the game's function '${name}' is taken to give 0; write an Ink function of that name to choose`);
    }
    story.onError = (message) => {
      const { line, message: words } = remarkOf(message);
      if (words.includes("ran out of content")) this.warn("a path runs out of content, so it ends here", line);
      else if (message.includes("WARNING")) this.warn(words, line);
      else throw new Refusal(words, line);
    };
    this.#watch(story.state, "VisitCountForContainer", (container) => `visits ${container.path}`);
    this.#watch(story.variablesState, "GetRawVariableWithName", (name) => `variable ${name}`);
  }

  #watch(object, method, nameOf) {
    const prototype = Object.getPrototypeOf(object); // the runtime copies its state as it looks ahead
    const original = prototype[method];
    if (!original) throw new Refusal("this version of inkjs is not known; install inkjs@2.4");
    const note = (subject) => this.reads.add(nameOf(subject));
    prototype[method] = function (...given) {
      note(given[0]);
      return original.apply(this, given);
    };
  }

  warn(message, line = 0) {
    this.warnings.set(`${line} ${message}`, { line, message });
  }

  begin(knot) {
    this.story.ResetState();
    this.story.state.storySeed = 1;
    if (knot) this.story.ChoosePathString(knot);
  }

  /** The lines up to the next choice, after an option or from the start. */
  lines(option) {
    const { story } = this;
    const lines = [];
    let waiting = [];
    let ofOption = [...(option?.tags ?? [])];
    for (let count = 0; story.canContinue; ++count) {
      story.ContinueAsync(longestLine);
      if (!story.asyncContinueComplete || count > request.mostSteps) {
        const message = "the story goes round here without a choice or an end; add one, or a way out";
        throw new Refusal(message, lines.at(-1)?.line ?? option?.line);
      }
      pulse();
      const tags = story.currentTags.map((tag) => tag.trim());
      const text = story.currentText.trim();
      const pieces = story.state.outputStream.filter((piece) => typeof piece.value === "string" && piece.value.trim());
      const line = lineOf(pieces.find((piece) => !tags.includes(piece.value.trim())));
      const chosen = Boolean(option) && count === 0 && line === option.line && text !== "";
      const isOfOption = (tag) =>
        Boolean(option) &&
        count === 0 &&
        (text === "" || pieces.some((piece) => piece.value.trim() === tag && lineOf(piece) === option.line));
      ofOption.push(...tags.filter(isOfOption));
      waiting.push(...tags.filter((tag) => !isOfOption(tag)));
      if (text === "") continue;
      lines.push({ line, text, tags: chosen ? [...ofOption, ...waiting] : waiting, chosen });
      waiting = [];
      if (chosen) ofOption = [];
    }
    const isImpulse = (tag) => /^impulse\b/i.test(tag);
    if (ofOption.some(isImpulse)) lines.unshift({ line: option.line, text: option.text, tags: ofOption, chosen: true });
    if (waiting.some(isImpulse))
      this.warn("an impulse's tag has no line after it, and is left out", lines.at(-1)?.line);
    return lines;
  }

  /** Where the story waits: its options, its saved state, and all of that which is not watched. */
  menu() {
    const { story } = this;
    const saved = story.state.ToJson();
    const state = JSON.parse(saved);
    const options = story.currentChoices.map((choice, index) => ({
      index,
      text: choice.text,
      tags: choice.tags,
      line: lineOf(story.ContentAtPath(choice.targetPath).obj.content.find((content) => content.ownDebugMetadata)),
      key: choice.threadAtGeneration.callstack.map((frame) => frame.currentPointer.path).join(" "),
    }));
    // "$r" is the compiler's own, and only says which option was shown last.
    const localsOf = (frame) => [...frame.temporaryVariables].filter(([name]) => name !== "$r").map(String);
    const locals = story.currentChoices.map((choice) => choice.threadAtGeneration.callstack.map(localsOf));
    const turns = this.countsTurns ? [state.turnIdx, state.turnIndices] : [];
    const place = JSON.stringify([options, locals, turns, state.previousRandom, state.storySeed]);
    return { options, saved, state, place };
  }
}

let lastPulse = started;

/** Tells the caller that the work goes on. */
function pulse() {
  if (Date.now() - lastPulse < 1000) return;
  lastPulse = Date.now();
  fs.writeSync(1, "\n");
  if (lastPulse - started > longestWork) throw new TooLarge(`takes over ${longestWork / 1000} s to play through`);
}

/** Follows the paths. A menu that is met again, with the same values for all that its future reads, has that future. */
class Explorer {
  futures = new Futures();
  loopsAt = null;
  #turns = 0;
  #depth = 0;
  /** How often the present path has taken each option. */
  #taken = new Map();
  /** By a menu's place, then by the names that its future reads, then by their values. */
  #seen = new Map();

  constructor(runner, thinning) {
    this.runner = runner;
    this.thinning = thinning;
  }

  /** Gives {node, reads}. While options are only being repeated, `node` is null if that leads to nothing new. */
  follow(option = null, repeats = 0) {
    const reads = (this.runner.reads = new Set());
    const lines = this.runner.lines(option);
    let node = this.futures.end;
    if (this.runner.story.currentChoices.length > 0) {
      const rest = this.#choose(this.runner.menu(), repeats);
      for (const name of rest.reads) reads.add(name);
      node = rest.node;
    }
    return { node: node && lines.reduceRight((next, step) => this.futures.line(step, next), node), reads };
  }

  #valuesOf(names, { state }) {
    const valueOf = (name) => {
      const [kind, key] = [name.slice(0, name.indexOf(" ")), name.slice(name.indexOf(" ") + 1)];
      if (kind === "variable") return state.variablesState[key];
      return (kind === "visits" ? state.visitCounts[key] : this.#taken.get(key)) ?? 0;
    };
    return JSON.stringify(names.map(valueOf));
  }

  #choose(menu, repeats) {
    if (!this.#seen.has(menu.place)) this.#seen.set(menu.place, new Map());
    const seen = this.#seen.get(menu.place);
    for (const { names, nodes } of seen.values()) {
      const node = nodes.get(this.#valuesOf(names, menu));
      if (node) return { node, reads: names };
    }
    const reads = new Set(menu.options.map((option) => `taken ${option.key}`));
    const timesOf = (option) => this.#taken.get(option.key) ?? 0;
    const fresh = menu.options.filter((option) => timesOf(option) === 0);
    if (fresh.length < menu.options.length) this.loopsAt ??= menu.options.find(timesOf).line;
    if (fresh.length === 0) {
      const option = menu.options.reduce((least, other) => (timesOf(other) < timesOf(least) ? other : least));
      const next = repeats < mostRepeats ? this.#take(menu, option, reads, repeats + 1) : null;
      return { node: next ?? (repeats === 0 ? this.futures.end : null), reads };
    }
    const options = (this.thinning?.of(fresh) ?? fresh).map((option) => ({
      ...option,
      next: this.#take(menu, option, reads, 0),
    }));
    const node = options.length === 1 ? options[0].next : this.futures.choice(options);
    const names = [...reads].sort();
    if (!seen.has(names.join())) seen.set(names.join(), { names, nodes: new Map() });
    seen.get(names.join()).nodes.set(this.#valuesOf(names, menu), node);
    return { node, reads };
  }

  #take(menu, option, reads, repeats) {
    if (!this.thinning && (++this.#turns > full.turns || Date.now() - started > full.milliseconds))
      throw new TooLarge("has very many paths");
    if (++this.#depth > mostChoicesOnAPath) throw new TooLarge(`has a path of over ${mostChoicesOnAPath} choices`);
    const times = this.#taken.get(option.key) ?? 0;
    this.#taken.set(option.key, times + 1);
    this.runner.story.state.LoadJson(menu.saved);
    this.runner.story.ChooseChoiceIndex(option.index);
    const rest = this.follow(option, repeats);
    for (const name of rest.reads) reads.add(name);
    this.#taken.set(option.key, times);
    --this.#depth;
    return rest.node;
  }
}

/** A scene has no jumps. What all options lead to follows their choice, and anything else is written out in each. */
function layOut(start, end, thinning) {
  const most = thinning ? request.mostSteps : full.steps;
  let count = 0;
  const stepsOf = (from, until, depth) => {
    if (depth > request.deepest) throw new TooLarge(`has choices inside each other over ${request.deepest} deep`);
    const steps = [];
    for (let node = from; node !== until;) {
      const options = node.options && (thinning?.of(node.options) ?? node.options);
      if (options?.length === 1) {
        node = options[0].next;
        continue;
      }
      if (++count > most) throw new TooLarge(`has over ${most} lines and choices on its paths`);
      const { join } = node;
      const optionOf = (option) => ({ text: option.text, steps: stepsOf(option.next, join, depth + 1) });
      steps.push(options ? { line: options[0].line, options: options.map(optionOf) } : node.step);
      node = join;
    }
    return steps;
  };
  return stepsOf(start, end, 0);
}

/** Tries it in full, and thinned where that is too large. */
function fullOrThinned(work, thinning) {
  try {
    return work(null);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return work(thinning);
  }
}

function stepsFrom(runner, knot) {
  const thinnings = [new Thinning(), new Thinning()];
  const { explorer, node } = fullOrThinned((thinning) => {
    runner.begin(knot);
    const made = new Explorer(runner, thinning);
    return { explorer: made, node: made.follow().node };
  }, thinnings[0]);
  const steps = fullOrThinned((thinning) => layOut(node, explorer.futures.end, thinning), thinnings[1]);
  if (explorer.loopsAt !== null)
    runner.warn(
      "the story can come back to this option; a path repeats it only where nothing else leads on",
      explorer.loopsAt,
    );
  if (thinnings.some((thinning) => thinning.didThin))
    runner.warn(
      "the story has too many paths for one scene, so each choice is offered in full only where it is first met; " +
        "a check of the scene does not cover the other paths, nor lines that only they reach",
    );
  return steps;
}

function read() {
  const ink = findInk();
  if (!ink) return { lacksInk: true };
  const answer = { errors: [], warnings: [], steps: [] };
  try {
    const { story, knots } = compile(ink, answer);
    if (!story) return answer;
    if (request.knot && !story.KnotContainerWithName(request.knot.split(".")[0]))
      throw new Refusal(
        `there is no knot '${request.knot}'; the story has: ${knots.slice(0, 20).join(", ") || "none"}`,
      );
    const runner = new Runner(story);
    answer.steps = stepsFrom(runner, request.knot);
    if (answer.steps.length === 0 && !request.knot && knots.length > 0) {
      answer.steps = stepsFrom(runner, knots[0]);
      if (knots.length > 1)
        runner.warn(`nothing leads to a knot, so it starts at '${knots[0]}'; --knot chooses another`);
    }
    answer.warnings = [...runner.warnings.values()];
  } catch (error) {
    answer.errors.push(
      error instanceof Refusal ? { line: error.line, message: error.message } : remarkOf(error.message),
    );
  }
  return answer;
}

process.stdout.write(JSON.stringify(read()));
