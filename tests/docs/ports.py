"""Keeps a page's commands on loopback, and on ports that the test owns."""

import os
import re
import socket
from contextlib import ExitStack

from pages import MistakeError

OUT_OF_BOUNDS = re.compile(r"(?<![\w-])(sudo|apt|apt-get|pip3?|git|curl|wget|ssh|nc|socat|oscdump)(?=\s)|\w+://")
CONNECTION = re.compile(r"(--(?:listen|send|vmc|live-link)(?:=|\s+)|oscsend\s+)")
ADDRESS = re.compile(r"(?:(?:localhost|127\.0\.0\.1)[: ])?(\d+)(?=[\s;)]|$)")
LISTENING = re.compile(r"listening for OSC on 127\.0\.0\.1:(\d+)\n")


class Ports:
    """A server gets a port from the system. What is sent to any other port of the page goes to a socket of ours."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        # By the port on the page: the server's process and its real port.
        self._servers: dict[str, tuple[int, str]] = {}
        self._sinks: dict[str, socket.socket] = {}

    def confine(self, command: str) -> str:
        if refused := OUT_OF_BOUNDS.search(command):
            raise MistakeError(f"the test does not run '{refused[0]}'; do without it, or list it in not_run.toml")
        text, *rest = CONNECTION.split(command)
        for opening, after in zip(rest[::2], rest[1::2], strict=True):
            address = ADDRESS.match(after)
            if not address:
                raise MistakeError(f"after '{opening.strip()}', give a port of this computer in digits")
            port = "0" if opening.startswith("--listen") else self._receiver(address[1])
            text += f"{opening}127.0.0.1{' ' if opening.startswith('oscsend') else ':'}{port}{after[address.end() :]}"
        return text

    def is_ready(self, command: str, process: int, output: str) -> bool:
        """Whether a command in the background can be talked to, by what it has printed so far."""
        shown = re.search(r"--listen[ =]\s*" + ADDRESS.pattern, command)
        real = LISTENING.search(output)
        if shown and real:
            self._servers[shown[1]] = (process, real[1])
        return not shown or bool(real) or not is_running(process)

    def _receiver(self, shown: str) -> str:
        if shown in self._servers:
            process, real = self._servers[shown]
            if not is_running(process):
                raise MistakeError(f"the server on port {shown} has already ended")
            return real
        if shown not in self._sinks:
            self._sinks[shown] = self._cleanup.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            self._sinks[shown].bind(("127.0.0.1", 0))
        return str(self._sinks[shown].getsockname()[1])


def is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True
