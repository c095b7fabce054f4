"""The link to the studio."""

import threading
import weakref
from ctypes import c_void_p
from typing import TYPE_CHECKING, Self

from durative._library import ask, call, count, encoded, functions

if TYPE_CHECKING:
    from durative._world import World

USUAL_PORT = 7411


class Link:
    """Lets the studio watch some worlds and edit their characters, until it is closed.

    It answers from a thread of its own, so also while your program waits. An edit acts at a world's next `advance`.
    Without a host, only this computer can attach.
    """

    def __init__(self, *worlds: "World", port: int = USUAL_PORT, host: str | None = None) -> None:
        self._handle = ask(c_void_p, "link_create", encoded(host), count(port, "port"))
        self.port: int = functions["link_port"](self._handle)
        self._worlds = [weakref.ref(world) for world in worlds]
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="durative link", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _serve(self) -> None:
        try:
            while not self._closing.wait(1 / 60):
                # The call keeps the interpreter's lock, so no other thread is inside a world meanwhile.
                worlds = [world for known in self._worlds if (world := known()) is not None]
                handles = (c_void_p * len(worlds))(*(world._handle for world in worlds))
                call("link_serve", self._handle, handles, len(worlds))
        finally:
            functions["link_destroy"](self._handle)
