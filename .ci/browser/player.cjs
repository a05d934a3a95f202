// A player at a page. What the game made of their input is read from the replay that it keeps.
const { deepEqual } = require("node:assert/strict");
const { readFile } = require("node:fs/promises");
const { createServer } = require("node:http");
const { basename, join } = require("node:path");
const { after, before, test } = require("node:test");
const { inflateSync } = require("node:zlib");
const { decode } = require("cbor-x");
const { chromium } = require("playwright-core");

const { CHROMIUM, ONLY, SITE, SCREENSHOTS } = process.env;
const NAV_HEIGHT = 44;
// Each shows its canvas at full size, right under the page's own buttons.
const CANVASES = { tetris: [1040, 670], gomoku: [880, 640], stars: [776, 660], phone: [390, 660] };

let browser;
const server = createServer(async (request, response) => {
  const type = request.url.endsWith(".html") ? "text/html" : "text/javascript";
  const body = await readFile(join(SITE, basename(request.url))).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
});

before(async () => {
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const args = ["--enable-unsafe-swiftshader", "--disable-quic"];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser.close();
  server.close();
});

class Player {
  constructor(page, session, game) {
    Object.assign(this, { page, session, game });
  }

  get address() {
    return `http://127.0.0.1:${server.address().port}/${this.game}.html`;
  }

  async open(address = this.address) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.page.waitForSelector("text=Loading…", { state: "detached" });
    deepEqual(await this.page.locator("#loading").allTextContents(), []);
    await this.frames();
  }

  frames(count = 3) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  // A key at the place that `code` names on a US keyboard, which types `key`.
  async pressPlace(code, key) {
    for (const type of ["keyDown", "keyUp"]) {
      await this.session.send("Input.dispatchKeyEvent", { type, code, key });
    }
    await this.frames();
  }

  async click([x, y]) {
    await this.page.mouse.click(x, y + NAV_HEIGHT);
    await this.frames();
  }

  // Within one frame, or a slow machine would make it two single clicks.
  async doubleClick([x, y]) {
    const press = { clientX: x, clientY: y + NAV_HEIGHT, button: 0 };
    await this.page.evaluate((press) => [press, press].forEach((it) => canvas.onmousedown(it)), press);
    await this.frames();
  }

  // Each of `moments` lists where the fingers are. They all fall within one frame, or a slow
  // machine would turn a flick into a drag.
  async touch(...moments) {
    await this.page.evaluate(([moments, down]) => {
      const send = (type, fingers) => {
        const finger = ([x, y], identifier) =>
          new Touch({ identifier, target: canvas, clientX: x, clientY: y + down });
        canvas.dispatchEvent(new TouchEvent(type, { changedTouches: fingers.map(finger) }));
      };
      moments.forEach((fingers, index) => send(index ? "touchmove" : "touchstart", fingers));
      send("touchend", moments.at(-1));
    }, [moments, NAV_HEIGHT]);
    await this.frames();
  }

  async tap([x, y]) {
    await this.page.touchscreen.tap(x, y + NAV_HEIGHT);
    await this.frames();
  }

  // The body of the replay so far. Asking for it pauses a game that has a clock.
  async replay() {
    const bytes = inflateSync(Buffer.from(await this.page.evaluate("keep(), read('replay')"), "base64url"));
    // Postcard has a count of one, the format's name and a length before the CBOR.
    let start = 2 + bytes[1];
    while (bytes[start++] & 0x80);
    return decode(bytes.subarray(start));
  }

  // Its inputs, as words such as "Place h8".
  async inputs() {
    const words = (value) =>
      typeof value === "object" ? Object.entries(value).flat().map(words).join(" ") : value;
    return (await this.replay()).inputs.map(([, step]) => words(Object.values(step)[0]));
  }

  message() {
    return this.page.textContent("dialog[open] p");
  }
}

// `device` is "desktop" or "phone".
function scenario(game, device, name, play) {
  const title = `${game}, ${device}: ${name}`;
  test(title, { skip: !title.match(ONLY ?? "") }, async () => {
    const isPhone = device === "phone";
    const [width, height] = CANVASES[isPhone ? device : game];
    const viewport = { width, height: height + NAV_HEIGHT };
    // Without a graphics card, fewer pixels make for quicker frames.
    const screen = { viewport, deviceScaleFactor: SCREENSHOTS ? 1 : 0.5 };
    const context = await browser.newContext({ ...screen, hasTouch: isPhone, isMobile: isPhone });
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    try {
      const player = new Player(page, await context.newCDPSession(page), game);
      await player.open();
      await play(player);
      if (errors.length) throw errors[0];
    } finally {
      const file = `${game} ${device} ${name}.png`.replaceAll(/[ ,]+/g, "-");
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, file) });
      await context.close();
    }
  });
}

module.exports = { scenario };
