"""libdurative through ctypes. The types of its functions come from its header, which is installed beside it."""

import ctypes
import re
from collections.abc import Callable
from ctypes import byref, c_char, c_char_p, c_double, c_int, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

HOME = Path(__file__).parent
NONE = 0xFFFFFFFF


class DurativeError(Exception):
    """Durative refused something. The message names the cause."""


class BadValueError(DurativeError, ValueError):
    """An argument, a character or saved bytes cannot be used."""


class UnknownNameError(DurativeError, LookupError):
    """The character has nothing of that name, or the instance was removed."""


_BY_STATUS: dict[int, type[Exception]] = {
    1: BadValueError,
    2: UnknownNameError,
    3: UnknownNameError,
    5: BadValueError,
    6: BadValueError,
    8: MemoryError,
}
_TYPES: dict[str, Any] = {
    "const char*": c_char_p,
    "double": c_double,
    "durative_instance": c_uint64,
    "durative_status": c_int32,
    "int": c_int,
    "size_t": c_size_t,
    "uint32_t": c_uint32,
    "void": None,
}


class _Error(ctypes.Structure):
    _fields_ = (("status", c_int32), ("message", c_char * 1020))


def _open() -> dict[str, Callable[..., Any]]:
    path = str(next(HOME.glob("libdurative.*")))
    # Calls keep the interpreter's lock, so that two threads never change one world at once. A run shares nothing.
    locking, free = ctypes.PyDLL(path), ctypes.CDLL(path)
    found: dict[str, Callable[..., Any]] = {}
    header = (HOME / "durative.h").read_text(encoding="utf-8")
    for result, name, parameters in re.findall(r"^DURATIVE_API (.+?) durative_(\w+)\(([^)]*)\);", header, re.MULTILINE):
        function = (free if name == "run_create" else locking)[f"durative_{name}"]
        function.restype = _TYPES.get(result, c_void_p)
        function.argtypes = [_TYPES.get(kind, c_void_p) for kind in re.findall(r"\s*([^,]+)\s+\w+", parameters)]
        found[name] = function
    return found


functions = _open()


def encoded(text: str | None) -> bytes | None:
    if not isinstance(text, str | None):
        raise TypeError(f"expected a name or a text, not {text!r}")
    return None if text is None else text.replace("\0", " ").encode(errors="replace")


def decoded(text: bytes | None) -> str:
    return (text or b"").decode(errors="replace")


def call(name: str, *arguments: object) -> None:
    """For a function that returns a status."""
    error = _Error()
    try:
        status = functions[name](*arguments, byref(error))
    except ctypes.ArgumentError as mistake:
        place = int(re.findall(r"\d+", str(mistake))[0])
        raise TypeError(f"expected a number, not {arguments[place - 1]!r}") from None
    if status:
        raise _BY_STATUS.get(status, DurativeError)(decoded(error.message))


def ask(kind: Any, name: str, *arguments: object) -> Any:
    """For one that also gives a value of a ctypes type."""
    result = kind()
    call(name, *arguments, byref(result))
    return result.value


def ask_text(name: str, *arguments: object) -> str:
    address = ask(c_void_p, name, *arguments)
    try:
        return decoded(ctypes.string_at(address))
    finally:
        functions["free"](address)


def ask_bytes(name: str, *arguments: object) -> bytes:
    address = c_void_p()
    size = ask(c_size_t, name, *arguments, byref(address))
    try:
        return bytes((c_char * size).from_address(address.value or 0))
    finally:
        functions["free"](address)


def names(what: str, owner: object) -> tuple[str, ...]:
    name_of = functions[f"{what}_name"]
    return tuple(decoded(name_of(owner, number)) for number in range(functions[f"{what}_count"](owner)))


def count(value: int, what: str) -> int:
    """ctypes would wrap it round."""
    if not 0 <= value <= NONE:
        raise BadValueError(f"{what} cannot be {value}")
    return value


def version() -> str:
    return decoded(functions["version"]())
