// A game's use of the port's types, for tsc to check.

import { Container, Point } from "pixi.js";
import { PerspectiveCamera, Raycaster, Vector2, WebGLRenderer } from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { createLook } from "./afterglow/look.js";
import { createFilter } from "./afterglow/pixi-filter.js";
import { createPass } from "./afterglow/three-pass.js";

const pass = await createPass();
new EffectComposer(new WebGLRenderer()).addPass(pass);
new Raycaster().setFromCamera(pass.toGame(new Vector2()), new PerspectiveCamera());

const filter = await createFilter();
new Container().filters = [filter];
filter.toGame(new Point()).clone();

const look = await createLook(document.createElement("canvas"));
look.drawToFit(new Image(), 1);
look.values.night_vision_tint = [0, 1, 0];
look.values.night_vision_on = await look.fadeOut(0.5);
// @ts-expect-error: this look has no such palette
look.palette = "gameboy";
// @ts-expect-error: a switch is no number
pass.look.values.night_vision_on = 0;
