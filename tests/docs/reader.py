"""Someone who has installed Durative, and types a page's commands into one shell, in an empty folder."""

import os
import re
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from pages import Command, MistakeError
from ports import Ports

SECONDS_FOR_A_PAGE = 600
BROKEN_PIPE = 128 + signal.SIGPIPE

# Reads the names of files with one command each, and answers with its first failure and the last background process.
# A studio window would wait for the reader, so it is closed once it is drawn.
SHELL = """
set -o pipefail
durative-studio() {
  case " $* " in
  *" --screenshot"* | *" --export-plot"* | *" --add-to"*) command durative-studio "$@" ;;
  *) command durative-studio "$@" --screenshot "$HOME/window.png" ;;
  esac
}
trap 'failure=$((failure ? failure : $?))' ERR
while read -r typed; do
  failure=0
  source "$typed" >"$typed.out" 2>&1 </dev/null
  echo "$failure ${!:-0}"
done
"""


def matches(shown: str, printed: str) -> bool:
    """An ellipsis stands for any text in its line, and on a line of its own for any lines."""
    pattern = "".join(
        r"(?:.*\n)*" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + r"\n"
        for line in shown.rstrip().splitlines()
    )
    return re.fullmatch(pattern, printed.rstrip() + "\n" if printed.strip() else "") is not None


class Reader:
    def __init__(self, prefix: Path, cleanup: ExitStack) -> None:
        self._prefix = prefix
        self._scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        self._ports = Ports(cleanup)
        self.folder = self._scratch / "home" / "work"
        self.folder.mkdir(parents=True)
        libraries = next(prefix.glob("lib*/**/libdurative.so")).parent
        inherited = ("DISPLAY", "QT_QPA_PLATFORM", "XAUTHORITY", "XDG_RUNTIME_DIR")
        environment = {name: os.environ[name] for name in inherited if name in os.environ} | {
            "HOME": str(self.folder.parent),
            "LANG": "C.UTF-8",
            "LD_LIBRARY_PATH": str(libraries),
            "PATH": f"{prefix / 'bin'}:{os.environ['PATH']}",
            "PKG_CONFIG_PATH": str(libraries / "pkgconfig"),
        }
        # timeout ends the whole process group, even if this program is killed first.
        self._shell = cleanup.enter_context(
            subprocess.Popen(
                ["timeout", "--signal=KILL", str(SECONDS_FOR_A_PAGE), "bash", "-c", SHELL],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                process_group=0,
            )
        )
        cleanup.callback(self._end_processes)

    def run(self, command: Command) -> None:
        text = re.sub(r"/usr(?=/share/(doc/)?durative)", lambda _: str(self._prefix), self._ports.confine(command.text))
        typed = self._scratch / f"line{command.line}"
        typed.write_text(text + "\n", encoding="utf-8")
        status, background = self._source(typed)

        def printed() -> str:
            output = typed.with_suffix(".out").read_text(encoding="utf-8", errors="replace")
            return output.replace(str(self._prefix), "/usr")

        while command.code.endswith("&") and not self._ports.is_ready(command.text, background, printed()):
            time.sleep(0.01)
        if status != command.status and not (status == BROKEN_PIPE and "| head" in command.text):
            raise MistakeError(f"it exits with {status}, not {command.status}: {command.code}\n{printed()[-2000:]}")
        if command.output is not None and not matches(command.output, printed()):
            raise MistakeError(f"it prints something else: {command.code}\n{printed()[:2000]}")

    def _source(self, typed: Path) -> tuple[int, int]:
        assert self._shell.stdin and self._shell.stdout
        print(typed, file=self._shell.stdin, flush=True)
        answer = self._shell.stdout.readline().split()
        if not answer:
            raise MistakeError(f"the shell ended, or the page took more than {SECONDS_FOR_A_PAGE} s")
        return int(answer[0]), int(answer[1])

    def _end_processes(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._shell.pid, signal.SIGKILL)
