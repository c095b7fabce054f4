"""Checks that includes follow the rules of docs/developers/architecture.md, and that the core has no Qt."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PAGE = "docs/developers/architecture.md"
INCLUDE = re.compile(r'^ *# *include *(["<][^">]+)', re.MULTILINE)


class Rules:
    """The page has `a → b → c` for the top folders, and a table of the core's groups with what each may include."""

    def __init__(self, page: str) -> None:
        self.tops = re.findall(r"\w+", re.findall(r"`(\w+(?:\s+→\s+\w+)+)`", page)[0])
        self.groups = {
            group: {group, *re.findall(r"\w+", others)}
            for group, others in re.findall(r"^\| `core/(\w+)` \|.*\|(.*)\|$", page, re.MULTILINE)
        }

    def has_place(self, path: str) -> bool:
        top, group, *_ = [*path.split("/"), ""]
        return group in self.groups if top == "core" else top in self.tops

    def allows(self, path: str, included: str) -> bool:
        top, group, *_ = [*path.split("/"), ""]
        other_top, other_group, *_ = [*included.split("/"), ""]
        if top == other_top == "core":
            return other_group in self.groups[group]
        return other_top not in self.tops or self.tops.index(other_top) >= self.tops.index(top)

    def mistakes(self, path: str, text: str) -> Iterator[str]:
        if not self.has_place(path):
            yield f"{path}: its folder has no place in {PAGE}"
            return
        for include in INCLUDE.findall(text):
            name = include[1:]
            if path.startswith("core/") and re.match(r"Q[A-Zt]|q\w+\.h", name):
                yield f"{path}: the core has no Qt, but it includes {name}"
            elif ".." in name or name.startswith("tests/") or not self.allows(path, name):
                yield f"{path}: including {name} goes against the rules of {PAGE}"


def main() -> int:
    rules = Rules((SOURCE / PAGE).read_text(encoding="utf-8"))
    mistakes = [
        mistake
        for top in rules.tops
        for path in sorted((SOURCE / top).rglob("*"))
        if path.suffix in (".cpp", ".h")
        for mistake in rules.mistakes(path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8"))
    ]
    for path, include in [
        ("viewers/a.h", '"editors/b.h"'),
        ("core/engine/a.h", '"app/cli/b.h"'),
        ("core/model/a.h", '"core/engine/b.h"'),
        ("core/model/a.h", '"../engine/b.h"'),
        ("core/engine/a.h", "<QString>"),
        ("core/analysis/a.h", '"core/formats/b.h"'),
        ("core/base/a.h", '"core/model/b.h"'),
        ("core/unplaced/a.h", "<vector>"),
    ]:
        if not list(rules.mistakes(path, f"#include {include}")):
            mistakes.append(f"the test would let {path} include {include}")
    for mistake in mistakes:
        print(mistake, file=sys.stderr)
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
