"""Praises a character, then prints what fires and how happy it is. Give it actor.der.xml."""

import ctypes
import sys
from contextlib import ExitStack
from ctypes import POINTER, byref, c_char, c_char_p, c_double, c_float, c_int32, c_size_t, c_uint32, c_uint64, c_void_p

LIBRARY_NAMES = {"win32": "durative.dll", "darwin": "libdurative.1.dylib"}
library = ctypes.CDLL(LIBRARY_NAMES.get(sys.platform, "libdurative.so.1"))
library.durative_dimension_name.restype = c_char_p
library.durative_world_time.restype = c_double


class Error(ctypes.Structure):
    _fields_ = (("status", c_int32), ("message", c_char * 1020))


class Activation(ctypes.Structure):
    _fields_ = (("instance", c_uint64), ("time", c_double), ("dimension", c_uint32), ("strength", c_float))


class DurativeError(Exception):
    pass


def call(name: str, *arguments: object) -> None:
    """Calls a function that returns a status. Give numbers as ctypes values, which carry their C types."""
    error = Error()
    if library[f"durative_{name}"](*arguments, byref(error)) != 0:
        raise DurativeError(error.message.decode(errors="replace"))


def praise(path: str) -> None:
    character, world, actor = c_void_p(), c_void_p(), c_uint64()
    happy, happiness = c_uint32(), c_uint32()
    fired, count, level = POINTER(Activation)(), c_size_t(), c_float()
    with ExitStack() as cleanup:
        call("character_load", path.encode(), byref(character))
        cleanup.callback(library.durative_character_destroy, character)
        call("find_impulse", character, b"happy", byref(happy))
        call("find_dimension", character, b"happiness", byref(happiness))
        call("world_create", character, byref(world))
        cleanup.callback(library.durative_world_destroy, world)
        call("spawn", world, byref(actor))
        call("send", world, actor, happy, c_double(0.8))

        for frame in range(1, 301):
            call("advance", world, c_double(1 / 60))
            call("activations", world, byref(fired), byref(count))
            call("level", world, actor, happiness, byref(level))
            for activation in fired[: count.value]:
                name = library.durative_dimension_name(character, c_uint32(activation.dimension)).decode()
                print(f"{name} fires at {activation.strength:.3f}")
            if frame % 60 == 0:
                print(f"{library.durative_world_time(world):.0f} s: happiness {level.value:.3f}")


if __name__ == "__main__":
    try:
        praise(sys.argv[1] if len(sys.argv) > 1 else "actor.der.xml")
    except DurativeError as error:
        sys.exit(str(error))
