// The browser's mouse, pen, keys, clipboard and drops as the input of src/ui/input.h.
"use strict";

/** @typedef {{x: number, y: number}} Point */

const Kind = {
  MOVE: 0, PRESS: 1, RELEASE: 2, WHEEL: 3, LEAVE: 4, BLUR: 5, KEY: 6, TEXT: 7, PASTE: 8, FILE: 9,
};
const Button = { LEFT: 0, MIDDLE: 1, RIGHT: 2 };
const Modifier = { SHIFT: 1, COMMAND: 2, ALT: 4 };
const FIRST_NAMED_KEY = 256;
const NAMED_KEYS = [
  "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", "Tab",
  "Enter", "Escape", "Backspace", "Delete", "F1", "F5", "F11",
];
const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);

/**
 * @param {MouseEvent | KeyboardEvent} event
 * @returns {number}
 */
function modifiersOf(event) {
  const command = IS_APPLE ? event.metaKey : event.ctrlKey;
  return (
    (event.shiftKey ? Modifier.SHIFT : 0) |
    (command ? Modifier.COMMAND : 0) |
    (event.altKey ? Modifier.ALT : 0)
  );
}

/**
 * @param {KeyboardEvent} event
 * @returns {number} 0 for a key that the program has no use for
 */
function keyOf(event) {
  if (NAMED_KEYS.includes(event.key)) return FIRST_NAMED_KEY + NAMED_KEYS.indexOf(event.key);
  // A letter of another alphabet counts as the key that an American keyboard has there.
  const place = /^(?:Key|Digit)(.)$/.exec(event.code);
  const character = /^[ -~]$/.test(event.key) ? event.key : place?.[1];
  return character ? character.toLowerCase().charCodeAt(0) : 0;
}

/**
 * Reloading, tabs, history and the like. Paste is among them, and comes back as a paste event.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToBrowser(event) {
  if (event.altKey || (event.metaKey && !IS_APPLE)) return true;
  const name = keyOf(event) < FIRST_NAMED_KEY ? String.fromCharCode(keyOf(event)) : event.key;
  return (event.ctrlKey || event.metaKey) && /^([ijlqrtvw]|Tab|Page.*|F5)$/.test(name);
}

/**
 * @param {Page} page
 * @param {Program} program
 */
function listenToKeys(page, program) {
  const { field } = page;
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const composing = event.isComposing || event.key === "Process";
    if (!key || composing || belongsToBrowser(event) || page.showsCredits()) return;
    const types = key < FIRST_NAMED_KEY && !event.ctrlKey && !event.metaKey;
    if (!(types && page.wantsText)) event.preventDefault();
    program.key(key, modifiersOf(event), event.repeat);
  });

  const sendTyped = () => {
    if (field.value) program.text(Kind.TEXT, field.value);
    field.value = "";
  };
  field.addEventListener("compositionend", sendTyped);
  field.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) sendTyped();
  });
}

/**
 * @param {Page} page
 * @param {Program} program
 */
function listenToMouse(page, program) {
  const { canvas } = page;
  const buttonBits = [[Button.LEFT, 1], [Button.RIGHT, 2], [Button.MIDDLE, 4]];
  let held = 0;
  let at = { x: 0, y: 0 };

  // A second button brings no pointerdown of its own, so presses are found by what has changed.
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === "touch") return;
    const modifiers = modifiersOf(event);
    const changed = held ^ event.buttons;
    held = event.buttons;
    if (event.type !== "pointercancel") at = page.pixelAt(event);
    program.pointer(Kind.MOVE, at, { modifiers });
    for (const [button, bit] of buttonBits) {
      const kind = held & bit ? Kind.PRESS : Kind.RELEASE;
      if (changed & bit) program.pointer(kind, at, { button, modifiers });
    }
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    follow(event);
  });
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerup", follow);
  canvas.addEventListener("pointercancel", follow);
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") program.pointer(Kind.LEAVE, at);
  });
  addEventListener("blur", () => program.pointer(Kind.BLUR, at));

  /** @param {WheelEvent} event */
  const turn = (event) => {
    event.preventDefault();
    const wheel = -event.deltaY / [100, 3, 1][event.deltaMode]; // pixels, lines or pages a notch
    program.pointer(Kind.WHEEL, page.pixelAt(event), { wheel, modifiers: modifiersOf(event) });
  };
  canvas.addEventListener("wheel", turn, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // This would take the focus from the text field, or start the middle button's scrolling.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focus();
  });
}

/**
 * @param {Page} page
 * @param {Program} program
 */
function listenToFiles(page, program) {
  /** @param {File} file */
  const open = async (file) => {
    const overLimit = 64 * 1024 * 1024 + 1; // enough for the program to refuse it by its size
    try {
      const bytes = new Uint8Array(await file.slice(0, overLimit).arrayBuffer());
      program.text(Kind.FILE, bytes, file.name);
    } catch (error) {
      alert(`${file.name}: ${error}`);
    }
  };
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    event.preventDefault();
    const text = data?.getData("text/plain");
    // A spreadsheet's cells are pasted as text and as a picture of them.
    if (data?.files.length && (event.type === "drop" || !text)) open(data.files[0]);
    else program.text(Kind.PASTE, text ?? "");
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  page.picker.addEventListener("change", async () => {
    if (page.picker.files?.length) await open(page.picker.files[0]);
    page.picker.value = ""; // or the same file could not be chosen again
  });
}
