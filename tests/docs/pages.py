"""Reads a page of the manual: its fenced blocks, the commands in them, and its prose."""

import re
import subprocess
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FENCE = re.compile(r"^ *(?P<mark>```+|~~~+) *(?P<language>\w*).*\n(?P<text>(?:.*\n)*?) *(?P=mark) *$", re.MULTILINE)
CODE_SPAN = re.compile(r"`([^`]+)`")
SHELLS = {"sh", "bash", "shell"}


class MistakeError(Exception):
    """What is wrong with a page, in words for its author."""


@dataclass(frozen=True)
class Command:
    line: int
    text: str
    # None where the page does not show what it prints.
    output: str | None = None

    @property
    def status(self) -> int:
        stated = re.search(r"# exits with (\d+)", self.text)
        return int(stated[1]) if stated else 0

    @property
    def code(self) -> str:
        """On one line, without its comment."""
        return " ".join(re.sub(r"\s# .*", "", self.text).replace("\\\n", " ").split())


@dataclass(frozen=True)
class Block:
    # That of its first line of text.
    line: int
    language: str
    text: str
    # The reader saves it under this name, where the sentence before it ends in "`NAME.EXT`:".
    file_name: str | None

    @property
    def is_console(self) -> bool:
        return self.language == "console" or re.search(r"^\$ ", self.text, re.MULTILINE) is not None

    @property
    def has_commands(self) -> bool:
        return self.is_console or self.language in SHELLS

    def commands(self) -> Iterator[Command]:
        if self.is_console and not self.text.startswith("$ "):
            raise MistakeError("a console block must begin with '$ '")
        lines = self.text.splitlines() if self.has_commands else []
        start = 0
        while start < len(lines):
            if not lines[start].strip() or lines[start].startswith("#"):
                start += 1
                continue
            lines[start] = lines[start].removeprefix("$ ")
            end = following = end_of_command(lines, start)
            while self.is_console and following < len(lines) and not lines[following].startswith("$ "):
                following += 1
            output = "\n".join(lines[end:following]) if self.is_console else None
            yield Command(self.line + start, "\n".join(lines[start:end]), output)
            start = following


def end_of_command(lines: list[str], start: int) -> int:
    """Bash says where that is, so a command may be a loop or have a here-document."""
    for end in range(start + 1, len(lines) + 1):
        text = "\n".join(lines[start:end])
        parsed = subprocess.run(["bash", "-n"], input=text.encode(), capture_output=True, check=False)
        if not text.endswith("\\") and parsed.returncode == 0 and not parsed.stderr:
            return end
    raise MistakeError(f"this is not a whole command: {lines[start]}")


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        text = path.read_text(encoding="utf-8")
        self.blocks: list[Block] = []
        for fence in FENCE.finditer(text):
            name = re.search(r"`([\w-]+\.[\w.]+)`:\s*\Z", text[: fence.start()])
            line = line_at(text, fence.start("text"))
            self.blocks.append(
                Block(line, fence["language"], textwrap.dedent(fence["text"]), name[1] if name else None)
            )
        # Blocks become empty lines, so that the others keep their numbers.
        self.prose = FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)

    def code_spans(self) -> Iterator[Command]:
        for span in CODE_SPAN.finditer(self.prose):
            yield Command(line_at(self.prose, span.start()), span[1])


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def pages_under(root: Path) -> list[Page]:
    return [Page(path) for path in [root / "README.md", *sorted((root / "docs").rglob("*.md"))]]
