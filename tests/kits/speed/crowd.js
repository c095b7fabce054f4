// As crowd.c.
import { readFileSync } from "node:fs";
import { load } from "durative";

const [characters, stirred, ticks, rounds] = [10_000, 83, 1200, 21];
const character = await load(readFileSync(process.argv[2]));
const world = character.world();
world.spawnMany(characters);
const slots = Uint32Array.from({ length: ticks * stirred }, (_, i) => (i * 7919) % characters);
const intensities = Float64Array.from({ length: stirred }, (_, i) => (i + 1) / stirred);
const taken = Array.from({ length: rounds }, () => {
  const start = process.cpuUsage();
  for (let tick = 0; tick < ticks; ++tick) {
    const impulse = character.impulses[tick % character.impulses.length];
    world.sendAll(slots.subarray(tick * stirred, (tick + 1) * stirred), impulse, intensities);
    world.advance(1 / 60);
    world.levels(character.dimensions[0]);
  }
  const { user, system } = process.cpuUsage(start);
  return ((user + system) * 1000) / ticks / characters;
});
console.log(Math.min(...taken.slice(1)).toFixed(1));
