// The page around a game: loading, keys, storage and links. `shared/window/page.rs` calls into it.
"use strict";

const game = document.documentElement.dataset.game;
const find = (selector) => document.querySelector(selector);
const MAX_LEVEL_BYTES = 256 * 1024;
let isRunning = false;

// What cannot be stored, as in a private window, lasts until the page goes.
const unstored = new Map([["link", location.hash.match(/^#replay=(.*)/)?.[1] ?? ""]]);

function read(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`${game}/${key}`) ?? "";
  } catch {
    return "";
  }
}

function write(key, text) {
  if (read(key) === text) return;
  try {
    if (!unstored.has(key)) return localStorage.setItem(`${game}/${key}`, text);
  } catch {
    // The storage is full or forbidden.
  }
  unstored.set(key, text);
}

function tell(message, link = "") {
  find("dialog p").textContent = message;
  Object.assign(find("dialog input"), { value: link, hidden: !link });
  find("dialog").showModal();
  find("dialog input").select();
}

// Without the focus a game pauses, and its next frame writes it under "replay" or "snapshot".
function keep() {
  if (!isRunning) return;
  wasm_exports.focus(false);
  wasm_exports.frame();
}

function showButtons() {
  find("#sound").textContent = read("muted") ? "Sound off" : "Sound on";
  find("#share").hidden = Boolean(read("link"));
  find("#open").hidden = game !== "stars" || Boolean(read("link"));
  find("#play").hidden = !read("link");
}

addEventListener("pagehide", keep);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => document.hidden && keep());

find("#sound").onclick = () => {
  write("muted", read("muted") ? "" : "yes");
  showButtons();
  canvas.focus();
};

find("#share").onclick = async () => {
  keep();
  if (read("snapshot")) return tell("Only a game of one player can be shared.");
  if (!read("replay")) return tell("Start a game first.");
  const link = new URL(`#replay=${read("replay")}`, location).href;
  const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  tell(`This link shows your game so far.${copied ? " It has been copied." : ""}`, link);
};

find("#open").onclick = () => find("#file").click();

find("#file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = "";
  canvas.focus();
  if (file.size > MAX_LEVEL_BYTES) return tell("This file is too large to be a level.");
  // Unlike `file.text()`, a reader knows UTF-16.
  const reader = new FileReader();
  reader.onload = () => unstored.set("opened", reader.result || " ");
  reader.onerror = () => tell("This file cannot be read.");
  reader.readAsText(file);
};

find("dialog").onclose = () => canvas.focus();

// The loader would keep F5, Tab and Alt+Left from the browser, so it sees only copies of the keys,
// and none that is part of a shortcut or is meant for the page's own buttons.
const wouldScroll = game === "tetris" ? /^(Arrow| )/ : /^$/;
for (const type of ["keydown", "keypress", "keyup"]) {
  addEventListener(type, (event) => {
    event.stopPropagation();
    const { key, code, repeat } = event;
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    const isForPage = event.target.closest?.("nav, dialog");
    if (!isRunning) return;
    if (type === "keyup") {
      canvas.onkeyup({ code });
    } else if (type === "keydown" && !isShortcut && !isForPage) {
      if (wouldScroll.test(key)) event.preventDefault();
      canvas.onkeydown({ code, repeat, preventDefault() {} });
      // `code` is a place on a US keyboard. The game names the key by what it types.
      if (key.length === 1) wasm_exports.key_press(key.charCodeAt(0));
    }
  }, { capture: true });
}

// The loader's own `load` tells nobody of a failure.
async function start() {
  const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);
  const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));
  Object.assign(importObject.env, {
    page_read(key, keyLength, into, room) {
      const bytes = new TextEncoder().encode(read(textAt(key, keyLength)));
      if (bytes.length === room) bytesAt(into, room).set(bytes);
      return bytes.length;
    },
    page_write(key, keyLength, text, length) {
      write(textAt(key, keyLength), textAt(text, length));
      showButtons();
    },
    page_tell: (text, length) => tell(textAt(text, length)),
  });
  register_plugins(plugins);
  const response = await fetch(`${game}.wasm`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  add_missing_functions_stabs(module);
  wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
  wasm_memory = wasm_exports.memory;
  init_plugins(plugins);
  wasm_exports.main();
  isRunning = true;
  find("#loading").remove();
}

showButtons();
start().catch((cause) => failToLoad(cause.message));
