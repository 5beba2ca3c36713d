// A user at the page. The program's state is read as they would read it: by copying the map.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const ADDRESS = pathToFileURL(process.env.GRIDSTAR_PAGE).href;
const MENUS = { map: [945, 24], export: [1120, 24] }; // at 1280×720, in English

let browser;
before(async () => {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});
after(() => browser.close());

class Visit {
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.waitForSelector("#splash", { state: "detached" });
    await this.drawn();
  }

  async go(address = ADDRESS) {
    await this.page.goto(address);
    await this.started();
  }

  drawn() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Chooses a menu's item by its place among the items, from 1. */
  async choose(menu, place) {
    await this.page.mouse.click(...MENUS[menu]);
    await this.press(...Array(place).fill("ArrowDown"), "Enter");
  }

  /** Presses the button beside a notice. */
  acceptOffer() {
    return this.page.mouse.click(1170, 633);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  setClipboard(text) {
    return this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  async paste(text) {
    await this.setClipboard(text);
    await this.press("ControlOrMeta+v");
    await this.drawn();
  }

  /** The map in the saved format. */
  async saved() {
    await this.setClipboard("");
    await this.press("ControlOrMeta+c");
    return this.clipboard();
  }

  async rows() {
    return (await this.saved()).split("\nmap\n")[1].trimEnd();
  }

  /** For a map that comes from a file, which is read in the background. */
  async expectRows(rows) {
    for (let tries = 0; tries < 50 && (await this.rows()) !== rows; tries++) await this.drawn();
    assert.equal(await this.rows(), rows);
  }

  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, bytes: fs.readFileSync(path) };
  }

  /** Each stop is the places of all the fingers that are down. */
  async touch(...stops) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, stop] of [...stops, []].entries()) {
      const type = index === 0 ? "touchStart" : stop.length ? "touchMove" : "touchEnd";
      const touchPoints = stop.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.drawn();
    }
  }

  async board() {
    await this.page.mouse.move(0, 0);
    await this.drawn();
    return this.page.screenshot({ clip: { x: 130, y: 90, width: 700, height: 470 } });
  }
}

/** A test in a new profile. It fails on a script error, an alert, or a request for the network. */
function visit(name, options, body) {
  test(name, async () => {
    const context = await browser.newContext({
      offline: true,
      locale: "en-GB",
      viewport: { width: 1280, height: 720 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const faults = [];
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => /^http/.test(request.url()) && faults.push(request.url()));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    try {
      const user = new Visit(page);
      await user.go();
      await body(user, page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

module.exports = { ADDRESS, visit };
