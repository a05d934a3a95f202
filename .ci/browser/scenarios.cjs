// Each game with keys and the mouse, and by touch alone. Points are in the units of its canvas.
const { deepEqual, equal, match, ok } = require("node:assert/strict");
const { scenario } = require("./player.cjs");

const buttonsOf = (replay) => replay.held.flat(2);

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

// Black's stones, where the bot plays white.
const ownMoves = async (player) =>
  (await player.replay()).inputs
    .map(([, step]) => step.ActionAs)
    .filter((step) => step?.[0] === "First")
    .map(([, action]) => action.Place ?? action);

scenario("gomoku", "desktop", "a double click does not answer its question", async (player) => {
  await player.click([320, 320]);
  await player.click([806, 338], 2); // Resign
  await player.press("Escape");
  await player.click([750, 560], 2); // New game
  await player.press("Escape");
  await player.click([820, 392], 2); // The next rules
  deepEqual(await ownMoves(player), ["h8"]);
});

scenario("gomoku", "phone", "a move is played where the finger lifts", async (player) => {
  await player.touch([[100, 100], [150, 150]], [[60, 60], [200, 200]]);
  await player.touch([[195, 240]], [[195, 195]]);
  await player.open();
  deepEqual(await ownMoves(player), ["h8"]);
});

// The daily board of a mode with ten columns, and the middle of a tile that has a twin to its right.
async function pairOf(player, { left, bottom, side }) {
  const rows = (await player.replay()).start.state.board.toReversed();
  const y = rows.findIndex((row) => /(.)\1/.test(row));
  const x = rows[y].search(/(.)\1/);
  return { at: [left + (x + 0.5) * side, bottom - (y + 0.5) * side], pop: `Pop x ${x} y ${y}` };
}

scenario("stars", "desktop", "a click pops where the button went down", async (player) => {
  for (const mode of ["Timed", "Timed, easy", "PopStar"]) await player.click([740, 111]);
  await player.press("d", "Control+s");
  equal((await player.replay()).start.seed, Math.floor(Date.now() / 86_400_000));
  const { at, pop } = await pairOf(player, { left: 24, bottom: 636, side: 53.6 });
  await player.page.evaluate(([x, y]) => {
    canvas.onmousedown({ clientX: x, clientY: y + 44, button: 0 });
    canvas.onmousemove({ clientX: 300, clientY: 200 });
  }, at);
  await player.frames();
  await player.press("p");
  await player.click([292, 490], 2); // Resume
  deepEqual(await player.inputs(), [pop, "Pause", "Resume"]);
  const isSwallowed = (init) =>
    !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
  for (const [key, altKey] of [["F5"], ["Tab"], ["ArrowLeft", true]]) {
    equal(await player.page.evaluate(isSwallowed, { key, code: key, altKey }), false, key);
  }
});

scenario("stars", "phone", "a link shows the replay, and spares the game", async (player) => {
  for (const mode of ["Timed", "Timed, easy", "PopStar"]) await player.tap([170, 534]);
  await player.tap([340, 534]); // Daily
  const { at, pop } = await pairOf(player, { left: 3, bottom: 479, side: 38.4 });
  await player.tap(at);
  await player.page.tap("#share");
  await player.message();
  const link = await player.page.inputValue("dialog input");
  await player.open(link);
  ok(await player.page.isVisible("#play"));
  await player.open(link.slice(0, -9));
  match(await player.message(), /link is damaged/);
  await player.open();
  deepEqual(await player.inputs(), [pop]);
});

scenario("stars", "phone", "a level file is won with extra moves", async (player) => {
  const open = async (text) => {
    const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
    await player.page.setInputFiles("#file", { name: "level.toml", mimeType: "text/plain", buffer });
    await player.frames(6);
  };
  const rest = 'move_limit = 1\ngoals = { crate = 1 }\nboard = """\nB C B\nA A C\n> C x\n"""';
  await open(`nmae = "Mine"\n${rest}`);
  match(await player.message(), /line 1.*nmae/);
  await player.page.tap("dialog button");
  await open(`name = "Mine"\n${rest}`);
  await player.tap([195, 409]); // Play
  await player.tap([67, 287]);
  await player.open();
  await player.tap([290, 409]); // 5 more moves
  await player.tap([67, 460]);
  deepEqual(await player.inputs(), ["Pop x 0 y 1", "AddMoves 5", "Pop x 0 y 0"]);
  await player.open();
  ok(Number(await player.page.evaluate("read('best/Mine')")) > 0);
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
