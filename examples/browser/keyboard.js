// The keyboard as takt's buttons.

const BUTTONS = new Map([
  ["ArrowLeft", "left"], ["ArrowRight", "right"], ["ArrowUp", "up"], ["ArrowDown", "down"],
  ["KeyA", "left"], ["KeyD", "right"], ["KeyW", "up"], ["KeyS", "down"],
  ["Space", "wall"], ["KeyE", "door"], ["KeyC", "collision"],
]);

/** Gives a function for each tick's buttons. A tap between two ticks still lasts for one. */
export function watchKeyboard() {
  const down = new Map();
  const tapped = new Set();
  addEventListener("keydown", (event) => {
    const button = BUTTONS.get(event.code);
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement;
    if (!button || isForBrowser) return;
    event.preventDefault();
    down.set(event.code, button);
    tapped.add(button);
  });
  addEventListener("keyup", (event) => down.delete(event.code));
  addEventListener("blur", () => down.clear());

  return () => {
    const buttons = new Set([...down.values(), ...tapped]);
    tapped.clear();
    return buttons;
  };
}
