"""Writes docs/reference/commands.md from the programs' own help, and finds where that page has fallen behind it."""

import argparse
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from usage import PROGRAMS

PAGE = Path(__file__).resolve().parents[2] / "docs/reference/commands.md"
OPENING = """# Commands

This page lists every command and flag, as `--help` prints them. The guides show the commands at work, and
[Files](files.md) explains their outputs, errors and limits. Each command also has a man page.
"""


def helps(folder: Path, command: list[str]) -> Iterator[tuple[str, str]]:
    """That of a command, and those of the commands under it."""
    asked = [str(folder / command[0]), *command[1:], "--help"]
    text = subprocess.run(asked, capture_output=True, text=True, check=True).stdout.replace(f"{folder}/", "")
    yield " ".join(command), re.sub(r" +$", "", text.strip(), flags=re.MULTILINE)
    for name in re.findall(r"^  ([a-z-]+) +\S", text.partition("\nSubcommands:\n")[2].split("\n\n")[0], re.MULTILINE):
        yield from helps(folder, [*command, name])


def page_of(folder: Path) -> str:
    return OPENING + "".join(
        f"\n{'###' if ' ' in command else '##'} {command}\n\n```text\n{text}\n```\n"
        for program in PROGRAMS
        for command, text in helps(folder, [program])
    )


def flags_in(page: str) -> set[str]:
    """Only these are compared, since the layout of the help changes with the libraries that print it."""
    return {
        f"{section.partition(chr(10))[0]} {flag}"
        for section in re.split(r"^#+ ", page, flags=re.MULTILINE)
        for flag in re.findall(r"--[a-z][\w-]*", section)
    }


def stale_flags(folder: Path) -> list[str]:
    differing = flags_in(page_of(folder)) ^ flags_in(PAGE.read_text(encoding="utf-8"))
    return [f"{PAGE}: the page and the help differ on `{flag}`; ./dev shots writes it" for flag in sorted(differing)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the programs are")
    PAGE.write_text(page_of(parser.parse_args().folder.resolve()), encoding="utf-8")
