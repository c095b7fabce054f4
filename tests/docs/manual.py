"""Finds what is wrong with the commands of a manual."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from not_run import NotRun
from pages import Block, MistakeError, Page, line_at
from reader import Reader
from usage import PROGRAMS, check_usage

# Code in a sentence is taken for a command where it has arguments after one of these, or after a path.
TOOLS = "apt|apt-get|cc|cd|cmake|cp|ctest|ffmpeg|git|man|oscsend|perf|pkg-config|python3|sqlite3|sudo|xmllint|xvfb-run"
COMMAND = re.compile(rf"(?:{'|'.join(PROGRAMS)}|{TOOLS}|(?:\.|build|/usr)/[\w./-]+) +\S.*")


class Manual:
    def __init__(self, pages: list[Page], prefix: Path, not_run: NotRun) -> None:
        self._prefix = prefix
        self._not_run = not_run
        shown = " ".join(block.text for page in pages for block in page.blocks if block.has_commands)
        self._shown = re.sub(r"[\s()\\]+", " ", f" {shown} ")
        self.commands_run: list[str] = []

    def mistakes(self, page: Page) -> list[str]:
        return [f"{page.path}:{line}: {text}" for line, text in [*self._follow(page), *self._read_prose(page)]]

    def _follow(self, page: Page) -> Iterator[tuple[int, str]]:
        """Stops at the first mistake, since later commands need what earlier ones make."""
        with ExitStack() as cleanup:
            reader = Reader(self._prefix, cleanup)
            line = 0
            try:
                for block in page.blocks:
                    line = block.line
                    if block.file_name and not block.has_commands:
                        (reader.folder / block.file_name).write_text(block.text, encoding="utf-8")
                    elif not block.has_commands:
                        self._check_synopses(block)
                    for command in block.commands():
                        line = command.line
                        if not self._not_run.excuses(command.code):
                            reader.run(command)
                            self.commands_run.append(command.code)
            except MistakeError as mistake:
                yield line, str(mistake)

    def _check_synopses(self, block: Block) -> None:
        """A synopsis goes on over indented lines, and a remark may follow it after a gap."""
        for entry in re.split(r"\n(?=\S)", block.text):
            if not COMMAND.match(entry):
                continue
            synopsis = " ".join(line.strip().split("   ")[0] for line in entry.splitlines())
            if synopsis.split()[0] not in PROGRAMS or not re.search(r"\b[A-Z]{2,}\b|\[", synopsis):
                raise MistakeError(f"a whole command belongs in an sh block: {synopsis}")
            check_usage(self._prefix, synopsis)

    def _read_prose(self, page: Page) -> Iterator[tuple[int, str]]:
        for indented in re.finditer(rf"(?<=\n\n) {{4,}}(?:\$ )?{COMMAND.pattern}", page.prose):
            yield (
                line_at(page.prose, indented.start()),
                f"a whole command belongs in an sh block: {indented[0].strip()}",
            )
        for span in page.code_spans():
            if not COMMAND.match(span.code) or self._not_run.excuses(span.code) or self._is_in_a_block(span.code):
                continue
            try:
                if span.code.split()[0] not in PROGRAMS:
                    raise MistakeError(f"a whole command belongs in an sh block: {span.code}")
                check_usage(self._prefix, span.code)
            except MistakeError as mistake:
                yield span.line, str(mistake)

    def _is_in_a_block(self, code: str) -> bool:
        return f" {code} " in self._shown
