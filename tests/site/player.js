// Plays the game in a page with a real mouse or finger. It waits on what the game's probe says, and never sleeps.

import { join } from "node:path";

export class Player {
  /** Opens the game at a fragment such as `#daily`. */
  static async open(context, site, fragment, { byTouch = false, prepare = async () => {} } = {}) {
    const player = Object.assign(new Player(), { page: await context.newPage(), byTouch });
    await player.page.addInitScript(() => addEventListener("zeitnot-line", ({ detail }) => (globalThis.probe = JSON.parse(detail))));
    await prepare(player.page);
    await player.page.goto(`${site}play/?probe${fragment}`);
    await player.waitForStart();
    return player;
  }

  waitForStart() {
    return this.page.locator("#cover").waitFor({ state: "hidden", timeout: 180_000 });
  }

  async reload() {
    await this.page.reload();
    await this.waitForStart();
  }

  /** Waits until `condition`, which runs in the page, holds for the probe's state and `argument`. Returns that state. */
  async waitFor(condition, argument) {
    try {
      const check = `globalThis.probe && (${condition})(probe, ${JSON.stringify(argument)}) && probe`;
      return await (await this.page.waitForFunction(check, null, { polling: 50 })).jsonValue();
    } catch (cause) {
      await this.shoot("failure");
      throw new Error(`waiting for ${condition} with ${argument}: ${JSON.stringify(await this.page.evaluate("globalThis.probe"))}`, { cause });
    }
  }

  waitForPhase = (phase) => this.waitFor((state, phase) => state.phase === phase, phase);

  waitForText = (text) => this.waitFor((state, text) => Object.keys(state.widgets).some((label) => label.includes(text)), text);

  /** Clicks or taps at the probe's coordinates, and returns when the game has seen that. */
  async clickAt(pixels) {
    const [ratio, before] = await this.page.evaluate("[devicePixelRatio, probe.releases]");
    const [x, y] = pixels.map((pixel) => pixel / ratio);
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.waitFor((state, before) => state.releases !== before, before);
  }

  /** Drags a finger between two points of the page. */
  async swipe(from, to) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (let step = 0; step <= 8; step++) {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
      await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
      await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Clicks the widget with this label. */
  async choose(label) {
    await this.clickAt((await this.waitFor((state, label) => state.widgets[label] && state.widgets_still, label)).widgets[label]);
  }

  /** Clicks a module or one of its parts. */
  async press(name) {
    await this.clickAt((await this.waitFor(({ bomb, phase, widgets_still }, name) => phase === "Ticking" && widgets_still && bomb.still && bomb.spots[name], name)).bomb.spots[name]);
  }

  async zoomIn(module) {
    await this.press(module);
    await this.waitFor(({ bomb }, module) => bomb.reach === module, module);
  }

  async zoomOut() {
    await (this.byTouch ? this.choose("Zoom out") : this.page.mouse.click(10, 300, { button: "right" }));
    await this.waitFor(({ bomb }) => !bomb.reach && bomb.still);
  }

  /** Enters Shoddy Chess's final board, and submits it by pressing a king. */
  async rebuildBoard({ board, preplaced }) {
    const ORDER = "Q B1 B2 N1 N2 R1 R2 P1 P2 P3 P4 P5 P6 P7 P8".split(" ");
    const position = (piece) => ORDER.indexOf(piece.slice(1));
    const missing = Object.entries(board).filter(([square, piece]) => !preplaced.includes(square) && position(piece) >= 0);
    let selected = "WQ";
    for (const [square, piece] of missing.sort(([, a], [, b]) => position(b) - position(a))) {
      if (piece[0] !== selected[0]) await this.press("selector key");
      for (let step = (position(selected) - position(piece) + ORDER.length) % ORDER.length; step > 0; step--) await this.press("previous");
      await this.press(square);
      selected = piece;
    }
    await this.press(Object.keys(board).find((square) => board[square] === "WK"));
  }

  /** If `ZEITNOT_SHOTS` names a folder, saves a screenshot there. */
  async shoot(name) {
    if (process.env.ZEITNOT_SHOTS) await this.page.screenshot({ path: join(process.env.ZEITNOT_SHOTS, `${name}.png`) });
  }
}
