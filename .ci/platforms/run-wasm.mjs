// @ts-check
// Prints the report of the WebAssembly build named on the command line.

import { readFileSync } from "node:fs";

/** @typedef {{ memory: WebAssembly.Memory, report_address: () => number }} Exports */

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const exports = /** @type {Exports} */ (instance.exports);
const address = exports.report_address();
const bytes = new Uint8Array(exports.memory.buffer, address);
process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));
