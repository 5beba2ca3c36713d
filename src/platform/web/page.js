// What the browser does for the program, and the start of it all.
"use strict";

const STORAGE_PREFIX = "gridstar/";

class Page {
  constructor() {
    this.canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));
    this.field = /** @type {HTMLInputElement} */ (document.getElementById("field"));
    this.picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
    this.context = this.canvas.getContext("2d", { alpha: false });
    this.downloads = new Downloads();
    this.wantsText = false;
    /** @type {(text: string) => void} */
    this.onPaste = () => {};
  }

  /** @returns {number} the canvas's pixels to one of CSS */
  scale() {
    return this.canvas.width / this.canvas.getBoundingClientRect().width;
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pixelAt(event) {
    return { x: event.clientX * this.scale(), y: event.clientY * this.scale() };
  }

  /** @returns {boolean} */
  showsCredits() {
    return location.hash === "#credits";
  }

  /** @param {ImageData} image */
  present(image) {
    if (this.canvas.width !== image.width) this.canvas.width = image.width;
    if (this.canvas.height !== image.height) this.canvas.height = image.height;
    this.context?.putImageData(image, 0, 0);
  }

  /**
   * @param {string} title
   * @param {string} cursor
   */
  dress(title, cursor) {
    if (document.title !== title) document.title = title;
    this.canvas.style.cursor = cursor;
  }

  /**
   * An unseen field takes typed text, and shows an input method where its popup belongs.
   * @param {boolean} wanted
   * @param {number} x
   * @param {number} y
   * @param {number} height
   */
  placeField(wanted, x, y, height) {
    this.wantsText = wanted;
    this.field.hidden = !wanted;
    if (!wanted) return;
    const [left, top, tall] = [x, y, height].map((pixels) => `${pixels / this.scale()}px`);
    Object.assign(this.field.style, { left, top, height: tall });
    this.field.focus({ preventScroll: true });
  }

  /** @param {string} text */
  copy(text) {
    // Unlike navigator.clipboard, this also works on a page that is served by plain HTTP.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    addEventListener("copy", fill);
    if (!document.execCommand("copy")) navigator.clipboard?.writeText(text);
    removeEventListener("copy", fill);
  }

  /** @param {string} refusal */
  askPaste(refusal) {
    const reading = navigator.clipboard?.readText?.() ?? Promise.reject();
    reading.then(this.onPaste, () => alert(refusal));
  }

  /** @param {boolean} on */
  setFullScreen(on) {
    if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen();
    else if (!on && document.fullscreenElement) document.exitFullscreen();
  }

  /**
   * @param {string} name
   * @param {string | null} text
   * @returns {boolean}
   */
  keep(name, text) {
    try {
      if (text === null) localStorage.removeItem(STORAGE_PREFIX + name);
      else localStorage.setItem(STORAGE_PREFIX + name, text);
      // Once a link's map is edited, a reload should offer the edits, not the link again.
      if (text !== null && name.endsWith(".grid") && location.hash)
        history.replaceState(null, "", location.href.split("#")[0]);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  recall(name) {
    try {
      return localStorage.getItem(STORAGE_PREFIX + name);
    } catch {
      return null;
    }
  }

  askFile() {
    this.picker.click();
  }
}

/**
 * @param {Page} page
 * @param {Program} program
 */
function followSize(page, program) {
  const fit = () => {
    const { width, height } = page.canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((n) => Math.round(n * devicePixelRatio) || 1);
    program.resize(across, down, devicePixelRatio);
  };
  // Moving to another monitor can change the density and not the size.
  const watchDensity = () => {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true });
    fit();
  };
  addEventListener("resize", fit);
  watchDensity();
}

/** @param {Program} program */
function followLinks(program) {
  const open = () => {
    if (location.hash.startsWith("#gridstar=")) program.text(Kind.PASTE, location.href);
  };
  addEventListener("hashchange", open);
  open();
}

/** @param {(settings: {page: Page}) => Promise<any>} loadWasm */
async function start(loadWasm) {
  const page = new Page();
  const wasm = await loadWasm({ page });
  const language = navigator.language.split("-")[0];
  const program = new Program(wasm, language, IS_APPLE, location.href.split("#")[0]);
  if (!program.handle) return;
  page.onPaste = (text) => program.text(Kind.PASTE, text);
  followSize(page, program);
  followLinks(program);
  for (const listen of [listenToKeys, listenToMouse, listenToFingers, listenToFiles])
    listen(page, program);
  // A phone may close a hidden page with no further word.
  addEventListener("visibilitychange", () => program.flush());
  addEventListener("pagehide", () => program.flush());
  document.getElementById("splash")?.remove();
}
