// A picture on a dense screen in three.js and in PixiJS, with a look added as the port's README says.
// Each gives { look, draw(picture, width, height), toGame(x, y), dispose }, in the canvas's pixels.

const DENSITY = 2;

export async function three() {
  const THREE = await import("three");
  const addon = async (name) => (await import(`three/addons/postprocessing/${name}.js`))[name];
  const [EffectComposer, RenderPass, OutputPass] = await Promise.all(["EffectComposer", "RenderPass", "OutputPass"].map(addon));
  const renderer = new THREE.WebGLRenderer({ alpha: true });
  renderer.setPixelRatio(DENSITY);
  const scene = new THREE.Scene();
  // Half floats would move a level here and there, and a palette then picks another colour.
  const composer = new EffectComposer(renderer, new THREE.WebGLRenderTarget(1, 1, { type: THREE.FloatType }));
  composer.addPass(new RenderPass(scene, new THREE.Camera()));
  composer.addPass(new OutputPass());
  const material = new THREE.MeshBasicMaterial();
  scene.add(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material));

  return async (folder) => {
    const pass = await (await import(`./${folder}/afterglow/three-pass.js`)).createPass();
    composer.addPass(pass);
    return {
      look: pass.look,
      draw(picture, width, height) {
        material.map?.dispose();
        material.map = Object.assign(new THREE.Texture(picture), {
          colorSpace: THREE.SRGBColorSpace, magFilter: THREE.NearestFilter, minFilter: THREE.NearestFilter, needsUpdate: true,
        });
        renderer.setSize(width / DENSITY, height / DENSITY);
        composer.setSize(width / DENSITY, height / DENSITY);
        pass.look.pixelSize = width / picture.width / DENSITY;
        composer.render();
        return renderer.getContext();
      },
      toGame(x, y) {
        const { width, height } = renderer.domElement;
        const pointer = pass.toGame(new THREE.Vector2((2 * x) / width - 1, 1 - (2 * y) / height));
        return [((1 + pointer.x) / 2) * width, ((1 - pointer.y) / 2) * height];
      },
      dispose() {
        composer.removePass(pass);
        pass.dispose();
      },
    };
  };
}

export async function pixi() {
  const { Application, Container, Point, Sprite, Texture } = await import("pixi.js");
  const app = new Application();
  await app.init({ preference: "webgl", resolution: DENSITY, backgroundAlpha: 0, autoStart: false });
  const world = app.stage.addChild(new Container());
  const sprite = world.addChild(new Sprite());

  return async (folder) => {
    const filter = await (await import(`./${folder}/afterglow/pixi-filter.js`)).createFilter();
    world.filters = [filter];
    world.filterArea = app.screen;
    return {
      look: filter.look,
      draw(picture, width, height) {
        sprite.texture = Texture.from(picture);
        sprite.texture.source.scaleMode = "nearest";
        sprite.setSize(width / DENSITY, height / DENSITY);
        app.renderer.resize(width / DENSITY, height / DENSITY);
        filter.look.pixelSize = width / picture.width / DENSITY;
        app.render();
        return app.renderer.gl;
      },
      toGame(x, y) {
        const point = filter.toGame(new Point(x / DENSITY, y / DENSITY));
        return [point.x * DENSITY, point.y * DENSITY];
      },
      dispose() {
        world.filters = [];
        filter.destroy();
      },
    };
  };
}

/** The same without a library. */
export async function canvas() {
  const output = document.createElement("canvas");
  return async (folder) => {
    const look = await (await import(`./${folder}/afterglow/look.js`)).createLook(output);
    let zoom;
    return {
      look,
      draw(picture, width, height) {
        zoom = width / picture.width;
        Object.assign(output, { width, height });
        look.drawToFit(picture);
        return output.getContext("webgl2");
      },
      toGame: (x, y) => look.toGame(x, y).map((place) => place * zoom),
      dispose: look.dispose,
    };
  };
}
