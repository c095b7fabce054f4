// It runs in the folder of a set of clips with a control, blind names and a page. It leaves questions.png there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(","));

async function takePart(browser, participant) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 760 } });
  page.on("pageerror", assert.fail);
  await page.goto(`${pathToFileURL("index.html")}?participant=${encodeURIComponent(participant)}`);
  await page.getByRole("button", { name: "Begin" }).click();
  const saved = page.waitForEvent("download", { timeout: 60_000 });
  for (let trial = 0; trial < 4; ++trial) {
    await page.locator("video").waitFor();
    await page.getByText("How happy was the character?").waitFor();
    for (const scale of await page.locator(".jspsych-survey-likert-opts").all())
      await scale.getByRole("radio").nth(trial).check();
    await page.screenshot({ path: "questions.png" });
    await page.getByRole("button", { name: "Continue" }).click();
  }
  return rowsOf(await (await saved).path());
}

test("each participant sees every clip once, in an order of their own, and gets a tidy table", async (context) => {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  context.after(() => browser.close());
  const manifest = rowsOf("manifest.csv").slice(1);
  const files = manifest.map(([file]) => file).sort();
  assert.deepEqual(files, ["clip-1.webm", "clip-2.webm", "clip-3.webm", "clip-4.webm"]);
  assert.equal(manifest.filter(([, script]) => script === "neutral control").length, 1);

  const orders = new Set();
  for (let person = 0; person < 6 && orders.size < 2; ++person) {
    const [header, ...rows] = await takePart(browser, "=P,7");
    assert.deepEqual(header, ["participant", "trial", "file", "question", "answer", "response_ms"]);
    assert.equal(rows.length, 4 * 5);
    assert.ok(rows.every(([who, trial, , , answer]) => who === "_P_7" && answer === trial));
    const seen = rows.filter((row) => row[3] === "sincere").map((row) => row[2]);
    assert.deepEqual(seen.toSorted(), files);
    orders.add(seen.join());
  }
  assert.equal(orders.size, 2);
});
