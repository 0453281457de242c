import { keyMaze } from "../bench/puzzles.mjs";
import { answer, button, cards, cell, choose, mine, place, problem, total } from "./lab-parts.ts";
import { corridor, expect, expectAccessible, openLab, test } from "./support/index.ts";

const figure = (page, name) => page.locator(`strata-count-panel [data-name=${name}]`);
const field = (rows, columns) => `${".".repeat(columns)}\n`.repeat(rows);

test("it opens paused on the corridor, counted and answered, within one screen", async ({ page }) => {
  await openLab(page);
  await expect(page.getByRole("img", { name: /3 rows × 9 columns × 2 to the power 2 key sets = 108/ })).toBeVisible();
  await expect(answer(page)).toContainText("Shortest route: 16 moves");
  await expect(figure(page, "reachable")).toHaveText("28");
  await expect(figure(page, "expanded")).toHaveText("22");
  await expect(place(page)).toHaveText("step 0 of 22");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(768);
});

test("stepping jumps to a new layer at each key and reaches the exit", async ({ page }) => {
  await openLab(page, corridor);
  await expect(cards(page)).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Layers not reached" })).toContainText("Holding b · never reached");
  for (let step = 0; step < 11; step++) await button(page, "Step").click();
  await expect(page.locator("strata-story")).toContainText("(2, 3) holding a");
  await expect(page.locator("strata-frontier").getByRole("listitem")).toHaveText([/\(2, 4\) holding a.*8/s]);
  await expect(page.locator(".layer[aria-current]")).toHaveAccessibleName("Holding a");
  await button(page, "Go to the end").click();
  await expect(cards(page)).toHaveText([/No keys/, /Holding a/, /Holding a, b/]);
  await expect(page.locator(".jump")).toHaveText(["key a", "key b"]);
  await expect(button(page, "Step")).toBeDisabled();
  await button(page, "Back").click();
  await expect(place(page)).toHaveText("step 21 of 22");
});

test("with cells alone it gets stuck after 6 steps", async ({ page }) => {
  await openLab(page, corridor);
  await button(page, "keys held").click();
  await expect(total(page)).toHaveText("27");
  await expect(page.getByText("reachable (whole states)")).toBeVisible();
  await expect(answer(page)).toContainText("No route found");
  await expect(place(page)).toHaveText("step 0 of 6");
  await button(page, "keys held").click();
  await expect(answer(page)).toContainText("16 moves");
  expect(await problem(page)).not.toContain("state");
});

test("the parts that the goal reads are flagged, when that is more than the position", async ({ page }) => {
  await openLab(page, `breaks: 1\nS*E\n`);
  await expect(page.getByText("the goal depends on it")).toBeVisible();
  await expect(button(page, "coins held")).toHaveAccessibleDescription(/goal depends/);
  await expect(button(page, "breaks left")).not.toHaveAccessibleDescription(/goal depends/);
  await choose(page, "Examples", "Two keys in a corridor");
  await expect(page.getByText("the goal depends on it")).toBeHidden();
});

test("playing, scrubbing, changing layer and walking the route", async ({ page }) => {
  await openLab(page, corridor);
  await button(page, "Next layer").click();
  await expect(page.locator(".layer[aria-current]")).toHaveAccessibleName("Holding a");
  await page.getByRole("slider").fill("20");
  await page.keyboard.press("ArrowLeft");
  await expect(place(page)).toHaveText("step 19 of 22");
  await choose(page, "Speed: 1×", "25×");
  await button(page, "Play").click();
  await expect(place(page)).toHaveText("step 22 of 22");
  await button(page, "Walk the route").click();
  await expect(place(page)).toHaveText("move 16 of 16");
  await page.getByRole("slider").fill("3");
  await expect(page.locator(".layer[aria-current]")).toHaveAccessibleName("Holding a");
  await button(page, "Back to the search").click();
  await expect(place(page)).toHaveText("step 22 of 22");
});

test("pointing at a cell marks it in every layer and in the queue", async ({ page }) => {
  await openLab(page, `step: 11\n${corridor}`);
  await cell(page, 2, 4).hover();
  await expect(page.locator("strata-layers .pointed")).toHaveCount(2);
  await expect(page.locator("strata-frontier .pointed")).toContainText("(2, 4) holding a");
  await expect(page.locator(".inspected")).toContainText("(2, 4)");
});

