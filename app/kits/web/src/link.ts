// The link to the studio, for node. A page cannot listen on a port.
import { createServer, type Server } from "node:net";

import { Character } from "./character.js";
import { askBytes, get, memory, scratch } from "./native.js";
import type { World } from "./world.js";

const sizeBytes = 4;
const mostBytes = 256 * 1024 * 1024;

function answer(worlds: readonly World[], request: Uint8Array): Uint8Array {
  const addresses = scratch(4 * worlds.length);
  worlds.forEach((world, i) => memory().setUint32(addresses + 4 * i, world.address, true));
  const bytes = askBytes("link_answer", addresses, worlds.length, request, request.length);
  for (const world of worlds) {
    const edit = get("take_edit", world.address);
    if (edit !== 0) world.reload(new Character(edit));
  }
  return bytes;
}

/**
 * Lets the studio watch these worlds and edit their characters, until the server is closed. Without a host, only this
 * computer can attach.
 */
export function link(worlds: World | readonly World[], { port = 7411, host = "127.0.0.1" } = {}): Promise<Server> {
  const server = createServer({ noDelay: true }, (socket) => {
    let received = Buffer.alloc(0);
    socket.unref();
    socket.on("error", () => socket.destroy());
    socket.on("data", (more: Buffer) => {
      received = Buffer.concat([received, more]);
      const size = received.length < sizeBytes ? mostBytes : sizeBytes + received.readUInt32LE(0);
      if (size > mostBytes) socket.destroy();
      if (received.length < size) return;
      try {
        socket.write(answer([worlds].flat(), received));
        received = Buffer.alloc(0);
      } catch {
        socket.destroy(); // a stranger, or a newer studio, is no fault of the game's
      }
    });
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => resolve(server.unref()));
  });
}
