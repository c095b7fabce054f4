"""Checks that only core/base/platform*.cpp speak to the system, and that only core/base/paths.h spells paths."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
PLATFORM = "core/base/platform.cpp"
SOCKETS = "core/base/platform_sockets.cpp"
# It needs the window system, which the core must not link.
SCREEN = "editors/stage/screen_awake.cpp"
PATHS = "core/base/paths.h"
# The headers ending in .h that are the same on every system: those of libraries, and C's own for the C API.
PORTABLE_HEADERS = (
    r"(?:civetweb|cminpack|expat|iconv|magic|meshoptimizer|nlopt|qcustomplot|sqlite3|tiny_gltf|utf8proc|uv|stddef|stdint)\.h"
    r"|gdextension_interface\.h|(?:pocketsphinx|samplerate)\.h"
    r"|(?:draco|espeak-ng|fast_float|flite|fmt|hwy|libqhull_r|lo|sphinxbase)/"
)


class Rule(NamedTuple):
    pattern: str
    advice: str
    allowed_in: tuple[str, ...]
    planted: tuple[str, ...]


RULES = [
    Rule(r"\.incbin", "embed the file with durative_embed", (), ('asm(".incbin \\"a\\"");',)),
    Rule(
        rf"# *include *<(?!{PORTABLE_HEADERS})[^>]*\.h>",
        f"use libuv or {PLATFORM}, or name a portable library's header in this check",
        (PLATFORM, SOCKETS, SCREEN),
        ("#include <unistd.h>", "#include <sys/socket.h>", "#include <windows.h>"),
    ),
    Rule(
        r'"/(?:proc|dev|tmp)\b|\bSTD(?:IN|OUT|ERR)_FILENO|\(SIG(?:PIPE|ALRM|CHLD)\b|\bM_PI\b'
        r"|\b(?:fopen|fileno|popen|setenv|strcasecmp|timegm|(?:gm|local)time_r)\(",
        f"use the standard library, libuv or {PLATFORM}",
        (PLATFORM,),
        ('read_symlink("/proc/self/exe")', "std::signal(SIGPIPE, SIG_IGN);", 'std::fopen(name, "rb")'),
    ),
    Rule(
        r"\bthread_local\b(?![^=;]*\* (?:const )?\w+ =)",
        "make it a plain pointer, since MinGW frees a thread's variables before it destroys them",
        (),
        ("thread_local std::vector<int> room;", "thread_local const std::unique_ptr<int> one(new int);"),
    ),
    Rule(
        r"\b(?:_WIN32|__linux__|__APPLE__|Q_OS_\w+)\b",
        f"tell systems apart in {PLATFORM}",
        (PLATFORM, SOCKETS, SCREEN, "core/capi/include/durative.h", "viewers/face/own_display.cpp"),
        ("#ifdef __linux__",),
    ),
    Rule(
        r"(?:\.|->)(?:(?:generic_)?(?:u8)?string|native)\(\)|\b(?:filesystem|fs)::(?:u8)?path[({](?![)}])"
        r"|QFile::(?:en|de)codeName",
        f"use utf8Of or pathFromUtf8, of {PATHS}",
        (PATHS, PLATFORM),
        ("path.string()", "path->generic_string()", "fs::path(text)", "QFile::encodeName(path)"),
    ),
]


def mistakes(path: str, text: str) -> Iterator[str]:
    for rule in RULES:
        if path not in rule.allowed_in:
            for found in re.finditer(rule.pattern, text):
                line = text.count("\n", 0, found.start()) + 1
                yield f"{path}:{line}: {found.group()} is not portable; {rule.advice}"


def main() -> int:
    found = [
        mistake
        for top in ("app", "core", "editors", "viewers")
        for path in sorted((SOURCE / top).rglob("*"))
        if path.suffix in (".cpp", ".h")
        for mistake in mistakes(path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8"))
    ]
    found += [
        f"the test would let {line} pass"
        for rule in RULES
        for line in rule.planted
        if not list(mistakes("core/base/a.cpp", line))
    ]
    for mistake in found:
        print(mistake, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
