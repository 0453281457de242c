/** The picture that stands in while the engine loads must be the engine's own. */
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { randomFrom } from "../bench/puzzles.mjs";
import { corridor, expect, hostPage, openLab, test } from "./support/index.ts";
import { labTag, scriptTag } from "./support/scene.ts";

/** Small grids over alphabets that bring out the double meanings of S, E, 0 and 1. */
function* randomGrids(count: number) {
  const below = randomFrom(7);
  const alphabets = ["..#", "01", "0129.", "...#SE", "...#SEaA*+", "...#@>SEse", "....#S>Ee", "....#@Ea"];
  const settings = ["", "", "breaks: 1\n", "// a note\n", "start: 0 1\n", "symbols: .=# #=.\n", "robots: 2\n"];
  for (let i = 0; i < count; i++) {
    const [symbols, columns] = [alphabets[below(alphabets.length)], 2 + below(4)];
    const row = () => Array.from({ length: columns }, () => symbols[below(symbols.length)]).join("");
    yield settings[below(settings.length)] + Array.from({ length: 1 + below(3) }, row).join("\n");
  }
}

test("a sketch is the engine's picture, or nothing", async ({ page }) => {
  const entry = fileURLToPath(new URL("../src/layers/sketch.ts", import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, globalName: "sketches", write: false });
  const lab = await openLab(page);
  await page.evaluate(`${outputFiles[0].text}; globalThis.sketch = sketches.sketch`);
  const pairs = await lab.evaluate(
    async (lab, texts) => {
      const pairs = [];
      for (const text of texts) {
        const sketched = globalThis.sketch(text)?.picture;
        if (!sketched) continue;
        await lab.model.setText(text);
        if (!lab.model.reading.error) pairs.push({ text, sketched, read: lab.model.picture });
      }
      return pairs;
    },
    [corridor, ...randomGrids(700)],
  );
  const tooMuch = [`${"S".repeat(900)}.\n`.repeat(900), `S${".".repeat(1000)}E`, "..\n".repeat(5000)];
  expect(await page.evaluate((texts) => texts.map(globalThis.sketch), tooMuch)).toEqual([null, null, null]);
  expect(pairs.length).toBeGreaterThan(100);
  for (const { text, sketched, read } of pairs) expect(read, text).toMatchObject(sketched);
});

test("an element shows its grid until the engine arrives", async ({ page, host, server }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/engine-*", (route) => held.then(() => route.continue()));
  const site = await host({
    files: { "/": hostPage(`${labTag(corridor)}<div hidden>${labTag(corridor)}</div>`, scriptTag(server.url)) },
  });
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await page.locator("[hidden] strata-lab").evaluate(async (lab) => {
    await customElements.whenDefined("strata-lab");
    void lab.ready; // Starts a lab that has no room to draw in.
  });
  const sketch = page.getByRole("img", { name: "A grid of 3 by 9 cells" });
  await expect(sketch).toBeVisible();
  release();
  await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
  await expect(sketch).toHaveCount(0);
});
