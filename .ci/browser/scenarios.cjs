// Each game with keys and the mouse, and by touch alone. Points are in the units of its canvas.
const { deepEqual, equal, match, ok } = require("node:assert/strict");
const { scenario } = require("./player.cjs");

// A replay holds the buttons of each run of ticks as bits.
const BUTTONS = { 1: "Left", 8: "HardDrop", 32: "RotateAnticlockwise", 64: "RotateHalf" };
const buttonsOf = (replay) => replay.held.filter(Boolean).map((bits) => BUTTONS[bits] ?? bits);

scenario("tetris", "desktop", "keys act by the letters on them", async (player) => {
  await player.press("Enter", "ArrowLeft");
  await player.pressPlace("KeyY", "z"); // QWERTZ
  await player.pressPlace("KeyQ", "a"); // AZERTY
  await player.press("Control+c", "Space");
  const held = ["Left", "RotateAnticlockwise", "RotateHalf", "HardDrop"];
  deepEqual(buttonsOf(await player.replay()), held);
});

scenario("tetris", "desktop", "a question and a pause lose nothing", async (player) => {
  await player.press("Enter", "ArrowLeft", "n", "n", "m", "Escape");
  await player.page.keyboard.down("Space");
  await player.press("p");
  await player.page.keyboard.down("Space");
  await player.frames();
  deepEqual(buttonsOf(await player.replay()), ["Left"]);
  deepEqual(await player.inputs(), ["Pause", "Resume", "Pause"]);
});

scenario("tetris", "phone", "a finger plays, and a reload goes on", async (player) => {
  await player.tap([195, 357]); // Play
  await player.touch([[150, 300]], [[90, 305]]);
  await player.tap([220, 300]);
  await player.touch([[150, 400]], [[150, 300]]);
  await player.touch([[150, 200]], [[152, 262]]);
  await player.open();
  const moves = ["Left", "Left", "Rotate Clockwise", "Hold", "SoftDrop", "SoftDrop", "HardDrop"];
  deepEqual(await player.inputs(), [...moves, "Pause"]);
});

scenario("tetris", "desktop", "a match goes on after a reload", async (player) => {
  const kept = () => player.page.evaluate("keep(), read('snapshot')");
  await player.click([290, 416]); // Versus
  await player.press("Enter", "ArrowLeft", "Space");
  const before = await kept();
  ok(before);
  await player.open();
  equal(await kept(), before);
  await player.press("p", "Space");
  ok(![before, ""].includes(await kept()), "it plays on");
  await player.page.click("#share");
  match(await player.message(), /one player/);
});

const H8 = [7, 7];

// All but the answers of the bot, which plays white.
const ownMoves = async (player) =>
  (await player.replay()).inputs
    .map(([, step]) => step.Action ?? step)
    .filter((action, index) => index % 2 === 0 || !action.Place)
    .map((action) => action.Place ?? action);

scenario("gomoku", "desktop", "a double click does not answer its question", async (player) => {
  await player.click([320, 320]);
  await player.doubleClick([806, 338]); // Resign
  await player.press("Escape");
  await player.doubleClick([750, 570]); // New game
  await player.press("Escape");
  await player.doubleClick([820, 380]); // The next rules
  deepEqual(await ownMoves(player), [H8]);
});

scenario("gomoku", "phone", "a move is played where the finger lifts", async (player) => {
  await player.touch([[100, 100], [150, 150]], [[60, 60], [200, 200]]);
  await player.touch([[195, 240]], [[195, 195]]);
  await player.open();
  deepEqual(await ownMoves(player), [H8]);
});

// Opens a level file of 3 x 3 as Notepad can save it, with `options` before the rest.
async function openLevel(player, options, rows) {
  const text = `\ufeff${options}\nboard = """\n${rows.join("\n")}\n"""`;
  const file = { name: "level.toml", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await player.page.setInputFiles("#file", file);
  await player.frames(6);
}

const PAIR_OVER_THREE = ["B C B", "A A C", "B B B"];

scenario("stars", "desktop", "a click pops where the button went down", async (player) => {
  await openLevel(player, 'time_limit = "1h"\nmove_limit = 9\ngoals = { A = 20 }', PAIR_OVER_THREE);
  await player.press("d");
  await player.page.evaluate(() => {
    canvas.onmousedown({ clientX: 110, clientY: 410, button: 0 });
    canvas.onmousemove({ clientX: 300, clientY: 590 });
  });
  await player.frames();
  await player.press("Control+u", "p");
  await player.doubleClick([292, 490]); // Resume, over the group of three
  deepEqual(await player.inputs(), ["Pop x 0 y 1", "Pause", "Resume", "Pause"]);
  const seed = Buffer.from((await player.replay()).start.seed).readUInt32LE();
  ok([0, 1].includes(Math.floor(Date.now() / 86_400_000) - seed), "the seed is today's");
  const isSwallowed = (init) =>
    !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
  for (const [key, altKey] of [["F5"], ["Tab"], ["ArrowLeft", true]]) {
    equal(await player.page.evaluate(isSwallowed, { key, code: key, altKey }), false, key);
  }
});

scenario("stars", "phone", "a link shows the replay, and spares the game", async (player) => {
  await openLevel(player, "move_limit = 9\ngoals = { A = 20 }", PAIR_OVER_THREE);
  await player.tap([195, 409]); // Play
  await player.tap([67, 287]);
  await player.page.tap("#share");
  await player.message();
  const link = await player.page.inputValue("dialog input");
  await player.open(link);
  ok(await player.page.isVisible("#play"));
  await player.open(link.slice(0, -9));
  match(await player.message(), /link is damaged/);
  await player.open();
  deepEqual(await player.inputs(), ["Pop x 0 y 1"]);
});

scenario("stars", "phone", "a level file is won with extra moves", async (player) => {
  const [rest, rows] = ["move_limit = 1\ngoals = { crate = 1 }", ["B C B", "A A C", "> C x"]];
  await openLevel(player, `nmae = "Mine"\n${rest}`, rows);
  match(await player.message(), /line 1.*nmae/);
  await player.page.tap("dialog button");
  await openLevel(player, `name = "Mine"\n${rest}`, rows);
  await player.tap([195, 409]); // Play
  await player.tap([67, 287]);
  await player.open();
  await player.tap([290, 409]); // 5 more moves
  await player.tap([67, 460]);
  deepEqual(await player.inputs(), ["Pop x 0 y 1", "AddMoves 5", "Pop x 0 y 0"]);
  await player.open();
  ok(Number(await player.page.evaluate("read('best/Mine')")) > 0);
});

scenario("stars", "phone", "every tool of a level is within reach", async (player) => {
  const tools = "allow_undo = true\nstock = { paint = 1, remove = 1, shuffle = 1 }";
  await openLevel(player, `time_limit = "1h"\n${tools}\ngoals = { A = 20 }`, PAIR_OVER_THREE);
  await player.tap([195, 409]); // Play
  await player.tap([118, 640]); // The first paint
  await player.tap([195, 160]);
  await player.tap([340, 602]); // Shuffle
  deepEqual(await player.inputs(), ["Paint 0 x 1 y 2 1 0", "Shuffle", "Pause"]);
});

scenario("stars", "phone", "what cannot be read gets a message", async (player) => {
  await player.page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await player.page.reload();
  await player.page.waitForSelector("text=The game did not load");
  await player.page.evaluate("write('replay', 'eJwr'), write('best/Timed', '1234')");
  await player.open();
  match(await player.message(), /last game cannot go on/);
  equal(await player.page.evaluate("read('best/Timed')"), "1234");
});
