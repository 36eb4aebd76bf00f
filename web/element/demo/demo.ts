// The few lines of script on the page that shows the element off.

import type { AfterglowLook } from "../package/index.d.ts";
import { playGame } from "./game";

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;

const choices = [...byId("choices").children];
for (const choice of choices) {
  choice.addEventListener("click", () => {
    byId<AfterglowLook>("hero").look = byId("chosen").textContent = choice.textContent;
    for (const other of choices) other.ariaPressed = String(other === choice);
  });
}

const tape = byId<AfterglowLook>("tape");
const tracking = byId<HTMLInputElement>("tracking");
tracking.addEventListener("input", () => {
  tape.values.vhs_tracking = byId("tracking-value").textContent = tracking.value;
});

const video = tape.firstElementChild as HTMLVideoElement;
new IntersectionObserver((entries) => {
  if (!entries.at(-1)?.isIntersecting) video.pause();
  else if (!isCalm) video.play().catch(() => {});
}).observe(video);

playGame(byId("cabinet"), isCalm);
