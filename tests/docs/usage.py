"""Compares what is not a whole command, such as a synopsis or `durative run --log`, with the programs' own help."""

import re
import subprocess
from functools import cache
from pathlib import Path

from pages import MistakeError

PROGRAMS = ("durative", "durative-render", "durative-studio")
PLACEHOLDER = re.compile(r"[A-Z][A-Z_:=/x]*|[\d.]+")


@cache
def words_of_help(program: Path, subcommand: str) -> frozenset[str]:
    asked = [str(program), *subcommand.split(), "--help"]
    text = subprocess.run(asked, capture_output=True, text=True, check=True).stdout
    if subcommand and f"Usage: {program.name} {subcommand} " not in text:
        raise MistakeError(f"{program.name} has no subcommand '{subcommand}'")
    return frozenset(re.findall(r"[\w-]+", text))


def check_usage(prefix: Path, usage: str) -> None:
    """Each word after the subcommand must be a placeholder, a number, or in that subcommand's help."""
    program, *words = usage.replace("...", " ").split()
    has_subcommand = program != "durative-studio" and words and words[0][0].islower()
    for subcommand in words.pop(0).split("|") if has_subcommand else [""]:
        known = words_of_help(prefix / "bin" / program, subcommand)
        for word in re.findall(r"[^\s\[\]|]+", " ".join(words)):
            if word not in known and not PLACEHOLDER.fullmatch(word):
                raise MistakeError(f"'{word}' is not in the help, and a whole command belongs in an sh block: {usage}")
