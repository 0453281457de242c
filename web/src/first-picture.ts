/** A small script that /lab/ and /embed/ load first, so that a link shows its grid long before the rest arrives. */
import { decodeLink } from "./engine/link.ts";
import { sketchCanvas } from "./layers/sketch.ts";
import { paletteOf } from "./ui/palette.ts";

async function showLink(): Promise<void> {
  const { hash } = location;
  const still = document.querySelector(".site-still");
  // Once the lab has started, the still is no longer on show and has no width.
  if (!hash || !still?.clientWidth) return;
  still.replaceChildren(); // It is a picture of another problem.
  const text = await decodeLink(hash).catch(() => null); // The lab reports a damaged link.
  const canvas = text && hash === location.hash && sketchCanvas(text, still.clientWidth, paletteOf(still));
  if (canvas) still.replaceChildren(canvas);
}

addEventListener("hashchange", showLink);
void showLink();
