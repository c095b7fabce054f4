"""Worlds: any number of instances of one character, on one clock."""

import functools
import weakref
from collections.abc import Iterator
from ctypes import byref, c_char, c_size_t, c_uint32, c_uint64, c_void_p
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from durative._instance import Instance
from durative._library import BadValueError, ask, ask_bytes, call, count, decoded, functions
from durative._link import USUAL_PORT, Link

if TYPE_CHECKING:
    from durative._character import Character

_IMPULSE = np.dtype([("instance", "u8"), ("intensity", "f8"), ("impulse", "u4"), ("valence", "u4")])
_ACTIVATION = np.dtype("u8, f8, u4, f4")
_HANDLE = np.dtype(np.uint64)
_LEVEL = np.dtype(np.float32)


@functools.lru_cache(maxsize=256)  # making one costs more than a step of a thousand instances
def _view(kind: np.dtype[Any], address: int, size: int) -> NDArray[Any]:
    return np.frombuffer(memoryview((c_char * (size * kind.itemsize)).from_address(address) if size else b""), kind)


class Fired(NamedTuple):
    instance: Instance
    time: float
    dimension: str
    target: str
    strength: float


class World:
    """It pickles with its character and all that `save` holds. Use it from one thread at a time."""

    def __init__(self, character: "Character", threads: int = 1) -> None:
        self._character = character
        self._handle: int = ask(c_void_p, "world_create", character._handle)
        weakref.finalize(self, functions["world_destroy"], self._handle).atexit = False  # a link may still use it
        call("world_set_threads", self._handle, count(threads, "threads"))
        self._threads = threads
        self._lent_handles: NDArray[np.uint64] | None = None

    def __repr__(self) -> str:
        return f"<World of {len(self)} {self._character.name!r} at {self.time} s>"

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self._character, self._threads), self.save()

    def __setstate__(self, saved: bytes) -> None:
        self.restore(saved)

    def __len__(self) -> int:
        return int(functions["world_size"](self._handle))

    def __iter__(self) -> Iterator[Instance]:
        return (Instance(self, int(handle)) for handle in self._handles().copy() if handle)

    def __getitem__(self, slot: int) -> Instance:
        """The instance in a slot, which it keeps for life and through saves."""
        handle = int(self._handles()[slot])
        if not handle:
            raise IndexError(f"slot {slot} is free")
        return Instance(self, handle)

    @property
    def character(self) -> "Character":
        return self._character

    @property
    def time(self) -> float:
        return float(functions["world_time"](self._handle))

    def spawn(self, preset: str | None = None) -> Instance:
        """One that keeps its face and the causes of its feelings."""
        if preset is not None:
            self._character._number("preset", preset)
        instance = Instance(self, self._spawned())
        instance.watch()
        if preset is not None:
            instance.apply_preset(preset)
        return instance

    def spawn_many(self, number: int) -> NDArray[np.intp]:
        """Gives their slots. They keep neither faces nor causes, which makes them much faster."""
        self._grow("world_reserve", count(len(self) + count(number, "number"), "number"))
        handles = (self._spawned() for _ in range(number))
        return np.fromiter((ask(c_uint32, "slot", self._handle, handle) for handle in handles), np.intp, number)

    def advance(self, seconds: float) -> None:
        """Steps of any size give the same levels."""
        if edit := functions["take_edit"](self._handle):
            self.reload(self._character._edited(edit))
        call("advance", self._handle, seconds)

    def link(self, port: int = USUAL_PORT, host: str | None = None) -> Link:
        """Lets the studio attach to this world. `durative.Link(one, other)` does so for several."""
        return Link(self, port=port, host=host)

    def send_all(self, slots: ArrayLike, impulse: str, intensity: ArrayLike = 1.0) -> None:
        """Sends an impulse to those in some slots, or in a mask of them, with one intensity or one for each."""
        chosen = np.asarray(slots)
        try:
            handles = self._handles()[chosen if chosen.size else []]
        except IndexError as error:
            raise BadValueError(f"these are not slots of this world: {error}") from None
        impulses = np.zeros(handles.size, _IMPULSE)
        impulses["instance"] = handles
        impulses["intensity"] = intensity
        impulses["impulse"] = self._character._number("impulse", impulse)
        call("send_all", self._handle, impulses.tobytes(), handles.size)

    def levels(self, dimension: str) -> NDArray[np.float32]:
        """By slot. A directed dimension is read towards whoever each instance last dealt with."""
        number = self._character._number("dimension", dimension)
        return self._borrowed(_LEVEL, "dimension_levels", number).copy()

    def activations(self) -> list[Fired]:
        """What the impulses before the last step fired, and what minds fired during it."""
        return [
            Fired(
                Instance(self, handle),
                time,
                self._character.dimensions[dimension],
                decoded(functions["activation_target"](self._handle, place)),
                strength,
            )
            for place, (handle, time, dimension, strength) in enumerate(
                self._borrowed(_ACTIVATION, "activations").tolist()
            )
        ]

    def save(self) -> bytes:
        return ask_bytes("world_save", self._handle)

    def restore(self, saved: bytes) -> None:
        """The save may be of an earlier version of the character."""
        self._grow("world_restore", bytes(saved), len(saved))

    def reload(self, character: "Character") -> None:
        """Moves every instance to another version of the character. No level jumps."""
        call("world_reload", self._handle, character._handle)
        self._character = character

    def _borrowed(self, kind: np.dtype[Any], name: str, *arguments: object) -> NDArray[Any]:
        """An array of the library's, which lasts until the world is next changed."""
        address, size = c_void_p(), c_size_t()
        call(name, self._handle, *arguments, byref(address), byref(size))
        return _view(kind, address.value or 0, size.value)

    def _handles(self) -> NDArray[np.uint64]:
        """By slot. The array moves only where the world gains room, which all goes through `_grow`."""
        if self._lent_handles is None:
            self._lent_handles = self._borrowed(_HANDLE, "instances")
        return self._lent_handles

    def _grow(self, name: str, *arguments: object) -> None:
        self._lent_handles = None
        call(name, self._handle, *arguments)

    def _spawned(self) -> int:
        handle = c_uint64()
        self._grow("spawn", byref(handle))
        return handle.value
