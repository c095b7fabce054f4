// It runs in the sample's folder, serves that on loopback, and leaves page.png there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

test("a click makes her furious, and the face and the plot show it", async (context) => {
  const server = createServer(async (request, response) => {
    const path = `.${new URL(request.url, "http://localhost").pathname}`;
    const bytes = await readFile(path).catch(() => undefined);
    response
      .writeHead(bytes ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" })
      .end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
  context.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.getByRole("heading", { name: "Companion: calm" }).waitFor();

  await page.getByRole("button", { name: "betrayal" }).click();
  await page.getByText("I trusted you.").waitFor();
  await page.getByRole("heading", { name: "Companion: furious" }).waitFor();
  await page.screenshot({ path: "page.png" });
  assert.match(await page.locator("#description").textContent(), /anger towards "player", mostly over "betrayal"/);
  const skinPixels = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(50, 50).getContext("2d");
    pen.drawImage(document.getElementById("face"), 0, 0, 50, 50);
    return pen.getImageData(0, 0, 50, 50).data.filter((red, i, all) => i % 4 === 0 && red > all[i + 2] + 20).length;
  });
  assert.ok(skinPixels > 150, `only ${skinPixels} pixels of skin`);
  assert.deepEqual(errors, []);
});
