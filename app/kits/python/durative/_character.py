"""Characters: loading them, and what can be asked of one without a world."""

import ctypes
import json
import os
import tempfile
import weakref
from collections.abc import Callable, Mapping, Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint32, c_void_p
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from durative._calibration import Calibration
from durative._command import Data, Verdict, command, file_of, table_of, verdict_of
from durative._library import HOME, BadValueError, ask, decoded, encoded, functions, names
from durative._run import Run, Table
from durative._world import World

GALLERY = HOME / "gallery"
"""A folder of characters to start from, such as `GALLERY / "companion.der.xml"`."""

_Reader = ctypes.CFUNCTYPE(c_int, c_void_p, c_char_p, POINTER(c_char_p), POINTER(c_size_t))


class Character:
    """A loaded file, which never changes. It pickles with the text of its file and of its bases."""

    def __init__(self, handle: int, files: Mapping[str, bytes], changed: Mapping[str, float]) -> None:
        self._handle = handle
        weakref.finalize(self, functions["character_destroy"], handle)
        self._files = files
        self._changed = changed
        self._numbers: dict[tuple[str, str], int] = {}
        self.name = decoded(functions["character_name"](handle))
        self.description = decoded(functions["character_description"](handle))
        self.warnings = decoded(functions["character_warnings"](handle)).splitlines()
        self.day: float = functions["day_length"](handle)
        """The seconds in one game day."""
        self.dimensions = names("dimension", handle)
        self.presets = names("preset", handle)
        self.scripts = names("script", handle)
        self.states = names("state", handle)
        self.impulses = {
            name: decoded(functions["impulse_description"](handle, i))
            for i, name in enumerate(names("impulse", handle))
        }
        """Each with what its author wrote about it."""
        self.traits: dict[str, float] = {
            name: functions["trait_value"](handle, i) for i, name in enumerate(names("trait", handle))
        }

    def __repr__(self) -> str:
        return f"<Character {self.name!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._files, self._changed)

    def with_traits(self, values: Mapping[str, float] | None = None, /, **more: float) -> "Character":
        """Another one, with traits at values from -1 to 1: `mara.with_traits(temper=0.5)`."""
        result = self
        for name, value in {**(values or {}), **more}.items():
            trait = self._number("trait", name)
            handle = ask(c_void_p, "character_with_trait", result._handle, trait, value)
            result = Character(handle, self._files, {**result._changed, list(self.traits)[trait]: float(value)})
        return result

    def world(self, threads: int = 1) -> World:
        return World(self, threads)

    def run(
        self,
        script: "str | os.PathLike[str] | None" = None,
        preset: str | None = None,
        rate: float = 10,
        choose: Sequence[str] = (),
    ) -> Run:
        """Plays a script in the exact engine, with `rate` samples a second.

        It is the name of one of the character's, the text of a script, or a script file. Without it, the first plays.
        `choose` has an option for each of its choices.
        """
        text = self._file_text(script) or (None if script is None else os.fspath(script))
        options = choose if isinstance(choose, str) else "\n".join(choose)
        run = ask(c_void_p, "run_create", self._handle, encoded(text), encoded(preset), encoded(options), rate)
        try:
            return Run(run)
        finally:
            functions["run_destroy"](run)

    def check(self, **options: object) -> Verdict:
        """Tests its bounds and expectations. The options are the flags of `durative check`, such as `script="camp"`."""
        return verdict_of(*self._command("check", {**options, "json": True}))

    def sweep(self, vary: Mapping[str, tuple[object, ...]] | Sequence[str] = (), **options: object) -> Table:
        """Measures a grid of variants: `mara.sweep({"anger.decay": (2, 30, 8)})` takes 8 steps from 2 to 30.

        The options are the flags of `durative sweep`, such as `samples=1000`.
        """
        if "rank" in options or "parameters" in options:
            raise BadValueError("rank and parameters give no table of numbers; use the durative command for them")
        if isinstance(vary, Mapping):
            if not all(isinstance(axis, tuple) for axis in vary.values()):
                raise BadValueError("an axis is a tuple (from, to, steps), and not a list of values")
            vary = [f"{name}={':'.join(map(str, axis))}" for name, axis in vary.items()]
        return table_of(self._command("sweep", {"vary": vary, **options})[1])

    def calibrate(
        self, data: Data, dimension: str | Sequence[str], y: str | Sequence[str], **options: Any
    ) -> Calibration:
        """Fits its parameters to people's events and ratings, in a file, a data frame or columns by their names.

        The options are the flags of `durative calibrate`, such as `free=["joy.decay"], hold_out=0.3`. `events` may be a
        data frame too.
        """
        with tempfile.TemporaryDirectory() as folder:
            fitted, children = Path(folder, "fitted.csv"), Path(folder, "children")
            if options.get("events") is not None:
                options["events"] = file_of(options["events"], Path(folder, "events.csv"))
            if isinstance(scale := options.get("scale"), tuple | list) and not isinstance(scale[0], str):
                options["scale"] = ":".join(map(str, scale))
            options |= {"dimension": dimension, "y": y, "json": True, "fitted": fitted, "children": children}
            own = Path(folder, "character.xml")
            own.write_bytes(self._text())
            report = json.loads(
                command("calibrate", own, options, folder + os.sep, file_of(data, Path(folder, "data.csv")))[1]
            )
            texts = [(children / one["child"]).read_bytes() for one in (report["population"], *report["groups"])]
            return Calibration(report, fitted.read_text(encoding="utf-8"), partial(_child, own.read_bytes(), texts))

    def _text(self) -> bytes:
        """As one file, with its traits."""
        root = ElementTree.fromstring(functions["character_text"](self._handle))
        for trait in root.findall("trait"):
            trait.set("value", repr(self.traits[trait.attrib["name"]]))
        return bytes(ElementTree.tostring(root, encoding="utf-8"))

    @staticmethod
    def _edited(handle: int) -> "Character":
        edit = Character(handle, {"/character": functions["character_text"](handle)}, {})
        edit._changed = edit.traits
        return edit

    def _file_text(self, script: "str | os.PathLike[str] | None") -> str | None:
        is_name = isinstance(script, str) and (script in self.scripts or not os.path.isfile(script))  # noqa: PTH113
        return None if script is None or is_name else Path(script).read_text(encoding="utf-8-sig")

    def _number(self, what: str, name: str) -> int:
        if (what, name) not in self._numbers:
            self._numbers[what, name] = ask(c_uint32, f"find_{what}", self._handle, encoded(name))
        return self._numbers[what, name]

    def _command(self, name: str, options: Mapping[str, object]) -> tuple[int, str]:
        """It runs on a copy of what was loaded, since the files may have changed, or be on another machine."""
        with tempfile.TemporaryDirectory() as folder:
            copies = [Path(folder, *Path(path).parts[1:]) for path in self._files]
            for copy, text in zip(copies, self._files.values(), strict=True):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(text)
            own = copies[0]
            if isinstance(script := options.get("script"), str) and "<script" in script:
                options = {**options, "script": Path(folder, "script.xml")}
                Path(folder, "script.xml").write_text(script, encoding="utf-8")
            if self._changed:
                child = ElementTree.Element("character", name=self.name, extends=own.name)
                for trait, value in self._changed.items():
                    ElementTree.SubElement(child, "trait", name=trait, value=repr(value))
                own = own.with_name(f"traits of {own.name}")
                own.write_bytes(ElementTree.tostring(child, encoding="utf-8"))
            return command(name, own, options, folder)


def _loaded(path: str, read: Callable[[str], bytes]) -> Character:
    files = {path: read(path)}

    def give(_: int, wanted: bytes, text: Any, size: Any) -> bool:
        name = os.fsdecode(wanted)
        try:
            files[name] = files[name] if name in files else read(name)
        except (OSError, KeyError):
            return False
        text[0], size[0] = files[name], len(files[name])
        return True

    return Character(ask(c_void_p, "character_load_with", os.fsencode(path), _Reader(give), None), files, {})


def _unpickled(files: Mapping[str, bytes], traits: Mapping[str, float]) -> Character:
    return _loaded(next(iter(files)), files.__getitem__).with_traits(traits)


def _child(base: bytes, children: Sequence[bytes], place: int) -> Character:
    return _unpickled({"/children/child.xml": children[place], "/character.xml": base}, {})


def load(path: "str | os.PathLike[str]") -> Character:
    """From a file, with the bases that it extends."""
    return _loaded(os.path.normpath(Path(path).absolute()), lambda name: Path(name).read_bytes())


def parse(text: str | bytes) -> Character:
    """From the text of a file. It never touches the disk, so the character cannot extend another."""
    return _unpickled({"/character": text.encode() if isinstance(text, str) else text}, {})
