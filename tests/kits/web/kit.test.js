// It runs in the sample's folder, where the package is installed. DURATIVE_SOURCE is the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import test from "node:test";
import { DurativeError, load } from "durative";
import { bindInk } from "durative/ink";
import { link } from "durative/link";
import { Compiler } from "inkjs/full";

const read = (path) => readFileSync(`${process.env.DURATIVE_SOURCE}/${path}`, "utf8");
const rows = (path) =>
  read(path)
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
const near = (actual, expected, gap = 1e-5) =>
  assert.ok(Math.abs(actual - expected) <= gap, `${actual} is not ${expected}`);
const companion = read("resources/gallery/companion.der.xml");
const spawn = async (text = companion) => (await load(text)).world().spawn();

test("the conformance cases match", async () => {
  const folder = "tests/fixtures/conformance";
  const cases = readdirSync(`${process.env.DURATIVE_SOURCE}/${folder}`, { recursive: true }).filter((name) =>
    name.endsWith(".levels.csv"),
  );
  assert.equal(cases.length, 13);
  for (const file of cases) {
    const [name, preset] = file.split(".");
    const run = (await load(read(`${folder}/${name}.der.xml`))).run({ preset, rate: name === "edges" ? 30 : 4 });
    const [header, ...samples] = rows(`${folder}/${file}`);
    const columns = { time: run.time, ...run.levels };
    assert.deepEqual(Object.keys(columns), header);
    assert.equal(run.time.length, samples.length);
    samples.forEach((row, i) => header.forEach((column, j) => near(columns[column][i], Number(row[j]), 1e-6)));
    const fired = rows(`${folder}/${name}.${preset}.activations.csv`).slice(1);
    assert.equal(run.activations.length, fired.length);
    fired.forEach((row, i) => near(run.activations[i].strength, Number(row[2]), 1e-6));
  }
});

test("a companion feels, explains and answers", async () => {
  const her = await spawn();
  her.send("betrayal", 1, { target: "Иля", cause: "the sold route" });
  her.world.advance(2);
  assert.deepEqual(
    [her.state("Иля"), her.state("Bren"), ...her.people()],
    ["furious", "warm", "player", "Bren", "Иля"],
  );
  assert.deepEqual(her.why("trust", "Иля"), { rest: 0, causes: [{ cause: "the sold route", worth: -0.7 }] });
  assert.match(her.describe(), /anger towards "Иля", mostly over "the sold route"/);
  const [{ instance, dimension }] = her.world.activations();
  assert.ok(instance === her && dimension === "scowl");
  assert.equal(her.reply({ impulse: "betrayal", target: "Иля" }).text, "I trusted you.");
  assert.equal(her.hear("I hate you", "player").impulse, "insult");
  her.world.advance(0.5);
  assert.ok(her.face("vrm1").shapes.angry > 0.8);
  near(her.say("Father", 2), 2);
  her.world.advance(0.5);
  const { angry, aa } = her.face("vrm1").shapes;
  assert.ok(angry > 0.3 && angry < 0.4 && aa > 0.3, "a whole-face emotion leaves the lips room");
  const weights = [0.25, 0];
  her.pose(her.world.character.rig(["Belly", "browDown_L"]), weights);
  assert.ok(weights[0] === 0.25 && weights[1] > 0.3);
});

test("a world agrees with the replay of its take", async () => {
  const her = await spawn();
  her.startTake();
  her.hold("combat");
  her.send("insult", 0.8, { target: "player" });
  her.world.advance(3);
  her.release("combat");
  her.setLevel("trust", 0.4, { target: "player", over: 3 });
  her.world.advance(2);
  const run = her.world.character.run({ script: her.take() });
  for (const [name, levels] of Object.entries(run.levels)) near(her.level(...name.split(/[[\]]/, 2)), levels.at(-1));
  assert.ok(her.level("fear") > 0.4 && run.lines.length > 0 && run.states.length > 0);
});

