"""One living character in a world."""

import ctypes
from collections.abc import Iterable
from ctypes import byref, c_char, c_char_p, c_double, c_float, c_size_t, c_uint32
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from durative._library import NONE, BadValueError, ask, ask_bytes, ask_text, call, decoded, encoded, functions, names

if TYPE_CHECKING:
    from durative._world import World

_NAMINGS = ("vrm0", "vrm1", "arkit")


class _Cause(ctypes.Structure):
    _fields_ = (("worth", c_double), ("name", c_char * 248))


class _Hearing(ctypes.Structure):
    _fields_ = (("intensity", c_double), ("impulse", c_uint32), ("noticed", c_uint32), ("word_count", c_size_t))


class Why(NamedTuple):
    """A level is its rest plus the worth of its causes. The greatest comes first, and "" stands for the unknown."""

    rest: float
    causes: dict[str, float]


class Reply(NamedTuple):
    text: str
    id: str


class Hearing(NamedTuple):
    impulse: str
    intensity: float


class Face(NamedTuple):
    """Weights from 0 to 1, and the head's angles in radians: to its left, downwards, and to its right shoulder."""

    shapes: dict[str, float]
    yaw: float
    pitch: float
    roll: float


@cache
def _shape_names(naming: int) -> tuple[str, ...]:
    return names("shape", naming)


