"""A companion is betrayed, bears a grudge, and gets over it in a week of game days."""

import durative

mara = durative.load(durative.GALLERY / "companion.der.xml")
world = mara.world()
her = world.spawn()

her.send("betrayal", target="Ilya", cause="the sold route")
world.advance(2)
print(her.describe("Ilya"))

for day in range(1, 8):
    world.advance(mara.day)
    print(f"day {day}: {her.state('Ilya')}, grudge {her.level('grudge', 'Ilya'):.2f}")
