// Run by scripts/check-web.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { ADDRESS, visit } = require("./visit");

const SMALL = "S.#..\n..#3E\n.....";
const BLANK = ["S...........", ...Array(6).fill("............"), "...........E"].join("\n");
const WALL = /^\.+#{5,}\.+$/m;
const ITEM = { paste: 6, link: 7, svg: 1, png: 2, svgSteps: 3 };

const canvasSize = (page) => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);

async function paintWall(user, page) {
  await user.paste(BLANK);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(700, 300);
  await page.mouse.up();
  assert.match(await user.rows(), WALL);
}

visit("it follows the page's size and density", { deviceScaleFactor: 2 }, async (user, page) => {
  assert.deepEqual(await canvasSize(page), [2560, 1440]);
  await paintWall(user, page);
  await page.setViewportSize({ width: 1001, height: 650 });
  await user.drawn();
  assert.deepEqual(await canvasSize(page), [2002, 1300]);
  const [red, , blue] = await page.$eval("canvas", (canvas) => [
    ...canvas.getContext("2d").getImageData(2001, 1299, 1, 1).data,
  ]);
  assert.ok(red > blue && blue > 200, "the far corner has the warm, light background");
});

visit("it follows the browser's language", { locale: "zh-CN" }, async (user, page) => {
  assert.match(await page.title(), /\p{Script=Han}/u);
  await user.press("l");
  await page.reload();
  await user.started();
  assert.doesNotMatch(await page.title(), /\p{Script=Han}/u);
});

visit("it draws nothing while idle", {}, async (user, page) => {
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    window.framesDrawn = 0;
    CanvasRenderingContext2D.prototype.putImageData = () => window.framesDrawn++;
  });
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate("framesDrawn"), 0);
  await user.press("Space");
  await page.waitForFunction("framesDrawn > 2");
});

visit("a file opens from the picker, even in UTF-16", {}, async (user, page) => {
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    user.press("ControlOrMeta+o"),
  ]);
  const buffer = Buffer.from(`\ufeff${SMALL}`, "utf16le");
  await picker.setFiles({ name: "地图.txt", mimeType: "text/plain", buffer });
  await user.expectRows(SMALL);
});

visit("a dropped file opens, and so does dropped text", {}, async (user, page) => {
  const drop = async (fill, text) =>
    page.dispatchEvent("canvas", "drop", { dataTransfer: await page.evaluateHandle(fill, text) });
  await drop((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "small.txt"));
    return data;
  }, SMALL);
  await user.expectRows(SMALL);
  await drop((text) => {
    const data = new DataTransfer();
    data.setData("text/plain", text);
    return data;
  }, BLANK);
  await user.expectRows(BLANK);
});

visit("a map is pasted by key or menu, and a bad one changes nothing", {}, async (user) => {
  await user.paste(SMALL);
  assert.equal(await user.rows(), SMALL);
  await user.paste("gridstar 99\nmap\nSE");
  assert.equal(await user.rows(), SMALL);
  await user.setClipboard(BLANK);
  await user.choose("map", ITEM.paste);
  await user.drawn();
  await user.expectRows(BLANK);
});

visit("saving downloads the map", {}, async (user) => {
  await user.paste(`gridstar 1\ntitle: 绕墙\nmap\n${SMALL}`);
  const file = await user.download(() => user.press("ControlOrMeta+s"));
  assert.match(file.name, /\.grid$/);
  assert.match(file.bytes.toString(), /^title: 绕墙$/m);
  assert.equal(file.bytes.toString(), await user.saved());
});

visit("figures download as pictures that a browser shows", {}, async (user, page) => {
  for (const [kind, type] of [["svg", "image/svg+xml"], ["png", "image/png"]]) {
    const file = await user.download(() => user.choose("export", ITEM[kind]));
    assert.ok(file.name.endsWith(`.${kind}`), file.name);
    const width = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.naturalWidth;
    }, `data:${type};base64,${file.bytes.toString("base64")}`);
    assert.ok(width > 400, `${kind} is ${width} wide`);
  }
});

visit("the figures of every step come as one sound archive", {}, async (user) => {
  await user.paste(`S${".".repeat(38)}E`);
  const file = await user.download(() => user.choose("export", ITEM.svgSteps));
  const zipfile = (flag) => execFileSync("python3", ["-m", "zipfile", flag, file.path]).toString();
  assert.equal(zipfile("-t").trim(), "Done testing");
  assert.equal(zipfile("-l").match(/\.svg/g).length, 41); // before the first cell, and after each
});

visit("unsaved work is kept over a reload", {}, async (user, page) => {
  await paintWall(user, page);
  const work = await user.rows();
  await page.reload();
  await user.started();
  await user.acceptOffer();
  assert.equal(await user.rows(), work);
});

visit("one finger paints, and two zoom without painting", { hasTouch: true }, async (user) => {
  await user.paste(BLANK);
  await user.touch([[500, 420]]);
  assert.equal((await user.rows()).match(/#/g).length, 1);
  await user.touch([[300, 300]], [[500, 300]], [[700, 300]]);
  const painted = await user.rows();
  assert.match(painted, WALL);
  const before = await user.board();
  await user.touch([[450, 200], [550, 200]], [[400, 200], [600, 200]]);
  assert.ok(!before.equals(await user.board()));
  assert.equal(await user.rows(), painted);
});

visit("a link carries the map, its rules and its step", {}, async (user, page) => {
  await user.paste(`gridstar 1\nmoves: 4\nmap\n${SMALL}`);
  const map = await user.saved();
  await user.press("ArrowRight", "ArrowRight", "ArrowRight");
  await user.choose("map", ITEM.link);
  const link = await user.clipboard();
  assert.ok(link.startsWith(`${ADDRESS}#gridstar=1&`), link);
  assert.match(link, /&step=[1-9]\d*$/);

  // In a page that is already open, and then in a fresh one.
  for (const leave of [() => user.paste(BLANK), () => page.goto("about:blank")]) {
    await leave();
    await user.go(link);
    assert.equal(await user.saved(), map);
    await user.choose("map", ITEM.link);
    assert.equal(await user.clipboard(), link);
  }

  await page.mouse.click(490, 460);
  await page.waitForURL(ADDRESS); // so that a reload offers the edit
});

visit("the credits name FreeType and the fonts' licence", {}, async (user, page) => {
  await user.go(`${ADDRESS}#credits`);
  const credits = await page.innerText("#credits:visible");
  assert.match(credits, /The FreeType Project/);
  assert.match(credits, /SIL OPEN FONT LICENSE/);
});
