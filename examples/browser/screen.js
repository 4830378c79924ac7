// From the view's redraw lists and the poses to PixiJS. It knows nothing of the game.
import { Container, Sprite, Texture } from "pixi.js";
import { TILE } from "takt";

/** @typedef {import("takt").World} World */
/** @typedef {import("takt").MapView} MapView */
/** @typedef {Map<string | null, Texture[]>} Art */

/** A sprite for each of a map's cells in view. */
class Layer extends Container {
  /** @type {Int32Array} */
  #contents = new Int32Array();
  #world;
  #frames;
  #name;

  /** @param {World} world @param {MapView} view @param {Art} art */
  constructor(world, view, art) {
    super();
    this.#world = world;
    this.#name = view.name;
    this.#frames = art.get(String(world.get(`maps.${view.name}.sheet`))) ?? [];
    this.#drawAll(view.range);
  }

  /** @param {MapView} view */
  update({ range, redrawAll, cells, animated }) {
    if (redrawAll) return this.#drawAll(range);
    for (const [x, y] of cells) {
      const index = (y - range.y) * range.width + x - range.x;
      this.#contents.set(this.#world.tiles(this.#name, { x, y, width: 1, height: 1 }), index);
      this.#draw(index);
    }
    if (animated.length === 0) return;
    this.#contents.forEach((content, index) => animated.includes(content & TILE.mask) && this.#draw(index));
  }

  /** @param {import("takt").Rect} range */
  #drawAll(range) {
    const [width, height] = ["width", "height"].map((side) => this.#world.get(`maps.${this.#name}.tile_${side}`));
    this.#contents = this.#world.tiles(this.#name, range);
    while (this.children.length < this.#contents.length) this.addChild(new Sprite());
    this.children.forEach((sprite, index) => {
      sprite.x = (range.x + (index % range.width)) * Number(width);
      sprite.y = (range.y + Math.floor(index / range.width)) * Number(height);
      this.#draw(index);
    });
  }

  /** @param {number} index */
  #draw(index) {
    const content = this.#contents[index] ?? TILE.empty;
    const frame = content === TILE.empty ? null : this.#world.frame(this.#name, content & TILE.mask);
    show(/** @type {Sprite} */ (this.children[index]), this.#frames, frame);
  }
}

/** @param {Sprite} sprite @param {Texture[]} frames @param {number | null} frame */
function show(sprite, frames, frame) {
  sprite.texture = frames[frame ?? -1] ?? Texture.EMPTY;
  sprite.visible = sprite.texture !== Texture.EMPTY;
}

/** Destroys those whose id is not kept. @param {Map<number, Container>} nodes @param {{ id: number }[]} kept */
function keepOnly(nodes, kept) {
  const ids = new Set(kept.map(({ id }) => id));
  for (const [id, node] of nodes) {
    if (ids.has(id)) continue;
    node.destroy({ children: true });
    nodes.delete(id);
  }
}

export class Screen extends Container {
  /** @type {Map<number, Layer>} */
  #layers = new Map();
  /** @type {Map<number, Sprite>} */
  #actors = new Map();
  #world;
  #art;

  /** @param {World} world @param {Art} art */
  constructor(world, art) {
    super({ sortableChildren: true });
    this.#world = world;
    this.#art = art;
  }

  /** After every step, since the redraw lists hold one step's changes. */
  takeChanges() {
    const views = this.#world.view();
    keepOnly(this.#layers, views);
    for (const view of views) {
      const layer = this.#layers.get(view.id);
      if (layer) layer.update(view);
      else this.#layers.set(view.id, this.addChild(new Layer(this.#world, view, this.#art)));
    }
  }

  /** Before each frame. Whole units keep the layers from shimmering. @param {number} width of the canvas */
  takePoses(width) {
    const camera = this.#world.camera();
    this.pivot.set(Math.floor(camera.x), Math.floor(camera.y));
    this.scale.set(width / camera.width);
    const drawables = this.#world.drawables();
    keepOnly(this.#actors, drawables);
    drawables.forEach((drawable, zIndex) => {
      const { isMap, id, x, y, rotation, scale, alpha } = drawable;
      const node = isMap ? this.#layers.get(id) : this.#spriteOf(drawable);
      if (node) Object.assign(node, { x: Math.floor(x), y: Math.floor(y), rotation, scale, alpha, zIndex });
    });
  }

  /** @param {import("takt").Drawable} actor */
  #spriteOf({ id, sheet, frame }) {
    const sprite = this.#actors.get(id) ?? this.addChild(new Sprite());
    this.#actors.set(id, sprite);
    show(sprite, this.#art.get(sheet) ?? [], frame);
    return sprite;
  }
}
