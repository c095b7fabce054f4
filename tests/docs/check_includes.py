"""Checks that includes follow the arrows of docs/architecture.md, and that the core has no Qt."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PAGE = "docs/architecture.md"
INCLUDE = re.compile(r'^ *# *include *(["<][^">]+)', re.MULTILINE)


def chain(page: str, arrow: str) -> list[str]:
    return re.findall(r"\w+", re.findall(rf"`(\w+(?:\s+{arrow}\s+\w+)+)`", page)[0])


class Arrows:
    """The page has `a → b → c` for the top folders, and `c ← b ← a` for those of the core."""

    def __init__(self, page: str) -> None:
        self.tops = chain(page, "→")
        self.core = chain(page, "←")[::-1]

    def rank(self, path: str) -> tuple[int, int] | None:
        """A file may include those of its own rank and above."""
        top, folder, *_ = [*path.split("/"), ""]
        if top == "core":
            return (self.tops.index(top), self.core.index(folder)) if folder in self.core else None
        return (self.tops.index(top), 0) if top in self.tops else None

    def mistakes(self, path: str, text: str) -> Iterator[str]:
        own = self.rank(path)
        if own is None:
            yield f"{path}: its folder has no place in {PAGE}"
            return
        for include in INCLUDE.findall(text):
            name = include[1:]
            if path.startswith("core/") and re.match(r"Q[A-Zt]|q\w+\.h", name):
                yield f"{path}: the core has no Qt, but it includes {name}"
            elif ".." in name or name.startswith("tests/") or (self.rank(name) or own) < own:
                yield f"{path}: including {name} goes against the arrows of {PAGE}"


def main() -> int:
    arrows = Arrows((SOURCE / PAGE).read_text(encoding="utf-8"))
    mistakes = [
        mistake
        for top in arrows.tops
        for path in sorted((SOURCE / top).rglob("*"))
        if path.suffix in (".cpp", ".h")
        for mistake in arrows.mistakes(path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8"))
    ]
    for path, include in [
        ("viewers/a.h", '"editors/b.h"'),
        ("core/sim/a.h", '"app/cli/b.h"'),
        ("core/model/a.h", '"core/sim/b.h"'),
        ("core/model/a.h", '"../sim/b.h"'),
        ("core/sim/a.h", "<QString>"),
        ("core/unplaced/a.h", "<vector>"),
    ]:
        if not list(arrows.mistakes(path, f"#include {include}")):
            mistakes.append(f"the test would let {path} include {include}")
    for mistake in mistakes:
        print(mistake, file=sys.stderr)
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
