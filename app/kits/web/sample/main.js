import { load } from "durative";
import { Plot } from "./plot.js";
import { Stage } from "./stage.js";

const element = (id) => document.getElementById(id);
const target = "player";

const character = await load(await (await fetch("node_modules/durative/gallery/companion.der.xml")).text());
const world = character.world();
const her = world.spawn();
const plot = new Plot(element("plot"), element("legend"), ["joy", "anger", "fear", "trust", "grudge"]);
const stage = new Stage(element("face"), her);
await stage.show("head.glb");

let waiting;
let subtitleEnd = 0;
for (const impulse of character.impulses) {
  const button = element("impulses").appendChild(document.createElement("button"));
  button.textContent = impulse;
  button.onclick = () => {
    her.send(impulse, 0.9, { target });
    waiting = { impulse, until: world.time + 0.6 }; // she answers once she has felt it
  };
}

element("avatar").onchange = async ({ target: { files } }) => {
  if (files.length === 0) return;
  const url = URL.createObjectURL(files[0]);
  element("avatarNote").textContent = await stage.show(url).then(
    () => "Your own face, as VRM or GLB",
    (error) => `${files[0].name} cannot be shown: ${error.message}`,
  );
  URL.revokeObjectURL(url);
};

let then = performance.now();
(function frame() {
  const seconds = (performance.now() - then) / 1000;
  then += seconds * 1000;
  world.advance(seconds);
  if (waiting && world.time >= waiting.until) {
    const text = her.reply({ impulse: waiting.impulse, target })?.text ?? "";
    element("said").textContent = text;
    subtitleEnd = world.time + her.say(text) + 2;
    waiting = undefined;
  } else if (world.time > subtitleEnd) {
    element("said").textContent = "";
  }
  element("title").textContent = `${character.name}: ${her.state(target)}`;
  element("description").textContent = her.describe(target);
  plot.add(world.time, (dimension) => her.level(dimension, target));
  stage.draw(seconds);
  requestAnimationFrame(frame);
})();