@dataclass(frozen=True, repr=False)
class Instance:
    """It pickles with its whole world. A target is whoever did something, or whom a feeling is towards."""

    world: "World"
    _handle: int

    def __repr__(self) -> str:
        return f"<Instance of {self.world.character.name!r}, {f'slot {self.slot}' if self.is_alive else 'removed'}>"

    @property
    def slot(self) -> int:
        return int(self._ask(c_uint32, "slot"))

    @property
    def is_alive(self) -> bool:
        return bool(functions["is_alive"](self.world._handle, self._handle))

    def remove(self) -> None:
        self._call("remove")

    def set_name(self, name: str) -> None:
        """For the studio's list of instances."""
        self._call("set_name", encoded(name))

    def watch(self, *, face: bool = True, causes: bool = True) -> None:
        """Says whether it keeps its face and its causes from now on."""
        self._call("watch_face", face)
        self._call("watch_causes", causes)

    # What happens to it. All of these act at once.

    def send(self, impulse: str, intensity: float = 1, *, target: str | None = None, cause: str | None = None) -> None:
        self._call("send_about", self._number("impulse", impulse), intensity, encoded(target), encoded(cause))

    def hold(self, impulse: str, intensity: float = 1, *, target: str | None = None, cause: str | None = None) -> None:
        """Its stimuli stay at their peak until it is released."""
        self._call("hold", self._number("impulse", impulse), intensity, encoded(target), encoded(cause))

    def release(self, impulse: str, *, target: str | None = None) -> None:
        self._call("release", self._number("impulse", impulse), encoded(target))

    def hear(self, line: str, *, speaker: str | None = None) -> Hearing | None:
        """A line of English becomes at most one impulse, which it gives."""
        heard = _Hearing()
        self._call("hear", encoded(line), encoded(speaker), byref(heard), None, 0)
        return Hearing(list(self.world.character.impulses)[heard.impulse], heard.intensity) if heard.noticed else None

    def set_level(self, dimension: str, level: float, *, target: str | None = None, over: float = 0) -> None:
        """It glides there in `over` seconds. Without a target, a directed dimension is set towards everyone known."""
        self._call("set_level_towards", self._number("dimension", dimension), encoded(target), level, over)

    def set_rest(self, dimension: str, rest: float) -> None:
        self._call("set_rest", self._number("dimension", dimension), rest)

    def apply_preset(self, preset: str) -> None:
        self._call("apply_preset", self._number("preset", preset))

    # How it is.

    def level(self, dimension: str, target: str | None = None) -> float:
        """Without a target, a directed dimension is read towards whoever it last dealt with."""
        number = self._number("dimension", dimension)
        if target is None:
            return float(self._ask(c_float, "level", number))
        return float(self._ask(c_float, "level_towards", number, encoded(target)))

    def levels(self, target: str | None = None) -> dict[str, float]:
        return {name: self.level(name, target) for name in self.world.character.dimensions}

    def state(self, target: str | None = None) -> str | None:
        """How it is, in a word."""
        state: int = self._ask(c_uint32, "state", encoded(target))
        return None if state == NONE else self.world.character.states[state]

    def people(self) -> list[str]:
        known = (c_char_p * self._ask(c_size_t, "known_people", None, 0))()
        self._ask(c_size_t, "known_people", known, len(known))
        return [decoded(name) for name in known]

    def why(self, dimension: str, target: str | None = None) -> Why:
        """It also takes the name of a group."""
        rest = c_double()
        about = encoded(dimension), encoded(target), byref(rest)
        causes = (_Cause * self._ask(c_size_t, "why", *about, None, 0))()
        self._ask(c_size_t, "why", *about, causes, len(causes))
        return Why(rest.value, {decoded(cause.name): cause.worth for cause in causes})

    def describe(self, listener: str | None = None) -> str:
        """One line for a language model's prompt: its state, its strongest feelings, towards whom and why."""
        return ask_text("describe", self.world._handle, self._handle, encoded(listener))

    def reply(self, impulse: str | None = None, *, line: str | None = None, target: str | None = None) -> Reply | None:
        """What it says to an impulse or a line. Ask about half a second after it, so that it has been felt."""
        said = (c_char_p * 2)()
        number = NONE if impulse is None else self._number("impulse", impulse)
        self._call("reply", number, encoded(line), encoded(target), said)
        return Reply(decoded(said[0]), decoded(said[1])) if said[0] else None

    def say(self, line: str, seconds: float = 0) -> float:
        """Moves its lips, for the length of your recording or at an ordinary pace. Gives the seconds that it takes."""
        return float(self._ask(c_double, "say", encoded(line), seconds))

    def face(self, naming: Literal["vrm0", "vrm1", "arkit"] = "arkit", *, idle: bool = True) -> Face:
        if naming not in _NAMINGS:
            raise BadValueError(f"unknown naming {naming!r}; there are {', '.join(_NAMINGS)}")
        shapes = _shape_names(_NAMINGS.index(naming))
        weights, head = (c_float * len(shapes))(), (c_float * 3)()
        self._call("face_shapes", _NAMINGS.index(naming), idle, weights, len(shapes), head)
        return Face(dict(zip(shapes, weights, strict=True)), *head)

    # Its mind, where it has one. `by` is who is thanked or blamed.

    def set_goal_likelihood(self, goal: str, likelihood: float, *, by: str | None = None) -> None:
        self._call("set_goal_likelihood", self._number("goal", goal), likelihood, encoded(by))

    def set_goal_outcome(self, goal: str, succeeded: bool, *, by: str | None = None) -> None:
        self._call("set_goal_outcome", self._number("goal", goal), succeeded, encoded(by))

    def set_step_probability(self, step: str, probability: float, *, by: str | None = None) -> None:
        self._call("set_step_probability", self._number("step", step), probability, encoded(by))

    def set_step_outcome(self, step: str, succeeded: bool, *, by: str | None = None) -> None:
        self._call("set_step_outcome", self._number("step", step), succeeded, encoded(by))

    def set_fact(self, fact: str, holds: bool, *, by: str | None = None) -> None:
        self._call("set_fact", self._number("fact", fact), holds, encoded(by))

    def set_present(self, objects: Iterable[str]) -> None:
        self._call("set_present", encoded(objects if isinstance(objects, str) else ", ".join(objects)))

    def interrupt(self) -> None:
        self._call("interrupt")

    def forget(self, subject: str | None = None) -> None:
        """All that it remembers of someone or something, or without one everything."""
        self._call("forget", encoded(subject))

    def group_level(self, group: str, target: str | None = None) -> float:
        return float(self._ask(c_double, "group_level", self._number("group", group), encoded(target)))

    def stance(self, towards: str | None = None) -> str | None:
        return decoded(self._ask(c_char_p, "stance", encoded(towards))) or None

    def pursued_drive(self) -> str | None:
        drive = self._ask(c_uint32, "pursued_drive")
        return decoded(functions["drive_name"](self.world.character._handle, drive)) or None

    # Keeping it.

    def save(self) -> bytes:
        return ask_bytes("instance_save", self.world._handle, self._handle)

    def restore(self, saved: bytes) -> None:
        """The save may be from another world, and of an earlier version of the character."""
        self._call("instance_restore", bytes(saved), len(saved))

    def start_take(self) -> None:
        """From now on it keeps all that it is told, in place of any earlier take."""
        self._call("watch_events", False)
        self._call("watch_events", True)

    def take(self) -> str:
        """The text of a script, which `Character.run` and the studio play."""
        return ask_text("take", self.world._handle, self._handle)

    def _number(self, what: str, name: str) -> int:
        return self.world.character._number(what, name)

    def _call(self, name: str, *arguments: object) -> None:
        call(name, self.world._handle, self._handle, *arguments)

    def _ask(self, kind: Any, name: str, *arguments: object) -> Any:
        return ask(kind, name, self.world._handle, self._handle, *arguments)
