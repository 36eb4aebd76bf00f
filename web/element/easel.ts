// The textures with which one element at a time draws a recipe.

import { Gpu, newSurface, type Program, type Surface, upload } from "../player/gpu.js";
import { Passes } from "../player/passes.js";
import type { Pass, Recipe, Sized } from "../player/recipe.js";
import { compiler } from "./looks";
import type { Rectangle } from "./placing";

/** A recipe with its programs and tables, which easels share. */
export interface Kit {
  gl: WebGL2RenderingContext;
  recipe: Recipe;
  programs: (Program | undefined)[];
  tables: Surface[];
}

export class Easel extends Gpu {
  readonly kit: Kit;
  readonly passes: Passes<Surface>;
  /** Stands for the pixels that it was last given. */
  subject?: object;
  /** If not, another element may take it, and it is freed soon. */
  isHeld = false;
  /** Whether it has drawn since the last sweep. */
  isWarm = false;

  /** The source, and what the CPU has made. */
  readonly #uploads = new Map<number, Surface>();

  constructor(kit: Kit) {
    super(kit.gl);
    this.kit = kit;
    this.programs = kit.programs;
    this.tables = kit.tables;
    this.passes = new Passes(kit.recipe, this);
  }

  /** The pass that has the result: the last, unless that would only copy it. */
  get last(): number {
    const last = this.kit.recipe.passes.length - 1;
    return this.passes.isIdle(last) ? this.#pass(last).input : last;
  }

  /** Takes the source at -1, and otherwise a pass's result. */
  supply(
    pass: number,
    picture: TexImageSource | Uint8Array,
    part: Sized & Partial<Rectangle>,
  ): void {
    const { gl } = this.kit;
    const { width, height, left, top } = part;
    const surface = this.#uploads.get(pass) ?? newSurface(gl);
    this.#uploads.set(pass, surface);
    this.#check(part);
    this.passes.supply(pass, upload(gl, surface, picture, width, height, left, top));
  }

  /** Draws the passes before `end`. It returns a promise only if it has to wait for the CPU. */
  draw(end: number, first = 0): Promise<void> | undefined {
    const at = this.passes.draw(first, end);
    return at < end ? this.#compute(at).then(() => this.draw(end, at + 1)) : undefined;
  }

  /** Draws the last pass. What the room cannot hold is trimmed evenly. */
  present(room: Sized): ImageBitmap {
    const { passes, last } = this;
    const [columns, rows] = [passes.side(last, 0), passes.side(last, 1)];
    const [width, height] = [Math.min(columns, room.width), Math.min(rows, room.height)];
    this.#check({ width, height });
    this.beginOnCanvas(last, width, height);
    this.set("look_corner", "ivec2", ((columns - width) >> 1) + 1, ((rows - height) >> 1) + height);
    passes.finish(last);
    return (this.kit.gl.canvas as OffscreenCanvas).transferToImageBitmap();
  }

  override begin(pass: number, width: number, height: number, isHalf?: boolean): void {
    this.#check({ width, height });
    super.begin(pass, width, height, isHalf);
    this.set("look_corner", "ivec2", 0, 0);
  }

  override dispose(): void {
    super.dispose();
    for (const { texture } of this.#uploads.values()) this.kit.gl.deleteTexture(texture);
  }

  #pass(index: number): Pass {
    return this.kit.recipe.passes[index] as Pass;
  }

  #check({ width, height }: Sized): void {
    const { gl } = this.kit;
    const longest = Math.max(width, height);
    // Every GPU has 2048, and asking takes time.
    if (longest > 2048 && longest > gl.getParameter(gl.MAX_TEXTURE_SIZE))
      throw new Error(`${width}×${height} pixels are too many for this GPU`);
  }

  async #compute(pass: number): Promise<void> {
    const { routine = [], input } = this.#pass(pass);
    const given = this.read(this.passes.target(input));
    const made = await (await compiler()).runRoutine(routine, given);
    this.supply(pass, made.data, made);
  }
}
