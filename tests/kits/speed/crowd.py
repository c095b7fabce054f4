"""As crowd.c."""

import sys
import time

import durative
import numpy as np

CHARACTERS, STIRRED, TICKS, ROUNDS = 10_000, 83, 1200, 21
character = durative.load(sys.argv[1])
world = character.world()
world.spawn_many(CHARACTERS)
impulses = list(character.impulses)
slots = (np.arange(TICKS * STIRRED) * 7919 % CHARACTERS).reshape(TICKS, STIRRED)
intensities = np.arange(1, STIRRED + 1) / STIRRED
taken = []
for _ in range(ROUNDS):
    start = time.thread_time_ns()
    for tick in range(TICKS):
        world.send_all(slots[tick], impulses[tick % len(impulses)], intensities)
        world.advance(1 / 60)
        world.levels(character.dimensions[0])
    taken.append((time.thread_time_ns() - start) / TICKS / CHARACTERS)
print(f"{min(taken[1:]):.1f}")
