// A companion is betrayed, bears a grudge, and gets over it in a week of game days. It needs no Unity.
using System;
using Durative;

using Character mara = Character.Load(args.Length > 0 ? args[0] : "companion.der.xml");
using var world = new World(mara);
Instance her = world.Spawn();

her.Send("betrayal", target: "Ilya", cause: "the sold route");
world.Advance(2);
Console.WriteLine(her.Describe("Ilya"));

for (int day = 1; day <= 7; ++day)
{
    world.Advance(mara.Day);
    Console.WriteLine($"day {day}: {her.State("Ilya")}, grudge {her.Level("grudge", "Ilya"):F2}");
}
