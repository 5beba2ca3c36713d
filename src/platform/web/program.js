// The program_ functions of bridge.h, and the pacing of frames.
"use strict";

/** The compiled C program, which draws only when it has had input or has asked to. */
class Program {
  /**
   * @param {any} wasm the emscripten module
   * @param {string} language as "zh"
   * @param {boolean} commandKey
   * @param {string} address of the page
   */
  constructor(wasm, language, commandKey, address) {
    this.wasm = wasm;
    /** @type {number} 0 if it could not start */
    this.handle = wasm._program_start(this.store(language), commandKey, this.store(address));
    this.frameRequest = 0;
    this.timer = 0;
  }

  /**
   * Copies data, and a NUL, into the program's memory.
   * @param {string | Uint8Array} data
   * @returns {number} its address; 0 when memory runs out
   */
  store(data) {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const address = this.wasm._malloc(bytes.length + 1);
    if (address) {
      this.wasm.HEAPU8.set(bytes, address);
      this.wasm.HEAPU8[address + bytes.length] = 0;
    }
    return address;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} density
   */
  resize(width, height, density) {
    if (this.wasm._program_resize(this.handle, width, height, density)) this.draw();
  }

  /**
   * @param {number} kind
   * @param {Point} at in the canvas's pixels
   * @param {{button?: number, wheel?: number, modifiers?: number}} details
   */
  pointer(kind, at, { button = 0, wheel = 0, modifiers = 0 } = {}) {
    this.wasm._program_pointer(this.handle, kind, at.x, at.y, button, wheel, modifiers);
    // Browsers open a picker or a keyboard only while they are handling the user's own act.
    if (kind === Kind.RELEASE) this.draw();
    else this.drawSoon();
  }

  /**
   * @param {number} key
   * @param {number} modifiers
   * @param {boolean} repeated
   */
  key(key, modifiers, repeated) {
    this.wasm._program_key(this.handle, key, modifiers, repeated);
    if (repeated) this.drawSoon();
    else this.draw();
  }

  /**
   * @param {number} kind
   * @param {string | Uint8Array} data
   * @param {string} name of a file
   */
  text(kind, data, name = "") {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const stored = this.store(bytes);
    const storedName = this.store(name);
    this.wasm._program_text(this.handle, kind, stored, bytes.length, storedName);
    this.wasm._free(stored);
    this.wasm._free(storedName);
    this.drawSoon();
  }

  flush() {
    this.wasm._program_flush(this.handle);
  }

  drawSoon() {
    this.frameRequest ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    const frameMilliseconds = 1000 / 60;
    cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.timer);
    this.frameRequest = 0;
    const { downloads } = this.wasm.page;
    const filesBefore = downloads.waiting.length;
    const wait = this.wasm._program_frame(this.handle) * 1000;
    if (wait > 0 || downloads.waiting.length === filesBefore) downloads.send();
    if (wait <= frameMilliseconds) this.drawSoon();
    else if (wait < Infinity) this.timer = setTimeout(() => this.drawSoon(), wait);
  }
}
