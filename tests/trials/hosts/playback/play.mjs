import { readFileSync, writeFileSync } from "node:fs";
import { actionsOn } from "./port0/afterglow/player/actions.js";
import { Playback } from "./port0/afterglow/player/playback.js";
import recipe from "./port0/afterglow/recipe.js";

let [clock, transcript] = [0, ""];
performance.now = () => 1000 * clock;
const look = new Playback(recipe);
const report = (hasEnded) => (transcript += hasEnded ? "ended\n" : "");

for (const line of readFileSync("steps.txt", "utf8").split("\n")) {
  const [step, first, second] = line.split(" ").map((word, place) => (place ? Number(word) : word));
  if (step === "fade") look.fade(first, second).then(report);
  if (step === "fire") actionsOn(look, recipe).fire("shake", first).then(report);
  if (step === "once") look.playOnce().then(report);
  if (step === "loop") look.playLoop();
  if (step === "stall" || step === "frame") clock += first;
  if (step !== "frame") continue;
  look.tick();
  look.update();
  await null;
  transcript += `${look.values.palette_fade_brightness.toFixed(3)}\n`;
}
writeFileSync("transcript.txt", transcript);
