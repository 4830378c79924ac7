// The few things that every panel does with the document. Text only ever enters it as text.

/** @typedef {{cells: string[], tone?: string, path?: string}} Row */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no element '${id}'`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** Leaves equal text alone, so that a selection in it lasts. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Keeps the elements that are there, so that a click lands while the run plays. A short row's last cell
 * takes up the rest.
 * @param {string} id of a table @param {Row[]} rows */
export function fillTable(id, rows) {
  const table = /** @type {HTMLTableElement} */ (byId(id));
  while (table.rows.length > rows.length) table.deleteRow(-1);
  rows.forEach(({ cells, tone = "", path }, y) => {
    const row = table.rows[y] ?? table.insertRow();
    if (row.className !== tone) row.className = tone;
    if (path === undefined) delete row.dataset.path;
    else if (row.dataset.path !== path) row.dataset.path = path;
    while (row.cells.length > cells.length) row.deleteCell(-1);
    cells.forEach((text, x) => {
      const cell = row.cells[x] ?? row.insertCell();
      const span = x === cells.length - 1 ? rows[0].cells.length - x : 1;
      if (cell.colSpan !== span) cell.colSpan = span;
      setText(cell, text);
    });
  });
}

/** Gives a canvas one pixel for each of the screen's, and a context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function sizedContext(canvas, width, height) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}
