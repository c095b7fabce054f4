"""The list of commands that the test does not run, and what checks each of them instead."""

import os
import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path


class NotRun:
    def __init__(self, path: Path) -> None:
        self._path = path
        entries = tomllib.loads(path.read_text(encoding="utf-8"))["entry"]
        self._checks: dict[str, str] = {pattern: entry["check"] for entry in entries for pattern in entry["commands"]}
        self._excused: dict[str, set[str]] = {pattern: set() for pattern in self._checks}

    def excuses(self, code: str) -> bool:
        """Only where each part of a compound command is listed."""
        parts = [part.strip() for part in code.replace("&&", ";").replace("|", ";").split(";")]
        patterns = [next((each for each in self._checks if fnmatchcase(part, each)), "") for part in parts]
        if not all(patterns):
            return False
        for pattern, part in zip(patterns, parts, strict=True):
            self._excused[pattern].add(part)
        return True

    def stale_entries(self) -> Iterator[str]:
        for pattern, commands in self._excused.items():
            if not commands:
                yield f"{self._path}: no page shows '{pattern}'"

    def failed_checks(self, source: Path, build: Path) -> Iterator[str]:
        for pattern, commands in self._excused.items():
            for command in sorted(commands):
                with tempfile.TemporaryDirectory() as folder:
                    check = subprocess.run(
                        ["bash", "-ec", self._checks[pattern]],
                        cwd=folder,
                        env=os.environ | {"COMMAND": command, "SOURCE": str(source), "BUILD": str(build)},
                        capture_output=True,
                        text=True,
                        check=False,
                    )
                if check.returncode != 0:
                    yield f"{self._path}: the check of '{command}' fails\n{check.stderr}"