test("saves come from other platforms, and survive a trait", async () => {
  const character = await load('<character extends="../base.xml"/>', {
    "../base.xml": read("tests/fixtures/versions/companion.v2.der.xml"),
  });
  const world = character.world();
  world.restore(readFileSync(`${process.env.DURATIVE_SOURCE}/tests/fixtures/versions/companion-world.v3.state`));
  world.reload(character.withTrait("temper", 1));
  const copy = world.spawn();
  copy.restore(world.at(0).save());
  assert.match(copy.describe(), /mostly over "the sold route"/);
});

test("a crowd takes arrays, also while the memory grows", async () => {
  const world = (await load(companion)).world();
  const slots = world.spawnMany(30_000);
  world.sendAll(slots.subarray(1, 3), "combat", [0.5, 1]);
  world.advance(0.5);
  [0, 0.35, 0.7, 0].forEach((level, slot) => near(world.levels("fear")[slot], level));
  assert.throws(() => world.sendAll([30_000], "combat"), /no instance in slot 30000/);
});

test("a mind takes news", async () => {
  const pet = await spawn(read("resources/examples/pet.der.xml"));
  pet.setPresent(["Bob", "kitchen"]);
  pet.send("kick", 1, { target: "Bob" });
  pet.world.advance(0.5);
  assert.equal(pet.stance("Bob"), "flee");
  const applicant = await spawn(read("resources/examples/applicant.der.xml"));
  applicant.setGoalLikelihood("job", 0.8);
  applicant.world.advance(2);
  assert.ok(applicant.groupLevel("hope of the job") > 0.1);
});

test("the README runs", () => {
  const input = read("app/kits/web/README.md").split("```")[1].slice("js".length);
  assert.match(
    execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }),
    /mostly over "a joke/,
  );
});

test("errors name their cause", async () => {
  const her = await spawn();
  assert.throws(() => her.send("insut"), { name: "DurativeError", message: /did you mean 'insult'/ });
  assert.throws(() => her.send("insult", { target: "player" }), /intensity cannot be nan/);
  assert.throws(() => her.send("insult", 1, { target: 42 }), /target must be a string, not 42/);
  assert.throws(() => her.send("insult", 1, "Bo"), /such as { target, cause }, not "Bo"/);
  assert.throws(() => her.hear("Hi", { speaker: "Bo" }), /speaker must be a string/);
  assert.throws(() => her.level("anger", { target: "Bo" }), TypeError);
  assert.throws(() => her.reply("insult"), TypeError);
  assert.throws(() => her.world.character.run({ scirpt: "a week" }), TypeError);
  assert.throws(() => her.world.advance(), /seconds cannot be nan/);
  assert.throws(() => her.restore(her.save().subarray(1)), DurativeError);
  await assert.rejects(load('<character extends="base.xml"/>'), /base\.xml/);
  her.world.dispose();
  her.world.dispose();
  assert.throws(() => her.level("fear"), /disposed of/);
});

test("an Ink story moves her, and reads her", async () => {
  const her = await spawn();
  const story = new Compiler(`EXTERNAL state()
    EXTERNAL level(dimension)
    Mara: Fight me. # impulse: combat
    I sold the route. # impulse: betrayal 0.9
    She is {state()} and {level("trust") < 0:wary|easy}.`).Compile();
  const next = bindInk(story, her, { name: "Mara" });
  next();
  next();
  her.world.advance(2);
  assert.equal(her.level("fear"), 0);
  assert.equal(next(), "She is furious and wary.\n");
});

test("an edit from the studio reaches the world", async () => {
  const her = await spawn();
  her.setName("Mara by the fire");
  const server = await link(her.world, { port: 0 });
  const studio = connect(server.address().port, "127.0.0.1");
  studio.write(readFileSync(`${process.env.DURATIVE_SOURCE}/tests/kits/edit.request`));
  assert.match(String(await once(studio, "data")), /Mara by the fire/);
  assert.equal(her.level("glee"), 0.5);
  studio.destroy();
  server.close();
});