test("a pasted test case is read and answered", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openLab(page);
  await page.evaluate(() => navigator.clipboard.writeText("grid = [[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]], k = 1"));
  await page.keyboard.press("Control+V");
  await page.locator("strata-paste button.primary").click();
  await expect(answer(page)).toContainText("Shortest route: 6 moves");
});

test("a heavy search pauses after a trial, and a too-big one waits to be asked", async ({ page }) => {
  const lab = await openLab(
    page,
    `breaks: 30\n${"#".repeat(300).replace("#", ".")}\n${`${".#".repeat(150)}\n`.repeat(298)}${field(1, 300)}`,
  );
  await expect(answer(page)).toContainText("Paused");
  await button(page, "Keep searching").click();
  await expect(answer(page)).toContainText("Shortest route: 598 moves");

  await lab.evaluate((element) => {
    element.problem = "@abcdefghijklmnopqrstuvwxyz>";
  });
  await expect(answer(page)).toContainText("Not searched");
  await expect(figure(page, "expanded")).toHaveText("–");
  await button(page, "Search anyway").click();
  await expect(answer(page)).toContainText("Shortest route: 27 moves");
});

test("a long search shows its progress and can be cancelled", async ({ page }) => {
  await openLab(page, "puzzle: tiles\n15 14 13 12\n11 10 9 8\n7 6 5 4\n3 1 2 0\n");
  await button(page, "Search anyway").click();
  await expect(answer(page)).toContainText(/[\d,]+ states so far/);
  await button(page, "Cancel").click();
  await expect(button(page, /Keep searching|Search anyway/)).toBeVisible();
  await choose(page, "Examples", "The mine");
  await expect(answer(page)).toContainText("13 moves");
});

test("a search that ran out of states gives the exact number reachable, however many", async ({ page }) => {
  const lab = await openLab(page, keyMaze(100, 9));
  await lab.evaluate((element) => element.seek(Number.MAX_SAFE_INTEGER));
  await expect(answer(page)).toContainText("No route.");
  await expect(figure(page, "reachable")).toHaveText("3,999,232");
});

test("a search that was stopped gives the least number reachable", async ({ page }) => {
  const lab = await openLab(page, `limit: 2,500,000\n${keyMaze(81, 26)}`);
  await lab.evaluate((element) => element.seek(Number.MAX_SAFE_INTEGER));
  await expect(figure(page, "reachable")).toHaveText("at least 2,500,000");
});

test("the limit is reported as stopped, never as no route", async ({ page }) => {
  await openLab(page, `limit: 5\n${mine}`);
  await expect(answer(page).getByRole("status")).toContainText(
    "Stopped at the limit of 5 stored states. There may still be a route.",
  );
  await expect(answer(page).getByText("Stopped")).toHaveCount(1);
});

test("of a thousand layers, only those in view are drawn, and they can be filtered", async ({ page }) => {
  await openLab(page, "step: end\nabcde\n..@..\nfghij\n");
  await expect(page.locator(".finder")).toContainText("of 1,024 possible");
  await expect(cards(page).first()).toHaveAttribute("aria-current", "true");
  expect(await cards(page).count()).toBeLessThan(60);
  const first = await cards(page).first().getAttribute("aria-label");
  await page.getByRole("group", { name: "Layers", exact: true }).evaluate((list) => list.scrollTo(0, 5000));
  await expect(cards(page).first()).not.toHaveAttribute("aria-label", first);
  expect(await cards(page).count()).toBeLessThan(60);
  await page.getByRole("searchbox").fill("no keys");
  await expect(cards(page)).toHaveText([/No keys/]);
  await expectAccessible(page);
});

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [320, 1366]) {
    test(`accessible, with nothing off the side, at ${width} px in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 768 });
      await openLab(page, `step: 11\n${corridor}`);
      await expect(answer(page)).toContainText("16 moves");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expectAccessible(page);
      await button(page, /^Search: /).click();
      await expect(page.getByRole("menu")).toBeVisible();
      await expectAccessible(page);
    });
  }
}
