"""Runs every command of README.md and docs/ against an installation, and follows every link. It needs a display."""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from commands_page import stale_flags
from links import broken_links
from manual import Manual
from not_run import NotRun
from pages import pages_under
from planted import overlooked_mistakes
from usage import PROGRAMS

SOURCE = Path(__file__).resolve().parents[2]
LISTED = Path(__file__).with_name("not_run.toml")


def check(build: Path, prefix: Path, scratch: Path) -> list[str]:
    # Otherwise the shell could find another installation's.
    if missing := [program for program in PROGRAMS if not (prefix / "bin" / program).exists()]:
        return [f"{program} is not installed under {prefix}" for program in missing]
    pages = pages_under(SOURCE)
    not_run = NotRun(LISTED)
    manual = Manual(pages, prefix, not_run)
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        mistakes = [mistake for found in pool.map(manual.mistakes, pages) for mistake in found]
    print(f"{len(manual.commands_run)} commands on {len(pages)} pages work as shown.")
    # A page that stopped early has not used all its entries.
    if not mistakes:
        mistakes += not_run.stale_entries()
    mistakes += not_run.failed_checks(SOURCE, build)
    mistakes += stale_flags(prefix / "bin")
    for page in pages + pages_under(prefix / "share/doc/durative"):
        mistakes += broken_links(page)
    return [*mistakes, *overlooked_mistakes(prefix, LISTED, scratch)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder, which is installed under a temporary prefix")
    parser.add_argument("--prefix", type=Path, help="use this installation instead")
    parser.add_argument("--cmake", default="cmake", help="the program that installs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        prefix = options.prefix or Path(scratch, "usr")
        if not options.prefix:
            install = [options.cmake, "--install", options.build, "--prefix", prefix]
            subprocess.run(install, stdout=subprocess.DEVNULL, check=True)
        mistakes = check(options.build.resolve(), prefix.resolve(), Path(scratch))
    for mistake in mistakes:
        print(mistake, file=sys.stderr)
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
