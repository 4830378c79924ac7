// The part of the world that the stage shows, and drawing in the world's coordinates.

/** @import { Box, Point } from "./layout.js" */
/** @import { Shape } from "./spelling.js" */
import { cornersOf } from "./layout.js";

const LEAST_SCALE = 1e-4;
const MOST_SCALE = 4000;
const MOST_FITTED_SCALE = 8;
const FIT_MARGIN = 0.9;

export class Viewport {
  /** The point of the world in the middle. */
  centre = [0, 0];
  /** CSS pixels to a unit. */
  scale = 1;
  width = 1;
  height = 1;

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [(x - this.centre[0]) * this.scale + this.width / 2, (y - this.centre[1]) * this.scale + this.height / 2];
  }

  /** @param {Point} point @returns {Point} */
  toWorld([x, y]) {
    return [(x - this.width / 2) / this.scale + this.centre[0], (y - this.height / 2) / this.scale + this.centre[1]];
  }

  /** @returns {Box} */
  visible() {
    const [[left, top], [right, bottom]] = [this.toWorld([0, 0]), this.toWorld([this.width, this.height])];
    return { left, top, right, bottom };
  }

  /** Moves the world by so many pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale];
  }

  /** @param {number} factor @param {Point} about the point of the screen that stays in place */
  zoom(factor, about = [this.width / 2, this.height / 2]) {
    const held = this.toWorld(about);
    this.scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, this.scale * factor));
    const [x, y] = this.toScreen(held);
    this.pan(about[0] - x, about[1] - y);
  }

  /** @param {Box} box */
  fit({ left, top, right, bottom }) {
    this.centre = [(left + right) / 2, (top + bottom) / 2];
    const scale = FIT_MARGIN * Math.min(this.width / (right - left), this.height / (bottom - top));
    this.scale = Math.min(MOST_FITTED_SCALE, Math.max(LEAST_SCALE, scale || 1));
  }

  /** @param {CanvasPath} path @param {Point[]} points */
  addLine(path, points) {
    points.forEach((point, i) => {
      const [x, y] = this.toScreen(point);
      if (i) path.lineTo(x, y);
      else path.moveTo(x, y);
    });
  }

  /** Ends where it began, since closePath() slows as a path grows. @param {CanvasPath} path @param {Point[]} points */
  addPolygon(path, points) {
    this.addLine(path, [...points, points[0], points[1]]);
  }

  /** @param {CanvasPath} path @param {Shape[]} shapes @param {(point: Point) => Point} place */
  addShapes(path, shapes, place) {
    for (const { box: [left, top, width, height] = [], polygon } of shapes) {
      const points = polygon ?? cornersOf({ left, top, right: left + width, bottom: top + height });
      this.addPolygon(path, points.map(place));
    }
  }
}
