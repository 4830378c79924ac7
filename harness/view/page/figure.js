// An actor on one tick, as far as it is drawn.

/** @import { Owner } from "./owner.js" */

/** The side of the mark that stands for a pose, in units. */
export const POSE_SIZE = 8;

export class Figure {
  /** @param {Owner} actor @param {number} tick */
  constructor(actor, tick) {
    this.actor = actor;
    this.tick = tick;
    this.kind = String(actor.value("kind", tick));
    this.hasBody = this.kind !== "none";
    this.hasMotion = actor.value("motion.attached", tick) === "true";
    const [x, y] = [actor.number("x", tick), actor.number("y", tick)];
    const left = x + (this.hasBody ? actor.number("offset_x", tick) : -POSE_SIZE / 2);
    const top = y + (this.hasBody ? actor.number("offset_y", tick) : -POSE_SIZE / 2);
    const right = left + (this.hasBody ? actor.number("width", tick) : POSE_SIZE);
    const bottom = top + (this.hasBody ? actor.number("height", tick) : POSE_SIZE);
    /** Its body's, or else one around its position. */
    this.box = { left, top, right, bottom };
    this.centre = [(left + right) / 2, (top + bottom) / 2];
  }

  /** Its own fields, with any motion laid over them. */
  pose() {
    const read = (/** @type {string} */ key) => this.actor.number(this.hasMotion ? `pose.${key}` : key, this.tick);
    return { x: read("x"), y: read("y"), rotation: read("rotation"), scale: read("scale"), alpha: read("alpha") };
  }

  /** Whether the pose says more than the body does. */
  isPosed() {
    if (!this.hasBody || this.hasMotion) return true;
    const { actor, tick } = this;
    return actor.value("rotation", tick) !== 0 || actor.value("scale", tick) !== 1 || actor.value("alpha", tick) !== 1;
  }

  /** @param {import("./layout.js").Box} box @param {number} margin */
  overlaps(box, margin) {
    const { left, top, right, bottom } = this.box;
    return left - margin <= box.right && right + margin >= box.left && top - margin <= box.bottom &&
      bottom + margin >= box.top;
  }

  /** Whether the other would be drawn just as this one is. @param {Figure} other */
  covers(other) {
    const [a, b] = [this.box, other.box];
    if (a.left !== b.left || a.top !== b.top || a.right !== b.right || a.bottom !== b.bottom) return false;
    return !(this.isPosed() || other.isPosed()) || JSON.stringify(this.pose()) === JSON.stringify(other.pose());
  }
}
