// Drives the remote's page in Chromium at a phone's size, against `durative serve`. It leaves phone.png in its folder.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import test from "node:test";
import { chromium } from "playwright-core";

const [program, character] = [process.env.DURATIVE, process.env.CHARACTER];

// Stands for the phone's network, which can go silent and come back.
async function networkTo(port) {
  const sockets = new Set();
  const network = { isUp: true };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.add(from);
      from.on("data", (bytes) => network.isUp && to.write(bytes));
      from.on("close", () => to.destroy()).on("error", () => {});
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => [server.close(), ...[...sockets].map((socket) => socket.destroy())];
  return Object.assign(network, { port: server.address().port, close });
}

test("a phone runs the character, also after a dropped connection", async (context) => {
  const serve = spawn(program, ["serve", character, "--stdio", "--page", "0"], { stdio: ["pipe", "pipe", "inherit"] });
  context.after(() => serve.kill());
  const lines = createInterface({ input: serve.stdout });
  const next = (isWanted) =>
    new Promise((resolve) => {
      const look = (text) => isWanted(JSON.parse(text)) && (lines.off("line", look), resolve(JSON.parse(text)));
      lines.on("line", look);
    });
  const link = new URL((await next(({ type }) => type === "ready")).page);
  serve.stdin.write('{"watch": true, "face": "arkit"}\n');
  const network = await networkTo(link.port);
  context.after(network.close);
  link.port = network.port;

  const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  page.on("pageerror", assert.fail);
  await page.goto(link.href);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("happy").waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  for (const one of await page.getByRole("button").all()) assert.ok((await one.boundingBox()).height >= 44);

  const delays = [];
  for (const impulse of ["happy", "angry", "sad", "afraid", "disgusted", "surprised"]) {
    await button(impulse).evaluate((own) => own.addEventListener("click", () => (window.pressedAt = Date.now()), true));
    const felt = next(({ activations }) => activations?.length > 0).then(() => Date.now());
    await button(impulse).tap();
    delays.push((await felt) - (await page.evaluate(() => window.pressedAt)));
  }
  context.diagnostic(`From a press to the frame in which it fires: ${delays.join(", ")} ms`);
  await page.waitForFunction(() => [...document.querySelectorAll("progress")].some(({ value }) => value > 0.2));
  await page.screenshot({ path: "phone.png", fullPage: true });

  const slid = next(({ levels }) => levels.energy > 0.85);
  await page.getByLabel("energy").fill("0.9");
  await slid;
  const said = next((line) => line.said);
  await page.getByPlaceholder("A line to say").fill("Fish <b>&</b> chips");
  await button("Say").tap();
  assert.equal((await said).said[0].text, "Fish <b>&</b> chips");

  network.isUp = false;
  await page.getByText("No connection").waitFor();
  assert.ok(await button("Calm").isDisabled());
  network.isUp = true;
  const calmed = next(({ levels }) => Math.abs(levels.energy) < 0.01);
  await button("Calm").tap();
  await calmed;
});
